use queens_board::queens_board;

fn main() {
    let _ = queens_board![rows = [3, 1, 4, 4], base = 1];
}

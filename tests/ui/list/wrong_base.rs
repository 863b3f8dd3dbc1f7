use queens_board::queens_board;

fn main() {
    let _ = queens_board![rows = [2, 0, 3, 1], base = 1];
}

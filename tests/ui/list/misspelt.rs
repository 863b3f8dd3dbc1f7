use queens_board::queens_board;

fn main() {
    let _ = queens_board![colums = [1, 3, 0, 2]];
}

use queens_board::queens_board;

fn main() {
    let _ = queens_board![columns = [2, 4, 1, 3]];
    let _ = queens_board![squares = [(1, 2), (2, 4), (3, 1), (4, 3)]];
}

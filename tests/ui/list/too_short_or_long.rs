use queens_board::queens_board;

fn main() {
    let _ = queens_board![columns = [0, 4, 7, 5, 2, 6, 1]];
    let _ = queens_board![columns = [3, 1, 6, 2, 5, 4, 0]];
    let _ = queens_board![rows = [2, 5, 1, 4, 4, 0, 3]];
    let _ = queens_board![squares = [(0, 2), (2, 3), (3, 1)]];
}

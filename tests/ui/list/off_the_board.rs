use queens_board::queens_board;

fn main() {
    let _ = queens_board![columns = [1, 7, 0, 2]];
    let _ = queens_board![rows = [3, 1, 5, 2], base = 1];
    let _ = queens_board![squares = [(0, 1), (1, 9)]];
    let _ = queens_board![squares = [(0, 9)], size = 8];
    let _ = queens_board![squares = [b4, d5]];
    let _ = queens_board![squares = [i1], size = 8];
}

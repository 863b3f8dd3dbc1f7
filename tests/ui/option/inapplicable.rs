use queens_board::queens_board;

fn main() {
    let _ = queens_board![[1], base = 1];
    let _ = queens_board![columns = [0], size = 1, queen = 'X'];
    let _ = queens_board![squares = [a1], base = 1];
    let _ = queens_board![squares = [(0, 0)], queen = 'X'];
}

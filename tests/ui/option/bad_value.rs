use queens_board::queens_board;

fn main() {
    let _ = queens_board![columns = [0], base = 2];
    let _ = queens_board![squares = [a1], size = 4000000000];
    let _ = queens_board!["X", queen = X];
    let _ = queens_board!["Q", queen = '.'];
    let _ = queens_board![columns = [0], base =];
}

use queens_board::queens_board;

fn main() {
    let _ = queens_board![{{0, 1, 0, 0}, {0, 0, 0, 1}, {1, 0, 0, 0}, {0, 0, 1, 0}}];
    let _ = queens_board![grid = [["x", "Q"], ["Q", "x"]]];
    let _ = queens_board![{"columns": [1, 3, 0, 2]}];
    // It is no board, and no variable either.
    let _ = queens_board![int board[4][4] = {0};];
}

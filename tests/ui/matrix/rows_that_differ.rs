use queens_board::{invalid_board, queens_board, queens_puzzle};

fn main() {
    // Two rows in one pair of brackets.
    let _ = queens_board![[0, 0, 1, 0], [1, 0, 0, 0, 0, 0, 0, 1], [0, 1, 0, 0]];
    // The number of rows is mentioned once.
    let _ = invalid_board!["Q.....", "Q....", "Q.....", "Q......", "Q....."];
    let _ = queens_puzzle![. . . .; . % .; . . . .];
    let _ = queens_board!["..Q.\nQ..\n...Q"];
    // A bad cell does not make its row seem short.
    let _ = queens_board![[0, 0, 7, 0], [1, 0, 0, 0], [0, 0, 0, 1]];
    let _ = queens_board![[0, 0 1, 0], [1 0, 0, 0], [0, 0, 0 1], [0, 1, 0, 0]];
    let _ = queens_board![[0; N], [0; N], [0, 0, 0, 1]];
    // Empty rows say nothing about the size.
    let _ = queens_board![[], [], [0, 0, 1]];
    // Two boards in one.
    let _ = queens_board!["..Q.", "Q...", "...Q", ".Q..", "Q....", "..Q..", "....Q", ".Q...", "...Q."];
}

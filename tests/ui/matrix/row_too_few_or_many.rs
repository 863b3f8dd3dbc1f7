use queens_board::{invalid_board, queens_board};

fn main() {
    let _ = queens_board![
        [0, 0, 1, 0],
        [0, 0, 0, 1],
        [0, 1, 0, 0],
    ];
    let _ = queens_board![
        "..Q.",
        "Q...",
        "Q...",
        "...Q",
        ".Q..",
    ];
    // A solution would be no fix here.
    let _ = invalid_board!["..Q.", "...Q", ".Q.."];
}

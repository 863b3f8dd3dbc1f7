use queens_board::{queens_board, queens_puzzle};

fn main() {
    let _ = queens_board![columns = [1, 3, 0, #[cfg(unix)] 2]];
    let _ = queens_board![[[#[cfg(unix)] 1]]];
    let _ = queens_board![
        /// The only row.
        [1],
    ];
    let _ = queens_puzzle![squares = [b4], size = 4, #[cfg(test)] solutions = 1];
}

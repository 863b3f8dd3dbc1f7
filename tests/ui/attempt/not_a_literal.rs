use queens_board::{queens_board, queens_puzzle};

const SIZE: usize = 8;

fn main() {
    let _ = queens_board![concat!(".Q..\n", "...Q\n", "Q...\n", "..Q.")];
    let _ = queens_board![b"Q"];
    let _ = queens_puzzle![squares = [], size = SIZE];
}

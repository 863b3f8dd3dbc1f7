//! Prints a file of lists as it was included.

fn main() {
    for board in queens_board::include_boards!("pack.txt", columns) {
        println!("{:?}", board.columns());
    }
}

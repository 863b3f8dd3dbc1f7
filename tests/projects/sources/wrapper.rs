//! A library whose own macro holds the path.

#[macro_export]
macro_rules! wrapped {
    ($name:ident) => {
        queens_board::$name!("board.txt")
    };
}

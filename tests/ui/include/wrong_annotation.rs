use queens_board::{DynBoard, include_boards};

fn main() {
    let _: &[DynBoard] = include_boards!("../../../docs/boards/pack.txt", strict, titled);
    let _: &[(&str, DynBoard)] = include_boards!("../../../docs/boards/pack.txt", strict);
}

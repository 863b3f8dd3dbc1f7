#![deny(warnings)]

#[no_implicit_prelude]
mod hostile {
    #[expect(non_camel_case_types, dead_code)]
    struct u16;
    #[expect(non_camel_case_types, dead_code)]
    struct str;
    mod core {}
    mod queens_board {}
    #[expect(unused_macros)]
    macro_rules! include_bytes {
        () => {};
    }

    #[expect(unused_macros)]
    macro_rules! env {
        () => {};
    }

    use ::queens_board as real;
    pub struct ValidBoard;

    pub const BOARD: real::ValidBoard<4> = real::queens_board![columns = [1, 3, 0, 2]];
    pub const FILE: real::ValidBoard<4> = real::include_board!("../../../docs/boards/four.txt");
    pub const PACK: &[real::DynBoard] = real::include_boards!(::core::concat!(
        "../../../docs/boards/four.txt",
        ::core::env!("CARGO_PKG_VERSION_PRE") // Empty.
    ));
    pub const LEVELS: &[real::DynPuzzle] = real::include_puzzles!("../../../docs/boards/four.txt");
    pub const TITLED: &[(&::core::primitive::str, real::DynBoard)] =
        real::include_boards!("../../../docs/boards/pack.txt", strict, titled);
    pub const WRONG: [[u8; 1]; 1] = real::invalid_board![[0], breaks = empty_row];
    pub const ALL: [real::ValidBoard<4>; 2] = real::all_boards![4];
    pub const PUZZLE: real::Puzzle<4> = real::queens_puzzle![squares = [b4], size = 4];
}

fn main() {
    use hostile::*;
    let _ = ValidBoard;
    assert_eq!([FILE, ALL[0], PUZZLE.solution()], [BOARD; 3]);
    assert_eq!(PACK, [BOARD]);
    assert_eq!(LEVELS[0].solution(), BOARD);
    assert_eq!(TITLED[0].1, BOARD);
    assert_eq!(WRONG, [[0]]);
}

//! Every macro, in a source that each edition compiles.
//!
//! ```
//! #[macro_use]
//! extern crate queens_board;
//!
//! fn main() {
//!     assert_eq!(include_board!("../../docs/boards/four.txt"), all_boards![4][0]);
//!     assert_eq!(include_boards!("../../docs/boards/four.txt")[0], all_boards![4][0]);
//!     assert_eq!(include_puzzles!("../../docs/boards/four.txt")[0].size(), 4);
//!     assert_eq!(queens_puzzle![columns = [_]].solution(), queens_board![[1]]);
//!     assert_eq!(invalid_board![[0]], [[0]]);
//! }
//! ```

extern crate queens_board;

use queens_board::{
    all_boards, include_board, include_boards, include_puzzles, invalid_board, queens_board,
    queens_puzzle,
};

#[must_use]
pub const fn one_board_four_ways() -> [queens_board::ValidBoard<4>; 4] {
    [
        queens_board![[0, 1, 0, 0], [0, 0, 0, 1], [1, 0, 0, 0], [0, 0, 1, 0]],
        include_board!("../../docs/boards/four.txt"),
        all_boards![4][0],
        queens_puzzle![squares = [b4], size = 4, solutions = 1].solution(),
    ]
}

pub const WRONG: [[u8; 2]; 2] = invalid_board![columns = [0, 1], breaks = diagonal];

pub static PACK: &[queens_board::DynBoard] =
    include_boards!(concat!(env!("CARGO_MANIFEST_DIR"), "/../../../../docs/boards/four.txt"));

pub const LEVELS: &[queens_board::DynPuzzle] =
    include_puzzles!("../../docs/boards/levels.txt", strict, solutions = 1);

pub const TITLED: &[(&str, queens_board::DynPuzzle)] =
    include_puzzles!("../../docs/boards/levels.txt", strict, titled);

pub static MIXED: &[queens_board::DynBoard] =
    &[queens_board![[1]].as_dyn(), include_board!("../../docs/boards/four.txt").as_dyn()];

#[test]
fn the_macros_agree() {
    assert_eq!(MIXED[1], PACK[0]);
    assert_eq!(TITLED[0], ("First steps", LEVELS[0].clone()));
    assert_eq!(one_board_four_ways().map(|board| board.columns()), [[1, 3, 0, 2]; 4]);
    assert_eq!(PACK[0].columns(), [1, 3, 0, 2]);
    assert_eq!(LEVELS[0].solution(), PACK[0]);
    assert_eq!(WRONG, [[1, 0], [0, 1]]);
}

#[test]
#[should_panic(expected = "the validator accepts")]
fn an_assertion_fails_without_the_std_feature() {
    queens_board::testing::assert_validator(4, |board| board.queens().count() == 4);
}

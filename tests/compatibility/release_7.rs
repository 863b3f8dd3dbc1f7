//! `permutation`, sizes in constants, and tables with an index. Release 6 added no name.

use queens_board::{DynBoard, DynPuzzle, Placement, Reader, include_boards};

use crate::{COLUMNS, FIVE, LEVEL};

#[test]
fn sizes_in_constants() {
    const PACK: &[(&str, DynBoard)] = include_boards!("data/titled.txt", strict, titled);
    const LEVELS: &[DynPuzzle] = &[LEVEL.as_dyn()];
    const SIZES: [usize; 2] = [PACK[0].1.size(), LEVELS[0].size()];
    assert_eq!(SIZES, [5, 5]);
}

#[test]
fn permutations_and_tables() {
    assert_eq!(Placement::from(FIVE).permutation(), Some(COLUMNS.to_vec()));
    assert_eq!(Reader::new().columns().read_board(",0,1,2,3,4\n0,0,2,4,1,3").unwrap(), FIVE);
}

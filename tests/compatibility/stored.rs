//! Stored data of each format, as JSON and as postcard.

use queens_board::{DynBoard, DynPuzzle, Puzzle, ValidBoard, queens_puzzle};

use crate::FIVE;

#[test]
fn format_1() {
    let (json, bytes) =
        (include_str!("data/format_1.json"), include_bytes!("data/format_1.postcard"));
    assert_eq!(serde_json::from_str::<ValidBoard<5>>(json).unwrap(), FIVE);
    assert_eq!(serde_json::from_str::<DynBoard>(json).unwrap(), FIVE);
    assert_eq!(postcard::from_bytes::<ValidBoard<5>>(bytes).unwrap(), FIVE);
    assert_eq!(postcard::from_bytes::<DynBoard>(bytes).unwrap(), FIVE);
    assert_eq!(serde_json::to_string(&FIVE).unwrap(), json.trim_end());
    assert_eq!(postcard::to_allocvec(&DynBoard::from(FIVE)).unwrap(), bytes);
}

#[test]
fn format_2() {
    const PUZZLE: Puzzle<5> =
        queens_puzzle![squares = [(0, 0), (3, 1)], size = 5, blocked = [(1, 3)]];
    let (json, bytes) =
        (include_str!("data/format_2.json"), include_bytes!("data/format_2.postcard"));
    assert_eq!(serde_json::from_str::<Puzzle<5>>(json).unwrap(), PUZZLE);
    assert_eq!(serde_json::from_str::<DynPuzzle>(json).unwrap(), PUZZLE);
    assert_eq!(postcard::from_bytes::<Puzzle<5>>(bytes).unwrap(), PUZZLE);
    assert_eq!(postcard::from_bytes::<DynPuzzle>(bytes).unwrap(), PUZZLE);
    assert_eq!(serde_json::to_string(&PUZZLE).unwrap(), json.trim_end());
    assert_eq!(postcard::to_allocvec(&DynPuzzle::from(PUZZLE)).unwrap(), bytes);
}

//! Stored formats 1 and 2. What these tests read must stay readable for good.

use queens_board::{DynBoard, DynPuzzle, Puzzle, ValidBoard, queens_board, queens_puzzle};
use serde_core::{
    Deserialize,
    de::value::{Error, MapDeserializer},
};

const FOUR: ValidBoard<4> = queens_board![columns = [1, 3, 0, 2]];
const JSON: &str = r#"{"columns":[1,3,0,2]}"#;
const POSTCARD: [u8; 5] = [4, 1, 3, 0, 2];

#[test]
fn format_1_is_written() {
    assert_eq!(serde_json::to_string(&FOUR).unwrap(), JSON);
    assert_eq!(serde_json::to_string(&DynBoard::from(FOUR)).unwrap(), JSON);
    assert_eq!(postcard::to_allocvec(&FOUR).unwrap(), POSTCARD);
}

#[test]
fn format_1_is_read() {
    assert_eq!(serde_json::from_str::<ValidBoard<4>>(JSON).unwrap(), FOUR);
    assert_eq!(serde_json::from_str::<DynBoard>(JSON).unwrap(), FOUR);
    assert_eq!(postcard::from_bytes::<ValidBoard<4>>(&POSTCARD).unwrap(), FOUR);
    assert_eq!(postcard::from_bytes::<DynBoard>(&POSTCARD).unwrap(), FOUR);
}

#[test]
fn a_numbered_field_is_read() {
    let read = |field: u64| {
        let fields = MapDeserializer::<_, Error>::new([(field, vec![1, 3, 0, 2])].into_iter());
        ValidBoard::deserialize(fields).map_err(|error| error.to_string())
    };
    assert_eq!(read(0), Ok(FOUR));
    assert!(read(1).unwrap_err().ends_with("expected the field `columns`"));
}

#[test]
fn wrong_boards_are_refused() {
    for (json, cause) in [
        (r#"{"columns":[0,1,2,3]}"#, "share a diagonal"),
        (r#"{"columns":[1,3,0,4]}"#, "entry 3 of the list is off the 4×4 board"),
        (r#"{"columns":[1,3,0,65535]}"#, "entry 3 of the list is off the 4×4 board"),
        (r#"{"columns":[1,3,0,-2]}"#, "invalid value"),
        (r#"{"columns":4}"#, "expected a list of columns"),
        (r#"{"columns":[1,3,0,2],"base":1}"#, "unknown field `base`"),
        (r#"{"columns":[1,3,0,2],"columns":[]}"#, "duplicate field"),
        ("{}", "missing field `columns`"),
        ("[]", "missing field `columns`"),
        ("4", "expected a board with a `columns` field"),
    ] {
        let fixed = serde_json::from_str::<ValidBoard<4>>(json).unwrap_err().to_string();
        let dynamic = serde_json::from_str::<DynBoard>(json).unwrap_err().to_string();
        assert!(fixed.contains(cause) && dynamic.contains(cause), "{fixed}\n{dynamic}");
    }
    let error = serde_json::from_str::<ValidBoard<5>>(JSON).unwrap_err().to_string();
    assert_eq!(error, "the board has 4 rows, expected 5");
}

#[test]
fn absurd_lengths_are_refused() {
    let long = format!(r#"{{"columns":{:?}}}"#, vec![0; 70_000]);
    let error = serde_json::from_str::<DynBoard>(&long).unwrap_err().to_string();
    assert!(error.starts_with("the board has more than 65535 rows"), "{error}");
    let error = serde_json::from_str::<ValidBoard<4>>(&long).unwrap_err().to_string();
    assert!(error.starts_with("the board has more than 4 rows"), "{error}");
    let claims_billions = [0xFF, 0xFF, 0xFF, 0xFF, 0x0F, 1, 3];
    assert!(postcard::from_bytes::<DynBoard>(&claims_billions).is_err());
}

const NAUCK: Puzzle<8> = queens_puzzle![squares = [b4, d5], size = 8, blocked = [a7, h1]];
const PUZZLE_JSON: &str = r#"{"size":8,"givens":[[3,3],[4,1]],"blocked":[[1,0],[7,7]]}"#;
const PUZZLE_POSTCARD: [u8; 11] = [8, 2, 3, 3, 4, 1, 2, 1, 0, 7, 7];

#[test]
fn format_2_is_written() {
    assert_eq!(serde_json::to_string(&NAUCK).unwrap(), PUZZLE_JSON);
    assert_eq!(serde_json::to_string(&DynPuzzle::from(NAUCK)).unwrap(), PUZZLE_JSON);
    assert_eq!(postcard::to_allocvec(&NAUCK).unwrap(), PUZZLE_POSTCARD);
    assert_eq!(postcard::to_allocvec(&DynPuzzle::from(NAUCK)).unwrap(), PUZZLE_POSTCARD);
}

#[test]
fn format_2_is_read() {
    let shuffled = r#"{"blocked":[[7,7],[1,0]],"givens":[[4,1],[3,3]],"size":8}"#;
    for json in [PUZZLE_JSON, shuffled] {
        assert_eq!(serde_json::from_str::<Puzzle<8>>(json).unwrap(), NAUCK);
        assert_eq!(serde_json::from_str::<DynPuzzle>(json).unwrap(), NAUCK);
    }
    assert_eq!(postcard::from_bytes::<Puzzle<8>>(&PUZZLE_POSTCARD).unwrap(), NAUCK);
    assert_eq!(postcard::from_bytes::<DynPuzzle>(&PUZZLE_POSTCARD).unwrap(), NAUCK);
}

#[test]
fn field_names_may_arrive_as_bytes() {
    let board = |name: &[u8]| {
        let fields = MapDeserializer::<_, Error>::new([(name, vec![1, 3, 0, 2])].into_iter());
        DynBoard::deserialize(fields).map_err(|error| error.to_string())
    };
    assert_eq!(board(b"columns"), Ok(FOUR.into()));
    assert_eq!(board(b"rows").unwrap_err(), "unknown field `rows`, expected `columns`");
    assert!(board(b"\xFF").unwrap_err().ends_with("expected the field `columns`"));

    let stored: serde_json::Map<_, _> = serde_json::from_str(PUZZLE_JSON).unwrap();
    let fields = stored.iter().map(|(name, value)| (name.as_bytes(), value));
    assert_eq!(Puzzle::<8>::deserialize(MapDeserializer::new(fields)).unwrap(), NAUCK);
}

#[test]
fn wrong_puzzles_are_refused() {
    let stored = |givens: &str, blocked: &str| {
        format!(r#"{{"size":8,"givens":[{givens}],"blocked":[{blocked}]}}"#)
    };
    let many = |count| vec!["[0,0]"; count].join(",");
    for (json, cause) in [
        (stored("[0,0],[1,1]", ""), "share a diagonal"),
        (stored("[0,0],[1,2]", ""), "the puzzle has no solution"),
        (stored("[2,3]", "[2,3]"), "(row 2, column 3) stands on a blocked square"),
        (stored("[0,256]", ""), "entry 0 of the list is off the 8×8 board"),
        (stored("", "[0,0],[8,0]"), "entry 1 of the list is off the 8×8 board"),
        (stored("[0]", ""), "invalid length 1"),
        (stored(&many(65), ""), "more than 64 givens"),
        (stored("", &many(4097)), "more than 4096 blocked squares"),
        (stored("", "").replace('8', "65"), "a board of size 65 is over the limit of 64"),
        (r#"{"size":8,"givens":[]}"#.into(), "missing field `blocked`"),
        ("[8,[]]".into(), "missing field `blocked`"),
        (r#"{"size":8,"size":8}"#.into(), "duplicate field `size`"),
        (JSON.into(), "unknown field `columns`, expected `size`, `givens` or `blocked`"),
    ] {
        let fixed = serde_json::from_str::<Puzzle<8>>(&json).unwrap_err().to_string();
        let dynamic = serde_json::from_str::<DynPuzzle>(&json).unwrap_err().to_string();
        assert!(fixed.contains(cause) && dynamic.contains(cause), "{fixed}\n{dynamic}");
    }
    let error = serde_json::from_str::<Puzzle<9>>(PUZZLE_JSON).unwrap_err().to_string();
    assert_eq!(error, "the board has 8 rows, expected 9");
    let on_a_blocked_square = [8, 1, 3, 3, 1, 3, 3];
    let claims_billions = [8, 0, 0xFF, 0xFF, 0xFF, 0xFF, 0x0F, 1, 3];
    assert!(postcard::from_bytes::<DynPuzzle>(&on_a_blocked_square).is_err());
    assert!(postcard::from_bytes::<DynPuzzle>(&claims_billions).is_err());
}

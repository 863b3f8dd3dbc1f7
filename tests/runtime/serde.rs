//! Stored format 1. What these tests read must stay readable for good.

use queens_board::{DynBoard, ValidBoard, queens_board};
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

//! Stored data of each format, as JSON and as postcard.

use queens_board::{DynBoard, ValidBoard};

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

//! Puzzles and both stored formats are checked on the way in, and read back as they are written.

#![no_main]

#[path = "../../tests/support/oracle.rs"]
mod oracle;
mod reader;

use queens_board_core::{DynBoard, DynPuzzle};

fn check_puzzle(puzzle: &DynPuzzle) {
    let solution = puzzle.solutions().next().expect("every puzzle has a solution");
    let queens = oracle::squares(&solution.columns());
    assert!(oracle::is_solution(puzzle.size(), &queens));
    assert!(puzzle.givens().all(|given| queens.contains(&given)));
    assert!(puzzle.blocked().all(|blocked| !queens.contains(&blocked)));

    assert_eq!(puzzle.to_string().parse().as_ref(), Ok(puzzle));
    let stored = serde_json::to_string(puzzle).unwrap();
    assert_eq!(&serde_json::from_str::<DynPuzzle>(&stored).unwrap(), puzzle);
    assert_eq!(stored.parse().as_ref(), Ok(puzzle));
}

fn check_board(board: &DynBoard) {
    assert!(oracle::is_solution(board.size(), &oracle::squares(&board.columns())));
    let stored = serde_json::to_string(board).unwrap();
    assert_eq!(&serde_json::from_str::<DynBoard>(&stored).unwrap(), board);
    assert_eq!(stored.parse().as_ref(), Ok(board));
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let (reader, text) = reader::with_options(bytes);
    reader.read_puzzle(text).map_err(reader::assert_tidy).iter().for_each(check_puzzle);
    reader.read_puzzles(text).map_err(reader::assert_tidy).iter().flatten().for_each(check_puzzle);
    reader::assert_titles(text, reader.strict().read_puzzles(text), |text| {
        reader.read_titled_puzzles(text)
    });
    serde_json::from_slice(text).iter().for_each(check_puzzle);
    serde_json::from_slice(text).iter().for_each(check_board);
});

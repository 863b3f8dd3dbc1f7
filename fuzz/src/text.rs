//! The text reader never panics, accepts only solutions, and reads back what is written.

#![no_main]

#[path = "../../tests/support/notations.rs"]
#[expect(dead_code, reason = "chess names need a queen for every row")]
mod notations;
#[path = "../../tests/support/oracle.rs"]
mod oracle;

use queens_board_core::DynBoard;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    match DynBoard::parse_bytes(bytes) {
        Ok(board) => assert!(oracle::is_solution(board.size(), &oracle::squares(&board.columns()))),
        Err(error) => {
            let message = error.to_string();
            assert!(message.len() < 600 && !message.contains(char::is_control), "{message:?}");
        }
    }

    // Short input is also taken as a size and some queens, so that the right verdict is known.
    if let [size @ 3..=8, squares @ ..] = bytes
        && (1..=8).contains(&squares.len())
    {
        let size = usize::from(*size);
        let square = |&byte: &u8| (usize::from(byte) / size % size, usize::from(byte) % size);
        let mut queens: Vec<_> = squares.iter().map(square).collect();
        queens.sort_unstable();
        queens.dedup();
        for text in notations::texts(size, &queens) {
            match text.parse::<DynBoard>() {
                Ok(board) => assert!(board.queens().eq(queens.iter().copied()), "{text}"),
                Err(error) => assert!(
                    !oracle::is_solution(size, &queens) && !error.violations().is_empty(),
                    "{text}\n{error}"
                ),
            }
        }
    }
});

//! Neither reader panics, or accepts a wrong board under any options. Both read printed boards.

#![no_main]

#[path = "../../tests/support/notations.rs"]
#[expect(dead_code, reason = "chess names need a queen for every row")]
mod notations;
#[path = "../../tests/support/oracle.rs"]
mod oracle;

mod reader;

use queens_board_core::{DynBoard, Reader};

fn assert_solution(board: &DynBoard) {
    assert!(oracle::is_solution(board.size(), &oracle::squares(&board.columns())));
}

/// The strict reader skips nothing but comments and white space.
fn assert_strict_keeps_every_mark(text: &str) {
    let Ok(boards) = Reader::new().strict().read_boards(text) else { return };
    let marks = |text: &str| -> String {
        let content = text.lines().filter_map(|line| line.split("//").next()).collect::<String>();
        content.replace([' ', '\t', '\u{FEFF}'], "").replace(['q', '1'], "Q").replace('0', ".")
    };
    assert_eq!(
        marks(text),
        boards.iter().map(|board| marks(&board.to_string())).collect::<String>()
    );
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    str::from_utf8(bytes).into_iter().for_each(assert_strict_keeps_every_mark);
    let (reader, text) = reader::with_options(bytes);
    reader::assert_titles(text, reader.strict().read_boards(text), |text| {
        reader.read_titled_boards(text)
    });
    let one = reader.read_board(text).inspect(assert_solution).map_err(reader::assert_tidy);
    let all = reader.read_boards(text).map_err(reader::assert_tidy);
    if let Ok(all) = &all {
        all.iter().for_each(assert_solution);
        // What is one board on its own is that board in a pack, and no more.
        assert!(!all.is_empty() && one.iter().all(|one| std::slice::from_ref(one) == &all[..]));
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

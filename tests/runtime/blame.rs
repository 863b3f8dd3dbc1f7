//! An error points at what its fix changes, and that fix solves the board.

use fastrand::Rng;
use queens_board::{DynBoard, Reader, violations};

use crate::{
    oracle,
    packs::assert_refused,
    slips::{Slip, drawn, number_after, solves},
};

#[test]
fn the_error_for_one_slip_is_on_a_row_that_its_fix_changes() {
    let mut rng = Rng::with_seed(1);
    let sizes = [4, 5, 6, 7, 8, 8, 9, 12].repeat(6).into_iter().chain([32, 33, 70]);
    for (size, slip) in sizes.flat_map(|size| Slip::ALL.map(|slip| (size, slip))) {
        if slip == Slip::SwappedRows && size > 32 {
            continue;
        }
        let rows = slip.make(&mut rng, size);
        for (reader, text) in [
            (Reader::new().strict(), drawn(&rows, size, [".", "Q"], "").join("\n")),
            (Reader::new(), drawn(&rows, size, ["-", "♛"], " ").join("\n")),
            (Reader::new(), drawn(&rows, size, ["0", "1"], ",").join("\n")),
            (Reader::new(), format!("[[{}]]", drawn(&rows, size, ["0", "1"], ", ").join("],\n["))),
        ] {
            let error = reader.read_board(&text).unwrap_err();
            let (row, message, mut fixed) = (error.line() - 1, error.to_string(), rows.clone());
            assert!(slip.may_be_at(&rows, row), "{slip:?}: {error}\n{text}");
            let matrix = drawn(&rows, size, [".", "Q"], "");
            assert_eq!(error.violations(), violations(&matrix).collect::<Vec<_>>());

            if rows.len() < size {
                let gap = row + usize::from(message.contains("add a row below this one"));
                fixed.insert(gap, vec![number_after("with its queen in column ", &message)]);
            } else if message.ends_with("remove this row") {
                fixed.remove(row);
            }
            assert_eq!(solves(&fixed), rows.len() != size, "{error}\n{text}");
        }
    }
}

#[test]
fn a_list_that_lacks_an_entry_is_told_which_and_where() {
    let mut rng = Rng::with_seed(2);
    for size in [5, 6, 7, 8, 9, 12, 40].repeat(3) {
        let solution = oracle::random_solution(&mut rng, size);
        for (gap, base) in (0..size).zip([0, 1].into_iter().cycle()) {
            let mut list: Vec<_> = solution.iter().map(|column| column + base).collect();
            list.remove(gap);
            let reader = [Reader::new().columns(), Reader::new().rows()][rng.usize(..2)].base(base);
            // Without its corner, a solution may be a smaller one.
            let Err(error) = reader.read_board(format!("{list:#?}")) else { continue };
            let message = error.to_string();
            let (_, fix) = message.rsplit_once(", add ").expect(&message);
            let beside = list.iter().position(|&entry| entry == number_after("`", fix)).unwrap();
            // If another base or a swap solves the list too, the place is that of the other fix.
            assert!(error.line() == beside + 2 || message.contains("; if the list is"), "{error}");
            list.insert(beside + usize::from(fix.contains("after")), number_after(" ", fix));
            let columns: Vec<_> = list.iter().map(|column| column - base).collect();
            assert!(oracle::is_solution(size, &oracle::squares(&columns)), "{error}");
        }
    }
}

#[test]
fn the_place_is_the_queen_or_the_entry() {
    let place = |reader: Reader, text: &str| {
        let error = reader.read_board(text).unwrap_err();
        (error.line(), error.column())
    };
    // The first queen of `2 0 3 1` is one square off.
    assert_eq!(place(Reader::new(), ". . . Q\nQ . . .\n. . . Q\n. Q . ."), (1, 7));
    assert_eq!(place(Reader::new(), "3Q/Q3/3Q/1Q2"), (1, 2));
    assert_eq!(place(Reader::new(), "d4 a3 d2 b1"), (1, 1));
    assert_eq!(place(Reader::new().rows(), "3 0 3 1"), (1, 1));
    assert_eq!(place(Reader::new().squares(), "(1,0) (0,3) (2,3) (3,1)"), (1, 7));
    // The second `1` of `2 5 1 4 0 3` is too many.
    assert_eq!(place(Reader::new().columns(), "2 5 1 4 0 1 3"), (1, 11));
}

#[test]
fn with_no_fix_the_queen_with_more_attacks_is_blamed_and_then_the_later() {
    let line = |text: &str| Reader::new().read_puzzle(text).unwrap_err().line();
    assert_eq!(line("..Q...\n......\n..Q...\n.....Q\n......\n......"), 1);
    assert_eq!(line("..Q...\n......\n..Q...\n......\n......\n......"), 3);
}

#[test]
fn no_row_or_entry_is_advised_that_would_not_solve_the_board() {
    let usual = "; write N lines of N marks";
    let drawings = [
        ("Q....\n.Q...\n..Q..\n...Q.", 1, usual),
        ("..Q.\nQ...\n.Q.Q", 1, usual),
        ("..Q.\nQ...\nQ...\nQ...\n...Q", 1, usual),
        ("..Q.\nQ...\n.Q.\n...Q\n.Q..", 3, "remove this row"),
    ];
    assert_refused(Reader::new().strict(), &drawings);
    let range = "rows and columns run from 0 to 4";
    assert_refused(Reader::new().columns(), &[("0 1 5 2 3", 1, range)]);
    assert_refused(Reader::new().columns().size(5), &[("2 5 1 4 0", 1, range)]);
    assert_refused(Reader::new().columns().size(6), &[("2 1 4 0 3", 1, "add column 5")]);
}

#[test]
fn a_fix_is_found_at_the_largest_size() {
    let columns = DynBoard::construct(65_535).unwrap().columns();
    let error = |columns: &[usize]| Reader::new().columns().read_board(format!("{columns:#?}"));
    let (mut moved, mut short) = (columns.clone(), columns);
    moved[7] = moved[60_000];
    assert_eq!(error(&moved).unwrap_err().line(), 7 + 2);
    let missing = short.remove(9);
    assert!(error(&short).unwrap_err().to_string().contains(&format!("add column {missing} ")));
}

//! `assert_solution`, on every form of answer.

use queens_board::{
    DynBoard, DynPuzzle, Placement, Puzzle, queens_board, queens_puzzle,
    testing::{Answer, assert_all_solutions, assert_solution},
};

use crate::{assert_snapshot, failure, headline, oracle};

pub const NAUCK: Puzzle<8> = queens_puzzle![squares = [b4, d5], size = 8, solutions = 2];

#[test]
fn every_form_is_read_and_judged() {
    #[track_caller]
    fn check<A: Answer>(form: impl Fn([usize; 4]) -> A) {
        assert_solution(4, form([1, 3, 0, 2]));
        assert_solution(4, Some(&mut Box::new(&form([2, 0, 3, 1]))));
        assert_eq!(
            headline(|| assert_solution(4, form([1, 3, 0, 3]))),
            "expected a solution of size 4, \
             but queens at (row 1, column 3) and (row 3, column 3) share a column",
        );
        assert!(failure(|| assert_solution(5, form([1, 3, 0, 2]))).contains("size 5"));
    }
    fn grid<T: Clone>(columns: [usize; 4], empty: &T, queen: &T) -> [Vec<T>; 4] {
        columns
            .map(|column| (0..4).map(|c| if c == column { queen } else { empty }.clone()).collect())
    }
    macro_rules! integers {
        ($($integer:ty)*) => {$(
            let number = |n: usize| <$integer>::try_from(n).unwrap();
            check(|columns| columns.map(number));
            check(|columns| Vec::from_iter((0..4_u8).zip(columns.map(number)).rev()));
            check(|columns| grid(columns, &number(0), &number(1)));
            assert_solution(number(1), [0]);
        )*};
    }
    integers!(u8 u16 u32 u64 u128 usize i8 i16 i32 i64 i128 isize);
    check(Vec::from);
    check(Box::<[usize]>::from);
    check(|columns| grid(columns, &false, &true));
    check(|columns| grid(columns, &'.', &'Q'));
    check(|columns| grid(columns, &".", &"Q"));
    check(|columns| Vec::from(grid(columns, &String::from("-"), &String::from("♛"))));
    check(|columns| grid(columns, &'.', &'Q').map(String::from_iter));
    check(|columns| Placement::from_squares(4, oracle::squares(&columns)).unwrap());
    assert_solution(4, queens_board![columns = [1, 3, 0, 2]]);
    assert_solution(4, &[(0, 1), (1, 3), (2, 0), (3, 2)][..]);
    assert_solution(1000, DynBoard::random(1000, 1));
}

#[test]
fn none_is_right_only_where_there_is_no_solution() {
    for size in 0..=5 {
        let answer = oracle::solutions(size).pop();
        assert_solution(size, &answer);
        let (opposite, expected) = match answer {
            Some(_) => (None, format!("expected a solution of size {size}, but it is `None`")),
            None => {
                (Some(vec![0; 0]), format!("expected `None`, since size {size} has no solution"))
            }
        };
        assert!(failure(|| assert_solution(size, opposite)).starts_with(&expected));
    }
    let absent = failure(|| assert_solution(&NAUCK, None::<DynBoard>));
    assert!(absent.starts_with("expected a solution of the puzzle, but it is `None`\nhelp: if"));
}

#[test]
fn an_error_means_that_there_is_no_solution() {
    struct Unsolvable;
    let answer = |size| oracle::solutions(size).pop().ok_or(Unsolvable);
    assert_solution(3, answer(3));
    assert_solution(4, answer(4));
    assert_all_solutions(1, [answer(1)]);
    assert_eq!(
        failure(|| assert_solution(4, answer(3))),
        "expected a solution of size 4, but it is `Err`\n\
         help: to see the error, call `.unwrap()` on the answer"
    );
    assert!(failure(|| assert_solution(3, answer(4))).contains("size 3 has no solution"));
}

#[test]
fn another_form_is_pointed_out() {
    #[track_caller]
    fn check(size: usize, answer: impl Answer, expected: &str) {
        let message = failure(|| assert_solution(size, answer));
        let help = message.split_once("\nhelp: ").map_or("none", |(_, help)| help);
        assert!(help.contains(expected), "{message}");
    }
    let rows = [".Q..", "...Q", "Q...", "..Q."];
    check(4, [[0, 1], [1, 3], [2, 0], [3, 2]], "as `(row, column)` tuples");
    check(4, [[1_u8, 2], [2, 4], [3, 1]], "as `(row, column)` tuples");
    check(4, [0, 1, 0, 0, 0, 0, 0, 1, 1, 0, 0, 0, 0, 0, 1, 0], "cut them into rows");
    check(4, rows.map(str::as_bytes), "bytes such as `b'Q'`");
    check(6, oracle::solutions(6), "`assert_all_solutions`");
    check(4, [[2, 4, 1, 3], [3, 1, 4, 2]], "`assert_all_solutions`");
    check(4, [rows, rows], "`assert_all_solutions`");
    check(4, vec![rows.map(String::from)], "`assert_all_solutions`");

    check(1, [7], "none");
    check(2, [[2, 2], [2, 2]], "none");
    check(4, [[0; 0]; 4], "none");
    check(4, [['?'; 4]; 4], "none");
    check(4, [[200; 4]; 4], "none");
}

#[test]
fn a_malformed_answer_is_named_for_what_it_is() {
    #[track_caller]
    fn check(answer: impl Answer, expected: &str) {
        let expected = format!("expected a solution of size 4, but {expected}");
        assert_eq!(failure(|| assert_solution(4, answer)), expected);
    }
    check(Vec::<String>::new(), "the board has 0 rows, expected 4");
    check([[0; 5]; 5], "the board has 5 rows, expected 4");
    check(
        DynBoard::construct(5),
        "the board has 5 rows, expected 4\nhelp: that is a solution of size 5; \
         if the solver keeps state from an earlier call, reset it at the start of each\n\
         help: if it keeps none, see whether it uses a size other than the one that it is given",
    );
    check([[0; 4]; 3], "the board has 3 rows, expected 4");
    check([[0; 3]; 4], "row 0 has 3 cells, expected 4");
    check([".Q..", "...Q", "Q.."], "the board has 3 rows, expected 4");
    check([".Q..", "...Q", "Q..", "..Q."], "row 2 has 3 cells, expected 4");
    check([[2; 4]; 4], "the cell at (row 0, column 0) is neither a queen nor empty");
    check([0; 0], "the list has 0 columns, expected 4\n  []");
    check([1, 3, 0, 2, 2], "the list has 5 columns, expected 4\n  [1, 3, 0, 2, 2]");
    check([1, 3, -1, 2], "entry 2 of the list is off the 4×4 board\n  [1, 3, -1, 2]");
    check([(0, 1), (0, 1)], "(row 0, column 1) is given twice\n  [(0, 1), (0, 1)]");
    // These would be a solution if they were cut to fewer bits.
    for huge in [1 << 16, 1 << 32, 1 << 64, i128::MIN] {
        assert!(failure(|| assert_solution(4, [1, 3, huge, 2])).contains("entry 2 of"));
    }
    assert!(failure(|| assert_solution(1, [1_u128 << 127])).contains("entry 0 of"));
}

#[test]
fn a_size_must_be_one() {
    assert_eq!(failure(|| assert_solution(-1, None::<DynBoard>)), "-1 is not a size");
    let too_large = failure(|| assert_solution(65_536, None::<DynBoard>));
    assert_eq!(too_large, "a board of size 65536 is over the limit of 65535");
}

#[test]
fn another_convention_is_pointed_out() {
    #[track_caller]
    fn check(answer: impl Answer, expected: Option<&str>) {
        let message = failure(|| assert_solution(&NAUCK, answer));
        let help = message.split_once(": the list would be right ").map(|(_, help)| help);
        assert_eq!(help, expected);
    }
    let columns = NAUCK.solution().columns();
    let rows = NAUCK.solution().transposed().columns();
    let pairs = |list: [usize; 8], base| Vec::from_iter((base..).zip(list.map(|n| n + base)));
    check(columns.map(|n| n + 1), Some("counted from 1"));
    check(pairs(columns, 1), Some("counted from 1"));
    check(rows, Some("read as rows, with one entry for each column"));
    check(pairs(rows, 0), Some("read as (column, row) pairs"));
    check(
        rows.map(|n| n + 1),
        Some("counted from 1 and read as rows, with one entry for each column"),
    );
    check(columns.map(|n| n + 2), None);
    check(NAUCK.solution().transposed(), None);
}

#[test]
fn a_puzzle_holds_an_answer_to_its_givens_and_blocked_squares() {
    let puzzle = DynPuzzle::from_givens(6, []).unwrap().with_blocked([(0, 0), (2, 5)]).unwrap();
    for columns in oracle::solutions(6) {
        if columns[2] == 5 {
            assert_snapshot("blocked", || assert_solution(&puzzle, columns));
        } else {
            assert_solution(&puzzle, columns);
        }
    }
    let (kept, dropped): (Vec<_>, Vec<_>) =
        oracle::solutions(8).into_iter().partition(|columns| columns[3..5] == [3, 1]);
    assert_eq!(kept.len(), 2);
    for columns in kept {
        assert_solution(&NAUCK, columns);
    }
    for columns in &dropped {
        assert!(failure(|| assert_solution(&NAUCK, columns)).contains("the given queen"));
    }
    assert_snapshot("given", || assert_solution(&NAUCK, &dropped[0]));
}

#[test]
fn failures_read_well() {
    assert_snapshot("attack", || assert_solution(8, [0, 4, 7, 5, 2, 6, 3, 1]));
    assert_snapshot("from_one", || assert_solution(4, [2, 4, 1, 3]));
    assert_snapshot("too_few_pairs", || assert_solution(4, [(0, 1), (1, 3), (3, 2)]));
    let mut large = DynBoard::construct(1000).unwrap().columns();
    assert_snapshot("large_from_one", || {
        assert_solution(1000, Vec::from_iter(large.iter().map(|column| column + 1)));
    });
    large[700] = large[20];
    assert_snapshot("large_attack", || assert_solution(1000, large));
}

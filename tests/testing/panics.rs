//! A panic in the code under test, with the `std` feature, and where a failure points.

use std::{panic, sync::mpsc, thread};

use queens_board::{DynBoard, Placement, testing::*};

use crate::{assert_snapshot, failure, headline, oracle};

/// Assumes that each row has a queen.
fn columns(board: &Placement) -> Vec<usize> {
    let column = |cells: &Vec<u8>| cells.iter().position(|&cell| cell == 1).expect("a queen");
    board.to_matrix().iter().map(column).collect()
}

#[test]
fn a_panic_is_reported_with_its_board() {
    let is_solution = |p: &Placement| oracle::is_solution(p.size(), &oracle::squares(&columns(p)));
    assert_snapshot("panic_validator", || assert_validator(6, is_solution));
    assert_snapshot("panic_conflicts", || {
        assert_conflicts(5, |p| p.columns().map(|c| c[0].checked_sub(c[1]).expect("in order")));
    });
    assert_snapshot("panic_is_safe", || {
        assert_is_safe(5, MoveOrder::Any, |p, row, column| {
            let above = &Vec::from_iter(p.queens())[..row];
            !above.iter().any(|&queen| oracle::attack(queen, (row, column)))
        });
    });
}

#[test]
fn a_panic_on_a_repeated_column_asks_whether_a_permutation_is_assumed() {
    let inverse = |columns: Vec<usize>| {
        let row_of = |column| columns.iter().position(|&found| found == column).expect("a row");
        Vec::from_iter((0..columns.len()).map(row_of))
    };
    let is_solution = |columns| oracle::is_solution(5, &oracle::squares(&inverse(columns)));
    let message = failure(|| assert_validator(5, |p| p.columns().map(is_solution)));
    assert!(message.contains("help: if the code assumes a permutation"), "{message}");
}

#[test]
fn a_panic_may_carry_anything() {
    let headline = |panic: fn() -> bool| headline(|| assert_validator(1, |_| panic()));
    assert_eq!(headline(|| panic!("plain")), "at size 1, the validator panicked: plain");
    assert_eq!(headline(|| panic::panic_any(7)), "at size 1, the validator panicked");
    let long = headline(|| panic!("{}", "line\n".repeat(1000)));
    assert!(long.contains(r"line\nline") && long.ends_with('…'), "{long}");
}

#[test]
fn a_failure_points_to_the_line_of_the_assertion() {
    let (sender, files) = mpsc::channel();
    let (this_test, other_tests) = (thread::current().id(), panic::take_hook());
    panic::set_hook(Box::new(move |panic| {
        if thread::current().id() == this_test {
            sender.send(panic.location().unwrap().file().to_owned()).unwrap();
        }
        other_tests(panic);
    }));
    failure(|| assert_solution(1, [1]));
    failure(|| assert_all_solutions(1, [[1]]));
    failure(|| assert_count(1, 0));
    failure(|| assert_validator(1, |_| false));
    failure(|| assert_is_safe(1, MoveOrder::Any, |_, _, _| false));
    failure(|| assert_conflicts(1, |_| true));
    failure(|| assert_fitness(1, FitnessMeasure::SafeQueens, |_| 2));
    failure(|| assert_fitness_order(3, FitnessMeasure::SafeQueens, |_| 2));
    failure(|| drop(test_boards(65_536)));
    let wide = Placement::from(DynBoard::construct(129).unwrap());
    assert_eq!(failure(|| drop(wide.columns_as::<i8>())), "column 128 does not fit in `i8`");
    assert_eq!(Vec::from_iter(files.try_iter()), [file!(); 10]);
}

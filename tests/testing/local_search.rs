//! A search that may give up, and counters that are updated move by move.

use queens_board::testing::{assert_solution, test_boards};

use crate::{assert_says, assert_snapshot, failure, manual::PAGE};

include!("../support/local_search.rs");

#[test]
fn a_search_that_gives_up_passes_once_it_is_retried() {
    let unlucky = (0..100).find(|&seed| search(6, seed).is_none()).unwrap();
    let message = assert_snapshot("gave_up", || assert_solution(6, search(6, unlucky)));
    assert_says(&message, "fix its seed, or retry");
    assert_solution(6, (unlucky..100).find_map(|seed| search(6, seed)));

    // No retry helps a search that never finds a solution.
    failure(|| assert_solution(6, (0..100).find_map(|seed| search(6, seed).filter(|c| c[0] == 0))));
}

#[test]
fn the_manuals_loop_catches_a_counter_that_is_not_updated() {
    let check = |remove: &dyn Fn(&mut Counters, (usize, usize))| {
        let mut counters = Counters::new(5);
        for board in test_boards(5) {
            board.queens().for_each(|queen| counters.add(queen));
            assert_eq!(counters.attacks(), board.attacks().count(), "\n{board}");
            board.queens().for_each(|queen| remove(&mut counters, queen));
        }
    };
    assert_says(PAGE, "assert_eq!(counters.attacks(), board.attacks().count()");
    check(&Counters::remove);
    for forgotten in 0..4 {
        failure(|| {
            check(&|counters, queen| {
                counters.remove(queen);
                *counters.through(queen).nth(forgotten).unwrap() += 1;
            });
        });
    }
}

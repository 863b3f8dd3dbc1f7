//! Solvers with a common bug, run through the manual's loop. Its first failure must name that bug,
//! even where another gives the same answers.

use queens_board::{
    DynBoard, DynPuzzle,
    testing::{assert_all_solutions, assert_count, assert_solution},
};

use crate::{
    answers::NAUCK,
    assert_says, assert_snapshot, failure,
    oracle::{self, Square, attack},
    solvers::solve,
};

type Solver = fn(usize) -> Vec<Vec<usize>>;

const STATE: &str = "state from an earlier call";
const EVERY_ORDER: &str = "in every order of its queens";

fn count_each_size(solver: Solver) {
    (1..=10).for_each(|n| assert_count(n, solver(n).len()));
}

fn solve_each_size(solver: Solver) {
    (1..=10).for_each(|n| assert_all_solutions(n, solver(n)));
}

/// Tries every square for each queen, and not only the squares of the next row.
fn on_every_square(size: usize, placed: Vec<Square>) -> Box<dyn Iterator<Item = Vec<Square>>> {
    if placed.len() == size {
        return Box::new([placed].into_iter());
    }
    let squares = (0..size * size).map(|cell| (cell / size, cell % size));
    let free = Vec::from_iter(squares.filter(|&square| placed.iter().all(|&q| !attack(q, square))));
    let next = move |square| on_every_square(size, [&placed[..], &[square]].concat());
    Box::new(free.into_iter().flat_map(next))
}

fn every_square(size: usize) -> Vec<Vec<usize>> {
    let columns = |mut queens: Vec<Square>| {
        queens.sort_unstable();
        Vec::from_iter(queens.into_iter().map(|(_, column)| column))
    };
    on_every_square(size, Vec::new()).map(columns).collect()
}

fn stops_early(size: usize) -> Vec<Vec<usize>> {
    solve(size, attack).into_iter().take(1).collect()
}

/// Searches the left half of the first row, with its middle.
fn left_half(size: usize) -> Vec<Vec<usize>> {
    solve(size, attack).into_iter().filter(|columns| columns[0] < size.div_ceil(2)).collect()
}

fn with_mirror_images(solutions: Vec<Vec<usize>>) -> Vec<Vec<usize>> {
    let mirror = |columns: &Vec<usize>| columns.iter().map(|c| columns.len() - 1 - c).collect();
    solutions.into_iter().flat_map(|columns| [mirror(&columns), columns]).collect()
}

fn one_of_each_class(size: usize) -> Vec<Vec<usize>> {
    let classes = DynBoard::all(size).unwrap().filter(|board| board.canonical() == *board);
    classes.map(|board| board.columns()).collect()
}

#[test]
fn the_first_failure_of_a_count_names_the_bug() {
    let gallery: [(Solver, &str); 10] = [
        (every_square, EVERY_ORDER),
        (stops_early, "stops early"),
        (left_half, "half of the first row"),
        (one_of_each_class, "rotations and reflections as one"),
        (|n| (1..=n).flat_map(oracle::solutions).collect(), STATE),
        (|n| with_mirror_images(left_half(n)), "mirror image"),
        // The same, with size 1 as a special case.
        (|n| if n == 1 { left_half(n) } else { with_mirror_images(left_half(n)) }, "mirror image"),
        (|n| solve(n, |a, b| a.1 == b.1), "ignores the diagonals"),
        (|n| solve(n, |a, b| attack(a, b) && a.0 + a.1 != b.0 + b.1), "overlooks an attack"),
        // It looks along the diagonals only as far as the next row.
        (|n| solve(n, |a, b| a.1 == b.1 || attack(a, b) && b.0 - a.0 == 1), "overlooks an attack"),
    ];
    for (solver, bug) in gallery {
        let message = failure(|| count_each_size(solver));
        assert_says(&message, bug);
        for help in message.lines().filter_map(|line| line.strip_prefix("help: ")) {
            let has_alternative = help.contains(STATE) && message.contains("if it keeps none");
            assert!(help.starts_with("if ") || has_alternative, "{message}");
        }
    }
}

#[test]
fn the_first_failure_of_a_list_of_solutions_names_the_bug() {
    let gallery: [(Solver, &str); 6] = [
        (every_square, EVERY_ORDER),
        (stops_early, "stops early"),
        (one_of_each_class, "if the search keeps one board for each symmetry class"),
        (|n| (1..=n).flat_map(oracle::solutions).collect(), STATE),
        (|n| with_mirror_images(solve(n, attack)), "mirror images that it has already found"),
        (|_| solve(8, attack), "a size other than the one that it is given"),
    ];
    for (solver, bug) in gallery {
        assert_says(&failure(|| solve_each_size(solver)), bug);
    }
    assert_says(&failure(|| assert_solution(1, solve(8, attack).pop())), "a size other than");
}

#[test]
fn a_search_of_every_square_is_recognised_at_any_size() {
    let check = |message: String, times: &str| {
        assert_says(&message, &format!("{EVERY_ORDER}, {times} times"));
        assert!(!message.contains(STATE), "{message}");
    };
    check(failure(|| assert_count(5, every_square(5).len())), "5! = 120");
    check(failure(|| assert_all_solutions(5, every_square(5))), "5! = 120");
    check(failure(|| assert_count(8, 92 * 40_320)), "8! = 40320");
    // Reading stops long before the last of these.
    let repeats = oracle::solutions(8).into_iter().flat_map(|one| std::iter::repeat_n(one, 40_320));
    check(failure(|| assert_all_solutions(8, repeats)), "8! = 40320");
    let endless = failure(|| assert_all_solutions(6, oracle::solutions(6).iter().cycle()));
    assert!(!endless.contains("help"), "{endless}");
}

#[test]
fn a_puzzle_leaves_only_its_free_queens_to_order() {
    let answers = Vec::from_iter(on_every_square(8, NAUCK.givens().collect()));
    assert_says(&failure(|| assert_count(&NAUCK, answers.len())), "6! = 720 times");
    assert_says(&failure(|| assert_all_solutions(&NAUCK, &answers)), "6! = 720 times");

    // Twice the right count has other causes too.
    let puzzle = DynPuzzle::from_givens(4, [(0, 1), (1, 3)]).unwrap();
    let answers = on_every_square(4, puzzle.givens().collect());
    let message = failure(|| assert_all_solutions(&puzzle, answers));
    assert_says(&message, EVERY_ORDER);
    assert_says(&message, STATE);
}

#[test]
fn rotations_are_not_advised_for_a_puzzle() {
    let puzzle = DynPuzzle::from_givens(4, []).unwrap().with_blocked([(0, 0)]).unwrap();
    let message = failure(|| assert_all_solutions(&puzzle, stops_early(4)));
    assert!(message.contains("stops early") && !message.contains("rotations"), "{message}");
}

#[test]
fn a_missed_diagonal_is_not_blamed_on_a_loop_from_size_0() {
    // It checks the diagonals only against the row before.
    let count = solve(5, |a, b| a.1 == b.1 || attack(a, b) && b.0 - a.0 == 1).len();
    assert_eq!(count, 14);
    let message = assert_snapshot("count_missed_diagonal", || assert_count(5, count));
    assert!(message.contains("overlooks an attack") && !message.contains(STATE), "{message}");
    // Such a loop fails first at size 1.
    assert_says(&failure(|| assert_count(1, 2)), "the sizes 0 to 1");
}

#[test]
fn failures_read_well() {
    assert_snapshot("count_every_square", || count_each_size(every_square));
    assert_snapshot("every_square", || solve_each_size(every_square));
    assert_snapshot("count_stops_early", || count_each_size(stops_early));
    assert_snapshot("stops_early", || solve_each_size(stops_early));
}

//! In a puzzle, `#`, `X`, `*` and `O` are never guessed at.

use fastrand::Rng;
use queens_board::{DynPuzzle, Reader, queens_puzzle};

use crate::oracle::{self, Square};

fn draw(size: usize, gap: &str, mark: impl Fn(Square) -> char) -> String {
    let row = |row| (0..size).map(|column| mark((row, column)).into()).collect::<Vec<String>>();
    (0..size).map(|index| row(index).join(gap)).collect::<Vec<_>>().join("\n")
}

/// The size, the givens and the blocked squares of some puzzles, each with its doubtful mark.
fn puzzles() -> impl Iterator<Item = (usize, Vec<Square>, Vec<Square>, char)> {
    let mut rng = Rng::with_seed(8);
    (4..=8).cycle().zip("#X*Oxo".chars().cycle()).take(120).map(move |(size, mark)| {
        let queens = oracle::squares(&oracle::random_solution(&mut rng, size));
        let squares = (0..size * size).map(|at| (at / size, at % size));
        let counts = [rng.usize(..3), rng.usize(1..5)];
        let mut walls = rng.choose_multiple(squares.filter(|at| !queens.contains(at)), counts[1]);
        let mut givens = rng.choose_multiple(queens, counts[0]);
        givens.sort_unstable();
        walls.sort_unstable();
        (size, givens, walls, mark)
    })
}

#[track_caller]
fn assert_reads(reader: Reader, text: &str, givens: &[Square], walls: &[Square]) {
    let puzzle = reader.read_puzzle(text).unwrap_or_else(|error| panic!("{error}\n{text}"));
    assert!(puzzle.givens().eq(givens.iter().copied()), "\n{text}");
    assert!(puzzle.blocked().eq(walls.iter().copied()), "\n{text}");
}

#[test]
fn a_mark_that_could_be_a_wall_is_an_error_until_it_is_named() {
    for (size, givens, walls, mark) in puzzles() {
        for gap in ["", " ", ","] {
            let text = draw(size, gap, |square| match square {
                _ if givens.contains(&square) => 'Q',
                _ if walls.contains(&square) => mark,
                _ => '.',
            });
            let error = text.parse::<DynPuzzle>().expect_err(&text).to_string();
            for option in ["blocked", "queen"] {
                let call = format!("`.{option}('{}')`", mark.to_ascii_uppercase());
                assert!(error.contains(&call), "{error}\n{text}");
            }
            assert_reads(Reader::new().blocked(mark), &text, &givens, &walls);
        }
    }
}

#[test]
fn the_only_empty_mark_and_the_shading_of_a_colour_are_no_walls() {
    for (size, givens, walls, mark) in puzzles() {
        let shade = |squares: [char; 2]| {
            draw(size, " ", |square| match square {
                _ if givens.contains(&square) => 'Q',
                _ if walls.contains(&square) => '%',
                (row, column) => squares[(row + column) % 2],
            })
        };
        let other = if mark == '#' { 'O' } else { '#' };
        for squares in [[mark, mark], [mark, '.'], ['.', mark], [other, mark]] {
            assert_reads(Reader::new(), &shade(squares), &givens, &walls);
        }
        // Where one square of the colour lacks the mark, the others may be walls.
        for squares in [[mark, mark], ['.', mark]] {
            let text = shade(squares).replacen(mark, ".", 1);
            assert!(text.parse::<DynPuzzle>().is_err(), "\n{text}");
        }
    }
}

#[test]
fn naming_one_mark_does_not_settle_another() {
    let text = "OXOO\nOOOO\nOO#O\nOOOO";
    assert!(Reader::new().queen('X').read_puzzle(text).is_err());
    assert!(Reader::new().blocked('#').read_puzzle(text).is_err());
    assert_reads(Reader::new().queen('X').blocked('#'), text, &[(0, 1)], &[(2, 2)]);
    // With no clue at all, every square may be a wall.
    assert!("####\n####\n####\n####".parse::<DynPuzzle>().is_err());
    assert!("1X2/4/4/4".parse::<DynPuzzle>().is_err());

    let shaded = queens_puzzle![".Q.#", "#.#.", ".#.#", "#.#."];
    assert_eq!(shaded, queens_puzzle![".*..", "....", "....", "....", queen = '*']);
}

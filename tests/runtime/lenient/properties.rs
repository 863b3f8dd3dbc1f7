//! Random boards, valid and not, get the same verdict in every notation.

use fastrand::Rng;
use queens_board::{DynBoard, DynPuzzle, Reader, violations};

use crate::{
    drawings::{Level, SLIPS, Style},
    notations, one_line, oracle,
};

#[test]
fn every_notation_gives_the_verdict_of_the_matrix() {
    let mut rng = Rng::with_seed(1);
    for size in (3..=13).chain([26]).cycle().take(120) {
        let mut queens = oracle::random_board(&mut rng, size);
        let expected = if oracle::is_solution(size, &queens) {
            Ok(queens.clone())
        } else {
            Err(violations(&oracle::matrix(size, &queens)).collect::<Vec<_>>())
        };
        let mut texts = notations::texts(size, &queens);
        if queens.len() == size {
            rng.shuffle(&mut queens);
            texts.extend([" ", ",\n"].map(|gap| notations::chess_names(size, &queens).join(gap)));
        }
        for text in texts {
            let verdict = match text.parse::<DynBoard>() {
                Ok(board) => Ok(board.queens().collect()),
                Err(error) => Err(error.violations().to_vec()),
            };
            assert_eq!(verdict, expected, "\n{text}");
        }
    }
}

#[test]
fn full_and_empty_rows_are_rows_in_every_notation() {
    for size in [3, 4] {
        for rows in 1..(1_usize << size) - 1 {
            let is_full = |&(row, _): &(usize, usize)| rows >> row & 1 == 1;
            let queens: Vec<_> = (0..size * size)
                .map(|square| (square / size, square % size))
                .filter(is_full)
                .collect();
            let expected: Vec<_> = violations(&oracle::matrix(size, &queens)).collect();
            for text in notations::texts(size, &queens) {
                assert_eq!(
                    text.parse::<DynBoard>().unwrap_err().violations(),
                    expected,
                    "\n{text}"
                );
            }
        }
    }
}

#[test]
fn a_slip_of_one_key_never_gives_another_board() {
    let mut rng = Rng::with_seed(2);
    let keys: Vec<char> = one_line::keys().chain(['\n']).collect();
    for size in (4..=7).cycle().take(12) {
        let columns = oracle::random_solution(&mut rng, size);
        for text in notations::texts(size, &oracle::squares(&columns)) {
            for _ in 0..40 {
                let mut slipped: Vec<char> = text.chars().collect();
                let at = rng.usize(..slipped.len());
                let key = rng.bool().then(|| keys[rng.usize(..keys.len())]);
                slipped.splice(at..at + rng.usize(..2), key);
                let slipped = String::from_iter(slipped);
                if let Ok(board) = slipped.parse::<DynBoard>() {
                    assert_eq!(board.columns(), columns, "\n{slipped}");
                }
            }
        }
    }
}

fn solutions(rng: &mut Rng) -> Vec<Vec<usize>> {
    [4, 5, 5, 6, 7, 8, 10, 11]
        .repeat(8)
        .into_iter()
        .map(|size| oracle::random_solution(rng, size))
        .collect()
}

#[test]
fn a_drawing_reads_right_and_never_with_a_slip() {
    let mut rng = Rng::with_seed(3);
    for columns in solutions(&mut rng).iter().cycle().take(800) {
        let style = Style::random(&mut rng);
        let text = style.draw(&mut rng, columns, 1, None);
        let read = text.parse::<DynBoard>().map(|board| board.columns());
        assert_eq!(read.as_ref(), Ok(columns), "\n{text}");

        let twice = format!("{text}{}{text}", style.gap(&mut rng));
        assert!(twice.parse::<DynBoard>().is_err(), "\n{twice}");
        for slip in SLIPS.into_iter().filter(|&slip| style.shows(slip)) {
            let text = style.draw(&mut rng, columns, 1, Some(slip));
            assert!(text.parse::<DynBoard>().is_err(), "{slip:?}\n{text}");
        }
    }
}

#[test]
fn a_pack_reads_right_and_never_with_a_slip() {
    let mut rng = Rng::with_seed(4);
    let solutions = solutions(&mut rng);
    for _ in 0..400 {
        let (style, count) = (Style::random(&mut rng), rng.usize(2..5));
        let boards = rng.choose_multiple(solutions.iter().cloned(), count);
        let (gap, victim) = (style.gap(&mut rng), rng.usize(1..=count));
        let mut draw = |slip: Option<_>| {
            let draw = |(number, columns): (usize, &Vec<_>)| {
                style.draw(&mut rng, columns, number, slip.filter(|_| number == victim))
            };
            (1..).zip(&boards).map(draw).collect::<Vec<_>>().join(gap)
        };
        let text = draw(None);
        let read = Reader::new()
            .read_boards(&text)
            .map(|read| read.iter().map(DynBoard::columns).collect());
        assert_eq!(read.as_ref(), Ok(&boards), "\n{text}");

        for slip in SLIPS.into_iter().filter(|&slip| style.shows(slip)) {
            let text = draw(Some(slip));
            assert!(Reader::new().read_boards(&text).is_err(), "{slip:?}\n{text}");
        }
    }
}

/// Slips each key into a pack of each form, so many times.
fn assert_no_line_is_lost(rounds: usize) {
    let mut rng = Rng::with_seed(7);
    let solutions = solutions(&mut rng);
    for &form in one_line::FORMS.iter().cycle().take(rounds * one_line::FORMS.len()) {
        let (boards, base) = (rng.choose_multiple(&solutions, 3), rng.usize(..2));
        let lines =
            boards.iter().zip(1..).map(|(board, n)| form.line(board, n, base)).collect::<Vec<_>>();
        let (reader, gap) = (form.reader(base), if rng.bool() { "\n" } else { "\n\n" });
        let read = reader.read_boards(lines.join(gap)).unwrap();
        assert!(read.iter().map(DynBoard::columns).eq(boards.into_iter().cloned()), "{lines:?}");

        for key in one_line::keys() {
            let (mut slipped, victim) = (lines.clone(), rng.usize(..3));
            slipped[victim] = one_line::slipped(&mut rng, &lines[victim], key);
            // A `#` at the start of a line comments it out.
            if !slipped[victim].trim_start().starts_with('#')
                && let Ok(read) = reader.read_boards(slipped.join(gap))
            {
                assert_eq!(read.len(), 3, "{slipped:?}");
            }
        }
    }
}

#[test]
fn a_slip_of_any_key_never_loses_a_board_that_is_on_one_line() {
    assert_no_line_is_lost(1);
}

#[test]
#[ignore = "slow; CI runs it"]
fn nor_do_thirty_thousand_slips() {
    assert_no_line_is_lost(16);
}

/// A level that has this solution, with few marks or none.
fn level(rng: &mut Rng, columns: &[usize]) -> Level {
    let (size, queens) = (columns.len(), oracle::squares(columns));
    let counts = [rng.usize(..3), rng.usize(..4).saturating_sub(1)];
    let others =
        (0..size * size).map(|at| (at / size, at % size)).filter(|at| !queens.contains(at));
    let mut blocked = rng.choose_multiple(others, counts[1]);
    let mut givens = rng.choose_multiple(queens, counts[0]);
    givens.sort_unstable();
    blocked.sort_unstable();
    Level { size, givens, blocked }
}

fn read_levels(text: &str) -> Option<Vec<Level>> {
    let level = |puzzle: &DynPuzzle| Level {
        size: puzzle.size(),
        givens: puzzle.givens().collect(),
        blocked: puzzle.blocked().collect(),
    };
    Some(Reader::new().read_puzzles(text).ok()?.iter().map(level).collect())
}

#[test]
fn a_pack_of_puzzles_is_never_read_as_another_pack() {
    const PACKS: usize = 200;
    let mut rng = Rng::with_seed(6);
    let solutions = solutions(&mut rng);
    let mut refused = 0;
    for _ in 0..PACKS {
        let (style, count) = (Style::random(&mut rng), rng.usize(2..4));
        let boards = rng.choose_multiple(&solutions, count);
        let levels: Vec<_> = boards.iter().map(|columns| level(&mut rng, columns)).collect();
        let (gap, victim) = (style.gap(&mut rng), rng.usize(1..=count));
        let slips = SLIPS.into_iter().filter(|&slip| style.shows(slip));
        for slip in slips.map(Some).chain([None]) {
            let draw = |(number, level)| {
                style.draw_level(&mut rng, level, number, slip.filter(|_| number == victim))
            };
            let text = (1..).zip(&levels).map(draw).collect::<Vec<_>>().join(gap);
            match read_levels(&text) {
                Some(read) => assert_eq!(read, levels, "{slip:?}\n{text}"),
                None => refused += usize::from(slip.is_none() && style.suits_puzzles()),
            }
        }
    }
    assert!(refused < PACKS / 10, "{refused} clean packs were refused");
}

#[test]
fn a_pack_that_is_cut_off_within_a_board_is_refused() {
    let mut rng = Rng::with_seed(5);
    for size in 4..=6 {
        let queens = oracle::squares(&oracle::random_solution(&mut rng, size));
        for drawing in notations::texts(size, &queens) {
            // Up to the last queen, after which a table of blank cells may be whole.
            let start = drawing.find(['Q', 'q', '♛', '♕', '*', 'x']).unwrap_or(drawing.len() / 3);
            let end =
                drawing.rfind(['Q', 'q', '♛', '♕', '*', 'x', 'T']).unwrap_or(2 * drawing.len() / 3);
            for cut in (start + 1..end).filter(|&cut| drawing.is_char_boundary(cut)) {
                let text = format!("{drawing}\n\n{}", &drawing[..cut]);
                assert!(Reader::new().read_boards(&text).is_err(), "\n{text}");
            }
        }
    }
}

//! `as_dyn`, and the assertion for scores on any scale.

// Globs, so that a new name which would clash with another shows here.
use queens_board::{testing::*, *};

use crate::{FIVE, LEVEL};

#[test]
fn different_sizes_in_one_static() {
    static BOARDS: &[DynBoard] = &[queens_board![[1]].as_dyn(), FIVE.as_dyn()];
    const LEVELS: &[(&str, DynPuzzle)] = &[("Five", LEVEL.as_dyn())];
    assert_eq!((BOARDS[0].size(), &BOARDS[1]), (1, &FIVE.into()));
    assert_eq!(LEVELS[0].1, LEVEL);

    for (title, board) in include_boards!("data/titled.txt", strict, titled) {
        assert_eq!((title.len(), board.size()), (4, 5));
    }
}

#[test]
fn scores_on_any_scale() {
    fn ranks<F: FitnessOrderVerdict>(scale: fn(u8) -> F) {
        assert_fitness_order(3, FitnessMeasure::AttackingPairs, |board| {
            let queens: Vec<_> = board.queens().collect();
            let pairs = queens.iter().flat_map(|a| queens.iter().map(move |b| (a, b)));
            let attacks = pairs.filter(|(a, b)| {
                a < b && (a.0 == b.0 || a.1 == b.1 || a.0.abs_diff(b.0) == a.1.abs_diff(b.1))
            });
            scale(attacks.count().try_into().unwrap())
        });
    }
    ranks(|pairs| pairs);
    ranks(|pairs| Some(i128::from(pairs) - 9));
    ranks(f32::from);
    ranks(|pairs| Some(f64::from(pairs).sqrt()));
}

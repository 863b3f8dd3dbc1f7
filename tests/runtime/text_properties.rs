//! Random boards, valid and not, get the same verdict in every notation.

use fastrand::Rng;
use queens_board::{DynBoard, violations};

use crate::{notations, oracle};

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
fn a_slip_of_one_key_never_gives_another_board() {
    let mut rng = Rng::with_seed(2);
    let keys: Vec<char> = "Q.01 2x#-_,;|\t\n[]'/=:a".chars().collect();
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

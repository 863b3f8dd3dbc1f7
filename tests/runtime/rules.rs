//! Every way to check a board agrees with the pairwise oracle.

use fastrand::Rng;
use queens_board::{
    DynBoard, Puzzle, PuzzleError, ValidBoard, Violation, is_valid, validate, violations,
};

use crate::oracle::{self, Square};

/// The violations in their documented order, worked out pair by pair.
fn expected_violations(size: usize, queens: &[Square]) -> Vec<Violation> {
    type Line = (fn(Square, Square) -> bool, fn(Square, Square) -> Violation);
    let lines: [Line; 4] = [
        (|a, b| a.0 == b.0, |first, second| Violation::SharedRow { first, second }),
        (|a, b| a.1 == b.1, |first, second| Violation::SharedColumn { first, second }),
        (
            |a, b| a.0 + b.1 == b.0 + a.1,
            |first, second| Violation::SharedDiagonal { first, second },
        ),
        (
            |a, b| a.0 + a.1 == b.0 + b.1,
            |first, second| Violation::SharedAntiDiagonal { first, second },
        ),
    ];
    let mut expected = Vec::new();
    for (index, &second) in queens.iter().enumerate() {
        for (shares, violation) in lines {
            let earlier: Vec<_> = queens[..index].iter().filter(|&&q| shares(q, second)).collect();
            if let [&first] = earlier[..] {
                expected.push(violation(first, second));
            }
        }
    }
    let empty_rows = (0..size).filter(|&row| queens.iter().all(|queen| queen.0 != row));
    expected.extend(empty_rows.map(|row| Violation::EmptyRow { row }));
    expected
}

fn array<const N: usize>(matrix: &[Vec<u8>]) -> [[u8; N]; N] {
    std::array::from_fn(|row| matrix[row].as_slice().try_into().unwrap())
}

fn widen(matrix: &[Vec<u8>]) -> Vec<Vec<i32>> {
    matrix.iter().map(|row| row.iter().map(|&cell| cell.into()).collect()).collect()
}

fn assert_agreement<const N: usize>(queens: &[Square]) {
    let expected = expected_violations(N, queens);
    assert_eq!(expected.is_empty(), oracle::is_solution(N, queens));
    let columns: Vec<usize> = queens.iter().map(|queen| queen.1).collect();
    let verdict = expected.first().map_or(Ok(columns.clone()), |&first| Err(first));

    let matrix = oracle::matrix(N, queens);
    assert_eq!(violations(&matrix).collect::<Vec<_>>(), expected, "{queens:?}");
    assert_eq!(is_valid(&matrix), expected.is_empty(), "{queens:?}");
    assert_eq!(DynBoard::from_matrix(&widen(&matrix)).map(|b| b.columns()), verdict);
    assert_eq!(ValidBoard::from_matrix(&array::<N>(&matrix)).map(|b| b.columns().into()), verdict);
    if queens.iter().map(|queen| queen.0).eq(0..N) {
        assert_eq!(DynBoard::from_columns(&columns).map(|b| b.columns()), verdict);
        let fixed = ValidBoard::<N>::from_columns(columns.try_into().unwrap());
        assert_eq!(fixed.map(|b| b.columns().into()), verdict);
    }
}

macro_rules! for_sizes {
    ($test:ident: $($size:literal)*) => { [$($test::<$size>()),*] };
}

#[test]
fn every_matrix_up_to_size_4() {
    fn test<const N: usize>() {
        for bits in 0..1_u32 << (N * N) {
            let cells = (0..N * N).filter(|cell| bits >> cell & 1 == 1);
            assert_agreement::<N>(&cells.map(|cell| (cell / N, cell % N)).collect::<Vec<_>>());
        }
    }
    for_sizes!(test: 0 1 2 3 4);
}

#[test]
fn every_board_with_one_queen_a_row_up_to_size_7() {
    fn test<const N: usize>() {
        let mut columns = [0; N];
        loop {
            let is_solution = oracle::is_solution(N, &oracle::squares(&columns));
            let mut matrix = [[0; N]; N];
            (0..N).for_each(|row| matrix[row][columns[row]] = 1);
            assert_eq!(ValidBoard::from_columns(columns).is_ok(), is_solution, "{columns:?}");
            assert_eq!(ValidBoard::from_matrix(&matrix).is_ok(), is_solution, "{columns:?}");
            assert_eq!(is_valid(&matrix), is_solution, "{columns:?}");
            let Some(row) = columns.iter().position(|&column| column < N - 1) else { break };
            columns[row] += 1;
            columns[..row].fill(0);
        }
    }
    for_sizes!(test: 1 2 3 4 5 6 7);
}

#[test]
fn accepted_permutations_number_as_published() {
    fn count<const N: usize>(columns: &mut [usize; N], row: usize) -> usize {
        if row == N {
            return ValidBoard::from_columns(*columns).is_ok().into();
        }
        let mut total = 0;
        for other in row..N {
            columns.swap(row, other);
            total += count(columns, row + 1);
            columns.swap(row, other);
        }
        total
    }
    fn test<const N: usize>() -> usize {
        count::<N>(&mut std::array::from_fn(|row| row), 0)
    }
    // OEIS A000170.
    assert_eq!(for_sizes!(test: 1 2 3 4 5 6 7 8 9 10), [1, 0, 0, 2, 10, 4, 40, 92, 352, 724]);
}

#[test]
fn random_boards_on_both_sides_of_every_fast_path() {
    fn test<const N: usize>() {
        let mut rng = Rng::with_seed(N as u64);
        for _ in 0..(600 / N).max(6) {
            assert_agreement::<N>(&oracle::random_board(&mut rng, N));
        }
    }
    // Words of 8 bytes, blocks of 32 and of 64 cells, and masks of 64 bits.
    for_sizes!(test: 7 8 9 15 16 17 31 32 33 63 64 65 127 128 129 191 192 193 255 256 257);
}

#[test]
fn rows_of_many_blocks() {
    for size in [2047, 2048, 2049] {
        let queens = oracle::squares(&oracle::random_solution(&mut Rng::with_seed(1), size));
        let mut matrix = oracle::matrix(size, &queens);
        assert!(DynBoard::from_matrix(&matrix).unwrap().queens().eq(queens));
        for column in 0..size {
            matrix[0][column] ^= 1;
            assert!(!is_valid(&matrix), "{size}: {column}");
            matrix[0][column] ^= 1;
        }
    }
}

#[test]
fn no_cell_escapes_the_row_scans() {
    fn test<const N: usize>() {
        let columns = oracle::random_solution(&mut Rng::with_seed(1), N);
        let matrix = oracle::matrix(N, &oracle::squares(&columns));
        for queen in [0, N / 2, N.saturating_sub(9), N - 1] {
            for (column, cell) in (0..N).flat_map(|column| [1, 2, 128].map(|cell| (column, cell))) {
                let mut row = vec![0; N];
                (row[queen], row[column]) = (1, cell);
                let is_one_queen = (column, cell) == (queen, 1);
                let mut rows: Vec<&[u8]> = matrix.iter().map(Vec::as_slice).collect();
                let own_row = columns.iter().position(|&column| column == queen).unwrap();
                rows[own_row] = &row;
                assert_eq!(is_valid(&rows), is_one_queen, "{N}: {cell} at {column}, 1 at {queen}");
            }
        }
    }
    for_sizes!(test: 5 8 21 63 64 71 108 127 128 135 200 255 256 333);
}

#[test]
fn two_extra_queens_never_cancel_out() {
    // Two blocks, a word and some odd bytes.
    const SIZE: usize = 76;
    let columns = oracle::random_solution(&mut Rng::with_seed(1), SIZE);
    let mut matrix = oracle::matrix(SIZE, &oracle::squares(&columns));
    let row = matrix[0].clone();
    for (first, second) in (0..SIZE).flat_map(|first| (0..first).map(move |other| (first, other))) {
        matrix[0].clone_from(&row);
        (matrix[0][first], matrix[0][second]) = (1, 1);
        assert!(!is_valid(&matrix), "{first} and {second}");
    }
}

#[test]
fn no_cell_escapes_the_scan_of_wide_integers() {
    let columns = oracle::random_solution(&mut Rng::with_seed(1), 70);
    let mut matrix = widen(&oracle::matrix(70, &oracle::squares(&columns)));
    for (row, column) in (0..70).step_by(9).flat_map(|row| (0..70).map(move |c| (row, c))) {
        for cell in [1, -1, 256] {
            let original = std::mem::replace(&mut matrix[row][column], cell);
            assert_eq!(is_valid(&matrix), cell == original, "{cell} at {row}, {column}");
            matrix[row][column] = original;
        }
    }
}

#[test]
fn boards_that_fool_the_well_known_algorithms() {
    let shared_column = Violation::SharedColumn { first: (0, 0), second: (1, 0) };
    assert_eq!(validate(&[[1, 0], [1, 0]]), Err(shared_column));
    let shared_row = Violation::SharedRow { first: (0, 1), second: (0, 2) };
    assert_eq!(validate(&[[0, 1, 1], [0, 0, 1], [1, 0, 0]]), Err(shared_row));
}

#[test]
fn a_line_of_attack_is_one_violation() {
    let identity = oracle::matrix(8, &oracle::squares(&[0, 1, 2, 3, 4, 5, 6, 7]));
    assert!(
        violations(&identity).eq([Violation::SharedDiagonal { first: (0, 0), second: (1, 1) }])
    );
}

#[test]
fn the_largest_board_fits_a_test_thread() {
    let check = || {
        let board = ValidBoard::<65_535>::construct().unwrap();
        assert!(ValidBoard::from_columns(board.columns()).is_ok());
    };
    std::thread::Builder::new().stack_size(2 << 20).spawn(check).unwrap().join().unwrap();
}

#[test]
fn a_board_past_the_limit_is_refused() {
    let too_large = Violation::TooLarge { size: 65_536, limit: 65_535 };
    assert_eq!(DynBoard::from_columns(vec![0; 65_536]), Err(too_large));
    assert_eq!(ValidBoard::<65_536>::try_from(&vec![0; 65_536][..]).err(), Some(too_large));
    assert!(violations(&[[0; 0]; 65_536]).eq([too_large]));
    assert_eq!(validate(&[[0; 0]; 65_536]), Err(too_large));
}

#[test]
fn givens_in_any_order_break_the_same_rule_first() {
    let mut rng = Rng::with_seed(9);
    let squares: Vec<_> = (0..36).map(|square| (square / 6, square % 6)).collect();
    for count in (2..8).cycle().take(600) {
        let mut givens = rng.choose_multiple(squares.iter().copied(), count);
        givens.sort_unstable();
        let first = expected_violations(6, &givens).into_iter().next();
        rng.shuffle(&mut givens);
        if let Some(attack) = first.filter(|first| !matches!(first, Violation::EmptyRow { .. })) {
            assert_eq!(Puzzle::<6>::from_givens(givens), Err(PuzzleError::Invalid(attack)));
        }
    }
}

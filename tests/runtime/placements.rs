//! `Placement` against the oracle.

use queens_board::{DynBoard, Placement, ValidBoard, Violation, invalid_board, violations};

use crate::oracle::{self, Square};

/// Every placement up to size 3, then seeded ones that are nearly solved, sparse or dense.
fn samples() -> Vec<(usize, Vec<Square>)> {
    let squares = |size: usize| (0..size * size).map(move |cell| (cell / size, cell % size));
    let mut samples = Vec::new();
    for size in 0..=3 {
        for bits in 0..1 << (size * size) {
            let chosen = squares(size).filter(|(r, c)| bits >> (r * size + c) & 1 == 1);
            samples.push((size, chosen.collect()));
        }
    }
    let mut rng = fastrand::Rng::with_seed(11);
    for size in 4..=13 {
        for percent in [0, 1, 5, 10, 30, 50, 90, 99, 100] {
            samples.push((size, squares(size).filter(|_| rng.u8(..100) < percent).collect()));
            samples.push((size, oracle::random_board(&mut rng, size)));
        }
    }
    samples
}

#[test]
fn attacked_squares_cells_and_the_transpose_agree_with_the_oracle() {
    let mut rng = fastrand::Rng::with_seed(9);
    for size in 1..=9 {
        let mut queens = oracle::random_board(&mut rng, size);
        queens.retain(|_| rng.bool());
        let placement = Placement::from_squares(size, queens.iter().copied()).unwrap();
        let (cells, transposed) = (placement.to_cells("queen", "empty"), placement.transposed());
        for square @ (row, column) in (0..size * size).map(|at| (at / size, at % size)) {
            let is_attacked = queens.iter().any(|&q| q != square && oracle::attack(q, square));
            assert_eq!(placement.is_attacked(row, column), is_attacked);
            assert_eq!(cells[row][column] == "queen", queens.contains(&square));
            assert_eq!(transposed.has_queen(column, row), queens.contains(&square));
        }
        for off in [size, usize::MAX] {
            assert!(
                (0..size)
                    .all(|on| !placement.is_attacked(on, off) && !placement.is_attacked(off, on))
            );
        }
    }
}

#[test]
fn a_placement_shows_its_queens_in_every_form() {
    for (size, queens) in samples() {
        let placement = Placement::from_squares(size, queens.iter().rev().copied()).unwrap();
        let matrix = oracle::matrix(size, &queens);
        let row = |cells: &Vec<u8>| cells.iter().map(|&c| ['.', 'Q'][usize::from(c)]).collect();
        let rows: Vec<String> = matrix.iter().map(row).collect();
        let is_list = matrix.iter().all(|cells| cells.iter().sum::<u8>() == 1);

        assert_eq!((placement.size(), placement.queens().collect()), (size, queens.clone()));
        assert_eq!((&placement.to_matrix(), &placement.to_rows()), (&matrix, &rows));
        assert_eq!(Vec::<Vec<u8>>::from(placement.clone()), matrix);
        assert_eq!(placement.columns(), is_list.then(|| queens.iter().map(|q| q.1).collect()));
        for column in 0..=size {
            assert_eq!(placement.has_queen(1, column), queens.contains(&(1, column)));
        }
        assert_eq!(Placement::from_matrix(&matrix).as_ref(), Ok(&placement));
        assert_eq!(Placement::from_matrix(&rows), Ok(placement));
    }
}

#[test]
fn a_placement_is_judged_as_the_oracle_judges_it() {
    for (size, queens) in samples() {
        let placement = Placement::from_squares(size, queens.clone()).unwrap();
        let pairs = queens.iter().flat_map(|&a| queens.iter().map(move |&b| (a, b)));
        assert!(placement.attacks().eq(pairs.filter(|&(a, b)| a < b && oracle::attack(a, b))));
        assert!(placement.violations().eq(violations(&oracle::matrix(size, &queens))));

        let board = DynBoard::try_from(&placement);
        assert_eq!(board.is_ok(), oracle::is_solution(size, &queens));
        match board {
            Ok(board) => assert_eq!(Placement::from(board), placement),
            Err(violation) => assert_eq!(Some(violation), placement.violations().next()),
        }
    }
}

#[test]
fn a_drawing_reads_back_equal() {
    for (size, queens) in samples() {
        let placement = Placement::from_squares(size, queens).unwrap();
        assert_eq!(placement.to_string().parse().as_ref(), Ok(&placement));
    }
}

#[test]
fn a_placement_is_drawn_as_a_board_is() {
    let placement = Placement::try_from(invalid_board!["QQ", ".."]).unwrap();
    assert_eq!(placement.to_string(), "Q Q\n. .");
    let debug = "Placement { size: 2, queens: [(0, 0), (0, 1)] }";
    assert_eq!(format!("{placement:?}"), debug);
    assert_eq!(format!("{placement:#?}"), format!("{debug}\nQ Q\n. ."));
}

#[test]
fn only_what_is_no_placement_is_refused() {
    let refusal = |size, squares: &[Square]| Placement::from_squares(size, squares.to_vec()).err();
    let off = Some(Violation::OutOfRange { index: 2, size: 4 });
    assert_eq!(refusal(4, &[(0, 0), (0, 0), (4, 0)]), off);
    assert_eq!(refusal(4, &[(0, 0), (0, 1), (0, usize::MAX)]), off);
    let twice = refusal(4, &[(1, 2), (0, 0), (1, 2)]).unwrap();
    assert_eq!(twice.to_string(), "(row 1, column 2) is given twice");
    assert_eq!(refusal(65_535, &[(65_534, 65_534)]), None);
    assert_eq!(refusal(65_536, &[]), Some(Violation::TooLarge { size: 65_536, limit: 65_535 }));

    let bad_cell = Violation::InvalidCell { row: 0, column: 1 };
    assert_eq!(Placement::from_matrix(&[[0, 2], [0, 0]]), Err(bad_cell));
    assert!(Placement::from_matrix(&["Q.", "Q"]).is_err());
    assert_eq!("Q.\n.Z".parse::<Placement>().unwrap_err().line(), 2);
}

#[test]
fn an_endless_list_of_squares_is_refused() {
    let twice = Violation::SharedRow { first: (1, 1), second: (1, 1) };
    assert_eq!(Placement::from_squares(8, std::iter::repeat((1, 1))), Err(twice));
}

#[test]
fn a_solution_converts_to_its_own_size_only() {
    let board = ValidBoard::<6>::construct().unwrap();
    assert_eq!(ValidBoard::try_from(Placement::from(board)), Ok(board));
    let wrong_size = Violation::WrongRowCount { found: 6, expected: 5 };
    assert_eq!(ValidBoard::<5>::try_from(Placement::from(board)), Err(wrong_size));
}

#[test]
fn attacks_are_found_on_the_largest_boards() {
    assert_eq!(Placement::from(DynBoard::construct(65_535).unwrap()).attacks().count(), 0);
    let diagonal = Placement::from_squares(65_535, (0..65_535).map(|i| (i, i))).unwrap();
    assert_eq!(diagonal.attacks().nth(65_534), Some(((1, 1), (2, 2))));
}

#[test]
fn columns_come_in_any_integer_type() {
    let board = Placement::from_matrix(&["..Q", "Q..", "..Q"]).unwrap();
    assert_eq!(board.columns_as(), Some(vec![2_u8, 0, 2]));
    assert_eq!(board.columns_as(), Some(vec![2_i128, 0, 2]));
    // A board with no list of columns is skipped, however large it is.
    assert_eq!(Placement::from_squares(300, [(0, 299)]).unwrap().columns_as::<u8>(), None);
}

#[test]
fn a_permutation_has_one_queen_in_each_row_and_each_column() {
    for cells in 0..1 << 9 {
        let queens: Vec<_> =
            (0..9).filter(|at| cells >> at & 1 == 1).map(|at| (at / 3, at % 3)).collect();
        let has_one = |line| {
            queens.iter().filter(|q| q.0 == line).count() == 1
                && queens.iter().filter(|q| q.1 == line).count() == 1
        };
        let expected = (0..3).all(has_one).then(|| queens.iter().map(|queen| queen.1).collect());
        assert_eq!(Placement::from_squares(3, queens).unwrap().permutation::<usize>(), expected);
    }
    // Only a permutation has to fit the type.
    let one_column = Placement::from_squares(300, (0..300).map(|row| (row, 299))).unwrap();
    assert_eq!(one_column.permutation::<u8>(), None);
}

//! What is timed: the checks on valid boards, their worst case, and the baselines beside them.

use std::{collections::HashSet, hint::black_box, ops::BitOr};

use divan::Bencher;
use queens_board::{DynBoard, Row, ValidBoard};

use crate::oracle;

pub const SIZES: [usize; 4] = [8, 100, 1000, 4000];

pub const RANDOM_SIZES: [usize; 4] = [100, 1000, 10_000, 65_535];

fn nested<T: From<u8>>(size: usize) -> Vec<Vec<T>> {
    let columns = oracle::random_solution(&mut fastrand::Rng::with_seed(1), size);
    let matrix = oracle::matrix(size, &oracle::squares(&columns));
    matrix.into_iter().map(|row| row.into_iter().map(T::from).collect()).collect()
}

fn on_array<const N: usize>(bencher: Bencher, check: impl Fn(&[[u8; N]; N]) -> bool) {
    let rows: Vec<[u8; N]> = nested(N).into_iter().map(|row| row.try_into().unwrap()).collect();
    let matrix = rows.as_slice().try_into().unwrap();
    assert!(check(matrix));
    bencher.bench_local(|| check(black_box(matrix)));
}

fn on_vecs<T: From<u8>>(bencher: Bencher, size: usize, check: impl Fn(&[Vec<T>]) -> bool) {
    let matrix = nested(size);
    assert!(check(&matrix));
    bencher.bench_local(|| check(black_box(&matrix)));
}

/// Reads every cell and does nothing else.
fn or_of<T: Copy + Default + BitOr<Output = T>>(cells: &[T]) -> T {
    cells.iter().fold(T::default(), |any, &cell| any | cell)
}

#[divan::bench(consts = SIZES)]
fn from_matrix<const N: usize>(bencher: Bencher) {
    on_array::<N>(bencher, |matrix| black_box(&ValidBoard::from_matrix(matrix)).is_ok());
}

#[divan::bench(consts = SIZES)]
fn plain_or<const N: usize>(bencher: Bencher) {
    on_array::<N>(bencher, |matrix| or_of(matrix.as_flattened()) == 1);
}

/// Compares each queen with the earlier ones, columns included.
#[divan::bench(consts = SIZES)]
fn row_scan<const N: usize>(bencher: Bencher) {
    on_array::<N>(bencher, |matrix| {
        let mut queens: Vec<(usize, usize)> = Vec::with_capacity(N);
        for (row, cells) in matrix.iter().enumerate() {
            for (column, &cell) in cells.iter().enumerate() {
                if cell == 1 {
                    if queens.iter().any(|&other| oracle::attack(other, (row, column))) {
                        return false;
                    }
                    queens.push((row, column));
                }
            }
        }
        queens.len() == N
    });
}

/// N distinct rows, columns, differences and sums, from exactly N queens.
#[divan::bench(consts = SIZES)]
fn four_sets<const N: usize>(bencher: Bencher) {
    on_array::<N>(bencher, |matrix| {
        let (mut sets, mut queens) = ([(); 4].map(|()| HashSet::with_capacity(N)), 0);
        for (row, cells) in matrix.iter().enumerate() {
            for (column, _) in cells.iter().enumerate().filter(|&(_, &cell)| cell == 1) {
                queens += 1;
                for (set, line) in
                    sets.iter_mut().zip([row, column, N + row - column, row + column])
                {
                    set.insert(line);
                }
            }
        }
        queens == N && sets.iter().all(|set| set.len() == N)
    });
}

#[divan::bench(types = [u8, i32], args = SIZES)]
fn is_valid<T: From<u8>>(bencher: Bencher, size: usize)
where
    Vec<T>: Row,
{
    on_vecs::<T>(bencher, size, queens_board::is_valid);
}

#[divan::bench(types = [u8, i32], args = SIZES)]
fn nested_or<T>(bencher: Bencher, size: usize)
where
    T: From<u8> + Copy + Default + Eq + BitOr<Output = T>,
{
    on_vecs::<T>(bencher, size, |rows| {
        rows.iter().fold(T::default(), |any, row| any | or_of(row)) == T::from(1)
    });
}

#[divan::bench]
fn count_all() {
    assert_eq!(black_box(ValidBoard::<12>::all()).count(), 14_200);
}

#[divan::bench]
fn count_recursive() {
    fn count(all: u32, columns: u32, diagonals: u32, anti_diagonals: u32) -> usize {
        if columns == all {
            return 1;
        }
        let (mut free, mut total) = (all & !(columns | diagonals | anti_diagonals), 0);
        while free != 0 {
            let bit = free & free.wrapping_neg();
            free ^= bit;
            total += count(all, columns | bit, (diagonals | bit) << 1, (anti_diagonals | bit) >> 1);
        }
        total
    }
    assert_eq!(count(black_box(0xFFF), 0, 0, 0), 14_200);
}

#[divan::bench(args = RANDOM_SIZES)]
fn random(bencher: Bencher, size: usize) {
    let mut seeds = 0..;
    bencher.bench_local(|| DynBoard::random(size, seeds.next().unwrap()).unwrap());
}

/// One random draw and one swap for each row, which is linear by construction.
#[divan::bench(args = RANDOM_SIZES)]
fn shuffle(bencher: Bencher, size: usize) {
    let mut rng = fastrand::Rng::with_seed(1);
    bencher.bench_local(|| {
        let mut columns: Vec<u16> = (0..u16::MAX).take(size).collect();
        rng.shuffle(&mut columns);
        columns
    });
}

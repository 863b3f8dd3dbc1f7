//! The rules again, stated pair by pair and sharing nothing with the library, and seeded boards to
//! try both on. The tests, benchmarks and fuzz targets all use it.

#![allow(dead_code, reason = "each user takes only a part")]

pub type Square = (usize, usize);

pub fn attack((row, column): Square, (other_row, other_column): Square) -> bool {
    let (down, across) = (row.abs_diff(other_row), column.abs_diff(other_column));
    down == 0 || across == 0 || down == across
}

pub fn is_solution(size: usize, queens: &[Square]) -> bool {
    queens.len() == size
        && queens.iter().all(|&(row, column)| row < size && column < size)
        && (0..size).all(|i| (0..i).all(|j| !attack(queens[i], queens[j])))
}

pub fn squares(columns: &[usize]) -> Vec<Square> {
    columns.iter().copied().enumerate().collect()
}

pub fn matrix(size: usize, queens: &[Square]) -> Vec<Vec<u8>> {
    let mut matrix = vec![vec![0; size]; size];
    for &(row, column) in queens {
        matrix[row][column] = 1;
    }
    matrix
}

pub fn queens(matrix: &[impl AsRef<[u8]>]) -> Vec<Square> {
    let cells = (0..matrix.len()).flat_map(|row| (0..matrix.len()).map(move |c| (row, c)));
    cells.filter(|&(row, column)| matrix[row].as_ref()[column] == 1).collect()
}

/// Every solution, in lexicographic order.
pub fn solutions(size: usize) -> Vec<Vec<usize>> {
    let extend = |start: &Vec<usize>| {
        let is_free = |&column: &usize| {
            start.iter().enumerate().all(|(row, &c)| !attack((row, c), (start.len(), column)))
        };
        (0..size).filter(is_free).map(|column| [&start[..], &[column]].concat()).collect::<Vec<_>>()
    };
    (0..size).fold(vec![vec![]], |starts, _| starts.iter().flat_map(extend).collect())
}

/// A random solution, for any size but 2 and 3.
pub fn random_solution(rng: &mut fastrand::Rng, size: usize) -> Vec<usize> {
    'restart: loop {
        let mut columns: Vec<usize> = (0..size).collect();
        rng.shuffle(&mut columns);
        let is_safe = |columns: &[usize], row: usize, placed: usize| {
            (0..placed).all(|r| r == row || !attack((r, columns[r]), (row, columns[row])))
        };
        for row in 0..size {
            // Swap in an unused column, or failing that, trade with an earlier row.
            let is_placed = (0..20 * size).any(|attempt| {
                let other = if attempt < 20 { rng.usize(row..size) } else { rng.usize(..size) };
                columns.swap(row, other);
                let fits = is_safe(&columns, row, row + 1)
                    && (other > row || is_safe(&columns, other, row + 1));
                if !fits {
                    columns.swap(row, other);
                }
                fits
            });
            if !is_placed {
                continue 'restart;
            }
        }
        return columns;
    }
}

/// A solution with up to two of its queens added, removed or moved, in reading order.
pub fn random_board(rng: &mut fastrand::Rng, size: usize) -> Vec<Square> {
    let mut queens = match size {
        2 | 3 => (0..size).map(|row| (row, rng.usize(..size))).collect(),
        _ => squares(&random_solution(rng, size)),
    };
    for _ in 0..rng.usize(..3) {
        let (index, row, column) =
            (rng.usize(..queens.len()), rng.usize(..size), rng.usize(..size));
        match rng.u8(..4) {
            0 => queens.push((row, column)),
            1 if queens.len() > 1 => drop(queens.remove(index)),
            2 => queens[index].1 = column,
            _ => {
                let other = rng.usize(..queens.len());
                (queens[index].1, queens[other].1) = (queens[other].1, queens[index].1);
            }
        }
    }
    queens.sort_unstable();
    queens.dedup();
    queens
}

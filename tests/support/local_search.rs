// A local search, for the examples of `docs/fixtures.md` and for the tests that it can be made to fail.

/// How many queens stand on each line, which a local search updates move by move.
struct Counters {
    size: usize,
    /// The rows, the columns, the diagonals and the anti-diagonals.
    on_line: [Vec<usize>; 4],
}

impl Counters {
    fn new(size: usize) -> Self {
        Self { size, on_line: [(); 4].map(|()| vec![0; 2 * size]) }
    }

    fn through(&mut self, (row, column): (usize, usize)) -> impl Iterator<Item = &mut usize> {
        let lines = [row, column, self.size + row - column, row + column];
        self.on_line.iter_mut().zip(lines).map(|(counters, line)| &mut counters[line])
    }

    fn add(&mut self, queen: (usize, usize)) {
        self.through(queen).for_each(|counter| *counter += 1);
    }

    fn remove(&mut self, queen: (usize, usize)) {
        self.through(queen).for_each(|counter| *counter -= 1);
    }

    fn attacks(&self) -> usize {
        self.on_line.iter().flatten().map(|queens| queens * queens.saturating_sub(1) / 2).sum()
    }
}

/// Swaps columns at random, takes back each swap that adds an attack, and gives up after a while.
fn search(size: usize, seed: u64) -> Option<Vec<usize>> {
    let (mut rng, mut columns) = (fastrand::Rng::with_seed(seed), (0..size).collect::<Vec<_>>());
    let attacks = |columns: &[usize]| {
        let mut counters = Counters::new(size);
        columns.iter().copied().enumerate().for_each(|queen| counters.add(queen));
        counters.attacks()
    };
    for _ in 0..100 {
        let (before, one, other) = (attacks(&columns), rng.usize(..size), rng.usize(..size));
        if before == 0 {
            return Some(columns);
        }
        columns.swap(one, other);
        if attacks(&columns) > before {
            columns.swap(one, other);
        }
    }
    None
}

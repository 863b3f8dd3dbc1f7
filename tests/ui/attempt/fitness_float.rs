use queens_board::testing::{FitnessMeasure, assert_fitness};

fn main() {
    assert_fitness(8, FitnessMeasure::AttackingPairs, |_| 0.5_f64);
}

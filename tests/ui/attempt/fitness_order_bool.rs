use queens_board::testing::{FitnessMeasure, assert_fitness_order};

fn main() {
    assert_fitness_order(8, FitnessMeasure::AttackingPairs, |p| p.columns().map(|_| true));
}

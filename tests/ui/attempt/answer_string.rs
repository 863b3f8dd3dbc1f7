use queens_board::testing::assert_solution;

fn main() {
    assert_solution(1, String::from("Q"));
}

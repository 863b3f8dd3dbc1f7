use queens_board::queens_board;

fn main() {
    let _ = queens_board!["[[1]"];
    let _ = queens_board!["[[1])"];
    let _ = queens_board!["[[[[[[[[[1]]]]]]]]]"];
}

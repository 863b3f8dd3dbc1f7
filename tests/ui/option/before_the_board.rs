use queens_board::queens_board;

fn main() {
    let _ = queens_board![size = 4, squares = [b4, d3, a2, c1]];
}

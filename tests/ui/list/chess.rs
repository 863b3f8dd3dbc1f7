use queens_board::queens_board;

fn main() {
    let _ = queens_board![squares = [b4, d3, a2, b1]];
}

use queens_board::queens_board;

fn main() {
    let _ = queens_board![squares = [b4, d3], size = 4];
    let _ = queens_board![squares = [b4, d3, a2], size = 4];
    let _ = queens_board![squares = [(0, 1)], size = 5];
}

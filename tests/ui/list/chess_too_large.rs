use queens_board::queens_board;

fn main() {
    let _ = queens_board![squares = [a1], size = 27];
}

use queens_board::queens_board;

fn main() {
    let _ = queens_board![columns = solution];
    let _ = queens_board![columns =];
    let _ = queens_board![columns = [0] base = 1];
    let _ = queens_board![columns = [0], base];
}

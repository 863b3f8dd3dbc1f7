use queens_board::queens_board;

fn main() {
    let _ = queens_board![columns = [0], bass = 1];
}

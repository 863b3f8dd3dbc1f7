use queens_board::queens_board;

fn main() {
    let _ = queens_board![[O, 1, O, O], [0, 0, 0, l], [l, 0, 0, 0], [0, 0, 1, O]];
    let _ = queens_board![columns = [1, 3, O, 2]];
}

use queens_board::queens_board;

fn main() {
    let _ = queens_board![
        [1, 0, 0, 0, 0],
        [0, 0, 1, 0, 0],
        [0, 0, 0, 1],
        [0, 1, 0, 0, 0],
    ];
}

use queens_board::queens_board;

fn main() {
    let _ = queens_board![
        [0, 1, 0, 0], # the top row
        [0, 0, 0, 1], # 1
        [1, 0, 0, 0],
        [0, 0, 1, 0],
    ];
}

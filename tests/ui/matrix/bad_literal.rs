use queens_board::queens_board;

fn main() {
    let _ = queens_board![
        [0, 1.0, 0, 0],
        [0, 0, 0, 1foo],
        ['Z', 0, 0, 0],
        [0, 0, 99999999999999999999999999999999999999999, 0],
    ];
}

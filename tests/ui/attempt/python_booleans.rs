use queens_board::queens_board;

fn main() {
    let _ = queens_board![
        [False, False, True, False],
        [True, False, False, False],
        [False, False, False, True],
        [False, True, False, False],
    ];
}

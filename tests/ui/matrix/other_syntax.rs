use queens_board::queens_board;

fn main() {
    let _ = queens_board![matrix![1]];
    let _ = queens_board![size];
    let _ = queens_board![[0], boards::FOUR];
}

use queens_board::queens_board;

fn main() {
    let _ = queens_board![columns = [1, -3, zero, 2]];
    let _ = queens_board![rows = [0.5]];
    let _ = queens_board![squares = [b4, (1, 3)]];
    let _ = queens_board![squares = [(0, 1), (1, 3, 5), {2, 0}]];
}

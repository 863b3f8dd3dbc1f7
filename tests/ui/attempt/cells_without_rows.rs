use queens_board::queens_board;

fn main() {
    let _ = queens_board! {
        . Q . .
        . . . Q
        Q . . .
        . . Q .
    };
    let _ = queens_board![0, 0, 1, 0, 1, 0, 0, 0, 0, 0, 0, 1, 0, 1, 0, 0];
    let _ = queens_board![[0, 0, 1, 0, 1, 0, 0, 0, 0, 0, 0, 1, 0, 1, 0, 0]];
}

use queens_board::queens_board;

fn main() {
    let _ = queens_board![0, 1, 0, 0; 0, 0, 0, 1; 1, 0, 0, 0; 0, 0, 0, 1];
    let _ = queens_board![0, 1, 0, 0; 0, 0, 1; 1, 0, 0, 0; 0, 0, 1, 0];
    let _ = queens_board![0, 1, 0, 0; 0, 0, 0, 1;; 1, 0, 0, 0; 0, 0, 1, 0];
}

use queens_board::queens_board;

fn main() {
    let _ = queens_board![".Q..", "...Q", "Q...", "..Z."];
    let _ = queens_board![".Q..", "...Q", "Q...", "Q..."];
}

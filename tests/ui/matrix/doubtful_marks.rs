use queens_board::queens_board;

fn main() {
    let _ = queens_board!["OXOO", "OOOX", "XOOO", "OOXO"];
}

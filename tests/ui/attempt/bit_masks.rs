use queens_board::queens_board;

fn main() {
    let _ = queens_board![0b0100, 0b0001, 0b1000, 0b0010];
    let _ = queens_board![[0x02, 0x08, 0x01, 0x04]];
}

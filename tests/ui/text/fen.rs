use queens_board::queens_board;

fn main() {
    let _ = queens_board!["0100/0001/1000/0010"];
    let _ = queens_board!["70000/Q/1/1"];
}

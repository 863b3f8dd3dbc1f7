use queens_board::queens_board;

fn main() {
    let _ = queens_board!["Q.\u{7f}\u{202e}QQQQQQQQQQQQQQQQQQQQQQQQQQQQQQQQ . ."];
    let _ = queens_board!["Q\0"];
    let _ = queens_board!["Q\u{8}"];
    let _ = queens_board!["\u{1b}[1mQ"];
}

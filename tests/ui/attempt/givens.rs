use queens_board::queens_puzzle;

fn main() {
    let _ = queens_puzzle![size = 8, givens = [(3, 3), (4, 1)]];
    let _ = queens_puzzle![givens = [(3, 3), (4, 1)], size = 8];
    let _ = queens_puzzle![size = 8, squares = [(3, 3), (4, 1)]];
    let _ = queens_puzzle![size = 8, blocked = [(3, 3), (4, 1)]];
}

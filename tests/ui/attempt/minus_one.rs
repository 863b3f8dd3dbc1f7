use queens_board::queens_puzzle;

fn main() {
    let _ = queens_puzzle![columns = [1, -1, _, _]];
    let _ = queens_puzzle![rows = [None, 0, _, _]];
}

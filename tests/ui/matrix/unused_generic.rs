fn _unused<T>() {
    let _ = queens_board::queens_board![[0]];
}

fn main() {}

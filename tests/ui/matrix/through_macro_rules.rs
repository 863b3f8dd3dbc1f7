macro_rules! board {
    ($([$($cell:expr),*]),*) => { queens_board::queens_board![$([$($cell),*]),*] };
}

fn main() {
    let _ = board![[1, 0], [0, 1]];
}

use queens_board::queens_board;

fn main() {
    let _ = queens_board![[. Q . .], [. . X Q], [Q . . o], [. . Q .]];
}

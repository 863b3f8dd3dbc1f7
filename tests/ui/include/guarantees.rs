use queens_board::include_boards;

fn main() {
    let _ = include_boards!("boards/placeholder.txt", columns);
    let _ = include_boards!("boards/in_a_title.txt", columns);
    let _ = include_boards!("boards/more_items.txt", columns);
    let _ = include_boards!("boards/dots.txt", columns);
    let _ = include_boards!("boards/stray_list.txt", columns);
    let _ = include_boards!("boards/corner.txt", squares);
    let _ = include_boards!("boards/hash.txt", columns);
}

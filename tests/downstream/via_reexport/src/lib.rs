//! Has the macros only through another crate.

#[test]
fn reexported_macros_work() {
    let file = reexport::include_board!("../../../../docs/boards/four.txt");
    assert_eq!(file, reexport::board![columns = [1, 3, 0, 2]]);
    assert_eq!(reexport::include_boards!("../../../../docs/boards/four.txt"), [file]);
    assert_eq!(reexport::include_puzzles!("../../../../docs/boards/four.txt")[0].solution(), file);
}

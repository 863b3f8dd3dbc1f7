use queens_board::{invalid_board, queens_board};

fn main() {
    let _ = queens_board![[. . D .], [D . . .], [. . . D], [. D . .]];
    let _ = queens_board!["..D.", "D...", "...D", ".D.."];
    let _ = invalid_board![['@', '.'], ['.', '@']];
    let _ = queens_board!["2D1/D3/3D/1D2"];

    // The advice, followed.
    let _ = queens_board![[. . D .], [D . . .], [. . . D], [. D . .], queen = 'D'];
    let _ = queens_board!["..D.", "D...", "...D", ".D..", queen = 'D'];
    let _ = invalid_board![['@', '.'], ['.', '@'], queen = '@'];
    let _ = queens_board!["2D1/D3/3D/1D2", queen = 'D'];

    // One stray mark is no queen.
    let _ = queens_board!["..D.", "Q...", "...Q", ".Q.."];
}

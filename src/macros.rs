//! The macros. Each hands `$crate` to its procedural half, so that the expansion finds this
//! crate under any name.

/// Checks a board at compile time, and gives a constant [`ValidBoard<N>`](crate::ValidBoard).
///
/// ```
/// use queens_board::queens_board;
///
/// let board = queens_board![[0, 1, 0, 0], [0, 0, 0, 1], [1, 0, 0, 0], [0, 0, 1, 0]];
///
/// assert_eq!(board, queens_board![[. Q . .], [. . . Q], [Q . . .], [. . Q .]]);
/// assert_eq!(board, queens_board![".Q..", "...Q", "Q...", "..Q."]);
/// assert_eq!(board, queens_board![columns = [1, 3, 0, 2]]);
/// assert_eq!(board, queens_board![rows = [3, 1, 4, 2], base = 1]);
/// assert_eq!(board, queens_board![squares = [(0, 1), (1, 3), (2, 0), (3, 2)]]);
/// assert_eq!(board, queens_board![squares = [b4, d3, a2, c1]]);
/// assert_eq!(board, queens_board!["1Q2/3Q/Q3/2Q1"]);
/// ```
///
/// A wrong board does not compile. The error underlines each mistake, and for a board up to size
/// 32 gives the shortest fix, if that takes three queens or fewer.
///
/// ```compile_fail
/// queens_board::queens_board![columns = [0, 1, 2, 3]];
/// ```
///
/// # Grammar
///
/// ```text
/// input  = board ("," option)*
/// board  = row ("," row)*                   with or without outer brackets
///        | cell,* (";" cell,*)*             as nalgebra writes a matrix
///        | "columns" "=" "[" entry,* "]"    the column of each row's queen
///        | "rows" "=" "[" entry,* "]"       the row of each column's queen
///        | "squares" "=" "[" square,* "]"   in any order
///        | STRING                           a drawing, a FEN, chess names or a stored board
/// row    = "[" cell,* "]" | "[" cell* "]" | STRING
/// cell   = 1 | true | Q | 0 | false | . | _ | CHAR | STRING
/// entry  = INTEGER | _                      `_` for no queen
/// square = "(" row "," column ")" | chess name, with rank 1 at the bottom
/// option = "base" "=" (0 | 1)               for lists of numbers: what they count from; default 0
///        | "size" "=" INTEGER               for `squares`: the size; default their number
///                                           for one STRING: the size that it must have
///        | "queen" "=" CHAR                 for cells: one more queen mark
/// ```
///
/// Trailing commas and comments are allowed, and `:` for `=`. Brackets may follow `&` or `vec!`,
/// and `[0; 4]` repeats a cell or a row, up to 64 times. The size is 1 to 65,535.
///
/// rustfmt folds a small board onto one line, but leaves `queens_board! { … }` as it is written.
///
/// A macro call is not a pattern. To `match` on a board, name it as a constant.
#[macro_export]
macro_rules! queens_board {
    ($($input:tt)*) => { $crate::__private::expand! { $crate queens_board $($input)* } };
}

/// Reads a board from a file at compile time, and checks it as [`queens_board!`] does.
///
/// The path is relative to the source file that it is written in. Editing the file rebuilds the
/// crate.
///
/// ```
/// # use queens_board::{ValidBoard, include_board};
/// const FOUR: ValidBoard<4> = include_board!("../docs/boards/four.txt", strict);
///
/// assert_eq!(FOUR.columns(), [1, 3, 0, 2]);
/// ```
///
/// The file holds one board. Use `strict` for a file that people write: it is N lines of N marks,
/// `Q` or `.`, with `//` before a comment, and anything else is an error.
///
/// Without `strict`, a lenient reader works out the layout of another program's output: a grid, a
/// JSON, YAML, Python or numpy matrix, CSV, quoted row strings, a box drawing, FEN, chess names, or
/// a list that an option declares. The manual's `docs/lenient.md` has its rules.
///
/// The file is UTF-8, or UTF-16 with a byte-order mark, and at most 16 MiB.
///
/// # Grammar
///
/// ```text
/// input  = path ("," option)*
/// path   = STRING | concat!(path,*) | env!(STRING) | stringify!(TOKEN)
/// option = "strict"                         the exact format; not with `squares`
///        | "columns" | "rows" | "squares"   what a bare list holds
///        | "base" "=" (0 | 1)               what it counts from; default 0
///        | "size" "=" INTEGER               the size that the board must have
///        | "queen" "=" CHAR                 for cells: one more queen mark
/// ```
#[macro_export]
macro_rules! include_board {
    ($($input:tt)*) => { $crate::__private::expand! { $crate include_board $($input)* } };
}

/// Reads every board of a file at compile time, and gives them in order as a
/// `&'static [DynBoard]`. Needs the `alloc` feature, but allocates nothing.
///
/// ```
/// use queens_board::{DynBoard, include_boards};
///
/// static LEVELS: &[DynBoard] = include_boards!("../docs/boards/pack.txt", strict);
/// const ALL: &[DynBoard] = include_boards!("../docs/boards/solutions.txt", columns, base = 1);
///
/// assert_eq!(LEVELS[1].size(), 5);
/// assert_eq!(ALL[0].columns(), [1, 3, 0, 2]);
/// ```
///
/// The file is read as by [`include_board!`], and sizes may be mixed. A wrong, garbled or cut-off
/// board fails the build, as does a file with none. A file holds at most 100,000.
///
/// With `strict, titled` it gives a `&'static [(&'static str, DynBoard)]`. Each board must then
/// have a title: one comment on the line just above it, without its slashes and outer spaces.
///
/// ```
/// # use queens_board::include_boards;
/// for (title, board) in include_boards!("../docs/boards/pack.txt", strict, titled) {
///     assert!(board.size() >= 4, "{title}");
/// }
/// ```
///
/// # Grammar
///
/// ```text
/// input  = path ("," option)*    the path and options of `include_board!`, and
/// option = "titled"              a title beside each board; only with `strict`
/// ```
#[cfg_attr(docsrs, doc(cfg(feature = "alloc")))]
#[macro_export]
macro_rules! include_boards {
    ($($input:tt)*) => {
        $crate::__private::expand_with_alloc! { $crate include_boards $($input)* }
    };
}

/// Stands in for the macros whose types are missing without the `alloc` feature.
#[cfg(not(feature = "alloc"))]
#[doc(hidden)]
#[macro_export]
macro_rules! __needs_alloc {
    ($krate:tt include_boards $($input:tt)*) => {
        $crate::__private::compile_error!(
            "`include_boards!` needs the `alloc` feature of queens-board\n\
             help: turn it on in Cargo.toml, or give each board a file of its own and read it with \
             `include_board!`"
        )
    };
    ($krate:tt include_puzzles $($input:tt)*) => {
        $crate::__private::compile_error!(
            "`include_puzzles!` needs the `alloc` feature of queens-board\n\
             help: turn it on in Cargo.toml, or write each puzzle with `queens_puzzle!`"
        )
    };
}

/// Proves at compile time that a board is wrong, and gives it as a plain `[[u8; N]; N]`.
///
/// With `breaks`, the board must break those rules and no others, so that a test which uses it
/// cannot pass for the wrong reason.
///
/// ```
/// use queens_board::{invalid_board, is_valid};
///
/// const DIAGONAL: [[u8; 4]; 4] = invalid_board![columns = [0, 1, 2, 3], breaks = diagonal];
///
/// assert!(!is_valid(&DIAGONAL));
/// assert_eq!(invalid_board!["QQ", "..", breaks = [row, empty_row]], [[1, 1], [0, 0]]);
/// ```
///
/// # Grammar
///
/// ```text
/// input  = board ("," option)*    the boards and options of `queens_board!`, and
/// option = "breaks" "=" (rule | "[" rule,* "]")
/// rule   = "row" | "column" | "diagonal" | "anti_diagonal" | "empty_row"
/// ```
///
/// The size is 1 to 1,024.
#[macro_export]
macro_rules! invalid_board {
    ($($input:tt)*) => { $crate::__private::expand! { $crate invalid_board $($input)* } };
}

/// Gives every solution of a size as a constant array, in order of their columns.
///
/// ```
/// use queens_board::{ValidBoard, all_boards};
///
/// const ALL: [ValidBoard<8>; 92] = all_boards![8];
///
/// assert_eq!(ALL[0].columns(), [0, 4, 7, 5, 2, 6, 1, 3]);
/// assert_eq!(all_boards![8, distinct].len(), 12);
/// ```
///
/// Using the array by value copies it to the stack. At size 11 that trips clippy's
/// `large_stack_arrays`, and at size 12 it overflows a test thread's stack. Borrow it in a
/// `static`:
///
/// ```
/// # use queens_board::{ValidBoard, all_boards};
/// static ALL: &[ValidBoard<11>] = &all_boards![11];
///
/// for board in ALL {
///     assert_eq!(board.size(), 11);
/// }
/// ```
///
/// # Grammar
///
/// ```text
/// input = INTEGER ("," "distinct")?
/// ```
///
/// `distinct` keeps only the smallest board of each symmetry class. The size is at most 12; past
/// that, use [`ValidBoard::all`](crate::ValidBoard::all).
#[macro_export]
macro_rules! all_boards {
    ($($input:tt)*) => { $crate::__private::expand! { $crate all_boards $($input)* } };
}

/// Proves at compile time that a board with given queens and blocked squares has a solution, and
/// gives a constant [`Puzzle<N>`](crate::Puzzle).
///
/// With `solutions`, it must have exactly that many. If it has more, the error draws two and
/// suggests a queen to give.
///
/// ```
/// use queens_board::{Puzzle, queens_puzzle};
///
/// const NAUCK: Puzzle<8> = queens_puzzle![squares = [b4, d5], size = 8, solutions = 2];
/// const UNIQUE: Puzzle<4> = queens_puzzle![squares = [], size = 4, blocked = [c4], solutions = 1];
///
/// assert_eq!(UNIQUE.solution().columns(), [1, 3, 0, 2]);
/// assert_eq!(UNIQUE, queens_puzzle!["..%.", "....", "....", "...."]);
/// assert_eq!(UNIQUE, queens_puzzle!["..#.", "....", "....", "....", blocked = '#']);
/// ```
///
/// # Grammar
///
/// ```text
/// input  = board ("," option)*               the boards and options of `queens_board!`, and
/// option = "blocked" "=" "[" square,* "]"    squares that no queen may take
///        | "blocked" "=" CHAR                for cells: one more mark for those, besides `%`
///        | "solutions" "=" INTEGER
/// ```
///
/// A `#`, `X`, `*` or `O` that could be a blocked square is an error until `blocked` or `queen`
/// names it.
///
/// The size is 1 to 64. The search stops after 100,000,000 steps, and the error then says that the
/// puzzle is undecided.
#[macro_export]
macro_rules! queens_puzzle {
    ($($input:tt)*) => { $crate::__private::expand! { $crate queens_puzzle $($input)* } };
}

/// Reads every puzzle of a file at compile time, proves each as [`queens_puzzle!`] does, and gives
/// them in order as a `&'static [DynPuzzle]`. Needs the `alloc` feature, but allocates nothing.
///
/// ```
/// use queens_board::{DynPuzzle, include_puzzles};
///
/// static LEVELS: &[DynPuzzle] =
///     include_puzzles!("../docs/boards/levels.txt", strict, solutions = 1);
///
/// assert_eq!(LEVELS[0].size(), 4);
/// assert!(LEVELS.iter().all(|level| level.solutions().count() == 1));
/// ```
///
/// The file is read as by [`include_boards!`], and sizes may be mixed. An error names the level by
/// its number, title and line. With `strict, titled`, each entry is a `(&str, DynPuzzle)`.
///
/// # Grammar
///
/// ```text
/// input  = path ("," option)*         the path and options of `include_boards!`, and
/// option = "blocked" "=" CHAR         one more mark for a blocked square, besides `%`
///        | "solutions" "=" INTEGER    how many each puzzle must have
/// ```
///
/// The searches for one file stop after 500,000,000 steps in all.
#[cfg_attr(docsrs, doc(cfg(feature = "alloc")))]
#[macro_export]
macro_rules! include_puzzles {
    ($($input:tt)*) => {
        $crate::__private::expand_with_alloc! { $crate include_puzzles $($input)* }
    };
}

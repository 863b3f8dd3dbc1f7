//! Boards, puzzles of given queens, and the first five macros.

mod functions;
mod macros;
mod text;

//! Every macro that needs no allocator, under another crate name and with no standard library.

#![no_std]

use chess::{Puzzle, ValidBoard};

pub static BOARD: ValidBoard<4> = chess::queens_board!["1Q2/3Q/Q3/2Q1"];
pub static FILE: ValidBoard<4> = chess::include_board!("../../../../docs/boards/four.txt");
pub static WRONG: [[u8; 2]; 2] = chess::invalid_board![columns = [0, 1], breaks = diagonal];
pub static ALL: [ValidBoard<8>; 92] = chess::all_boards![8];
pub static PUZZLE: Puzzle<8> = chess::queens_puzzle![squares = [b4, d5], size = 8, blocked = [a1]];

#[must_use]
pub fn searches() -> usize {
    ValidBoard::<8>::all().count() + PUZZLE.solutions().count() + BOARD.near_misses().count()
}

#[must_use]
pub fn level(seed: u64) -> Option<Puzzle<8>> {
    Puzzle::random_with_givens(seed).or_else(|| Puzzle::random_with_blocked(seed))
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    loop {
        core::hint::spin_loop();
    }
}

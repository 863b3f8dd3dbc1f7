//! The default features do not link the standard library. If they did, its panic handler would
//! clash with this one.

#![no_std]

use queens_board::{DynPuzzle, testing};

pub fn check(level: &DynPuzzle) {
    testing::assert_count(level, 1);
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    loop {
        core::hint::spin_loop();
    }
}

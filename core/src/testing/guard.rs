//! Calling the code under test, so that a panic in it can be reported with its board.

use alloc::string::String;

/// The answer of the code under test, `None` if it cannot be asked, or what its panic said.
pub(super) type Reply<T> = Result<Option<T>, String>;

/// Catches a panic. The panic hook has already printed where it came from.
#[cfg(feature = "std")]
pub(super) fn ask<T>(closure: impl FnOnce() -> Option<T>) -> Reply<T> {
    use alloc::format;
    use std::panic::{AssertUnwindSafe, catch_unwind};

    use crate::diagnostic::excerpt::escaped;

    /// How much of a panic's message is repeated.
    const MAX_CHARACTERS: usize = 200;

    // The assertion fails after any panic, so a closure left in a bad state cannot earn a pass.
    catch_unwind(AssertUnwindSafe(closure)).map_err(|payload| {
        let formatted = payload.downcast_ref::<String>().map(String::as_str);
        match formatted.or(payload.downcast_ref::<&str>().copied()) {
            Some(message) => format!("panicked: {}", escaped(message, MAX_CHARACTERS)),
            None => "panicked".into(),
        }
    })
}

/// Only the standard library can catch a panic, so without it one passes straight through.
#[cfg(not(feature = "std"))]
#[expect(clippy::unnecessary_wraps, reason = "it can fail with the `std` feature")]
pub(super) fn ask<T>(closure: impl FnOnce() -> Option<T>) -> Reply<T> {
    Ok(closure())
}

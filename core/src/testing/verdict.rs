//! What the closure of an assertion may give.

use super::answer::widen;

/// What code says of a board or of a move: a `bool`, or an `Option<bool>` in which `None` means
/// that it cannot be asked.
///
/// The trait is sealed, and is there to be named in bounds.
#[diagnostic::on_unimplemented(
    message = "the closure must give `bool` or `Option<bool>`, not `{Self}`",
    note = "for a `Result`, add `.is_ok()`"
)]
pub trait Verdict: Sealed {}
impl Verdict for bool {}
impl Verdict for Option<bool> {}

pub trait Sealed: Into<Option<bool>> {}
impl Sealed for bool {}
impl Sealed for Option<bool> {}

/// What code says of the attacks on a board, for [`assert_conflicts`](super::assert_conflicts).
///
/// It is a `bool` for whether there is any attack, an integer of any type for the number of
/// attacking pairs, or an `Option` of either in which `None` means that it cannot be asked. The
/// trait is sealed, and is there to be named in bounds.
#[diagnostic::on_unimplemented(
    message = "the closure must give a `bool`, an integer, or an `Option` of either, not `{Self}`",
    note = "for a list of attacks, add `.len()`"
)]
pub trait ConflictVerdict {
    /// Not public API. No other crate can name the result, which seals the trait.
    #[doc(hidden)]
    fn into_claim(self) -> Option<Claim>;
}

/// The score that code gives a board, for [`assert_fitness`](super::assert_fitness).
///
/// It is an integer of any type, or an `Option` of one in which `None` means that the code cannot
/// be asked. The trait is sealed, and is there to be named in bounds.
#[diagnostic::on_unimplemented(
    message = "the closure must give an integer, or an `Option` of one, not `{Self}`",
    note = "for a `bool`, use `assert_conflicts`",
    note = "for a float, work back to the count that it was made from, and round that to an integer"
)]
pub trait FitnessVerdict {
    /// Not public API. No other crate can name the result, which seals the trait.
    #[doc(hidden)]
    fn into_score(self) -> Option<Claim>;
}

/// What code says of the attacks on a board, whatever its type was.
#[derive(Clone, Copy)]
pub enum Claim {
    HasAttack(bool),
    Score(i128),
}

macro_rules! verdicts {
    ($verdict:ident::$method:ident, $claim:ident($convert:path): $($answer:ty)*) => {$(
        #[diagnostic::do_not_recommend]
        impl $verdict for $answer {
            #[inline]
            fn $method(self) -> Option<Claim> {
                Some(Claim::$claim($convert(self)))
            }
        }

        #[diagnostic::do_not_recommend]
        impl $verdict for Option<$answer> {
            #[inline]
            fn $method(self) -> Option<Claim> {
                self?.$method()
            }
        }
    )*};
}

verdicts!(ConflictVerdict::into_claim, HasAttack(bool::from): bool);
verdicts!(ConflictVerdict::into_claim, Score(widen): u8 u16 u32 u64 u128 usize i8 i16 i32 i64 i128 isize);
verdicts!(FitnessVerdict::into_score, Score(widen): u8 u16 u32 u64 u128 usize i8 i16 i32 i64 i128 isize);

//! What the closure of an assertion may give.

use core::fmt::{self, Display, Formatter};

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
    note = "for a list of attacks, add `.len()`",
    note = "for a float, use `assert_fitness_order`, and with it `assert_validator(8, |p| \
            p.columns().map(|c| score(&c) == GOAL))`, where `GOAL` is the score at which your \
            program stops"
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
    note = "for a float, use `assert_fitness_order`, and with it `assert_validator(8, |p| \
            p.columns().map(|c| score(&c) == GOAL))`, where `GOAL` is the score at which your \
            program stops"
)]
pub trait FitnessVerdict {
    /// Not public API. No other crate can name the result, which seals the trait.
    #[doc(hidden)]
    fn into_score(self) -> Option<Claim>;
}

/// A score on any scale, for [`assert_fitness_order`](super::assert_fitness_order).
///
/// It is an integer or a float of any type, or an `Option` of one in which `None` means that the
/// code cannot be asked. The trait is sealed, and is there to be named in bounds.
#[diagnostic::on_unimplemented(
    message = "the closure must give an integer, a float, or an `Option` of either, not `{Self}`",
    note = "for a `bool`, use `assert_conflicts`"
)]
pub trait FitnessOrderVerdict {
    /// Not public API. No other crate can name the result, which seals the trait.
    #[doc(hidden)]
    fn into_ordered_claim(self) -> Option<Claim>;
}

#[diagnostic::do_not_recommend]
impl<F: FitnessVerdict> FitnessOrderVerdict for F {
    fn into_ordered_claim(self) -> Option<Claim> {
        self.into_score()
    }
}

/// What code says of the attacks on a board. No number is rounded on its way here.
///
/// A closure gives only one type, so the derived order is that of its numbers. The only different
/// variants that meet are `Negative` and `NonNegative`, which are declared in that order.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Claim {
    HasAttack(bool),
    Negative(i128),
    NonNegative(u128),
    F32(f32),
    F64(f64),
}

impl Claim {
    pub(super) fn integer(number: impl Copy + TryInto<u128> + TryInto<i128>) -> Self {
        number.try_into().map_or_else(|_| Self::Negative(widen(number)), Self::NonNegative)
    }

    #[inline]
    pub(super) fn is_nan(self) -> bool {
        self.partial_cmp(&self).is_none()
    }
}

impl Display for Claim {
    #[inline]
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::HasAttack(has_attack) => write!(f, "`{has_attack}`"),
            Self::Negative(score) => write!(f, "{score}"),
            Self::NonNegative(score) => write!(f, "{score}"),
            // `Display` would write out all the zeros of `1e300`.
            Self::F32(score) => write!(f, "{score:?}"),
            Self::F64(score) => write!(f, "{score:?}"),
        }
    }
}

macro_rules! verdicts {
    ($verdict:ident::$method:ident, $claim:ident: $($answer:ty)*) => {$(
        #[diagnostic::do_not_recommend]
        impl $verdict for $answer {
            #[inline]
            fn $method(self) -> Option<Claim> {
                Some(Claim::$claim(self))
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

verdicts!(ConflictVerdict::into_claim, HasAttack: bool);
verdicts!(ConflictVerdict::into_claim, integer: u8 u16 u32 u64 u128 usize i8 i16 i32 i64 i128 isize);
verdicts!(FitnessVerdict::into_score, integer: u8 u16 u32 u64 u128 usize i8 i16 i32 i64 i128 isize);
verdicts!(FitnessOrderVerdict::into_ordered_claim, F32: f32);
verdicts!(FitnessOrderVerdict::into_ordered_claim, F64: f64);

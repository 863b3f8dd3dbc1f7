//! Checking a count of solutions against the published one, or a puzzle's.

use alloc::{format, string::String};

use super::{answer::widen, cause, problem::Goal};
use crate::puzzle::{
    constraints::Constraints,
    counting::{Budget, End, SolutionCount},
};

/// The number of solutions of each size from 0. Sequence A000170 of the OEIS.
const SOLUTIONS: [u64; 28] = [
    1,
    1,
    0,
    0,
    2,
    10,
    4,
    40,
    92,
    352,
    724,
    2_680,
    14_200,
    73_712,
    365_596,
    2_279_184,
    14_772_512,
    95_815_104,
    666_090_624,
    4_968_057_848,
    39_029_188_884,
    314_666_222_712,
    2_691_008_701_644,
    24_233_937_684_440,
    227_514_171_973_736,
    2_207_893_435_808_352,
    22_317_699_616_364_044,
    234_907_967_154_122_528,
];

/// The same, with rotations and reflections counted as one. Sequence A002562, after size 0.
const UP_TO_SYMMETRY: [u64; 28] = [
    1,
    1,
    0,
    0,
    1,
    2,
    1,
    6,
    12,
    46,
    92,
    341,
    1_787,
    9_233,
    45_752,
    285_053,
    1_846_955,
    11_977_939,
    83_263_591,
    621_012_754,
    4_878_666_808,
    39_333_324_973,
    336_376_244_042,
    3_029_242_658_210,
    28_439_272_956_934,
    275_986_683_743_434,
    2_789_712_466_510_289,
    29_363_495_934_315_694,
];

/// A puzzle's solutions are counted at least this far, to give the true number in a failure.
const MIN_COUNTED: usize = 10_000;

#[inline]
pub(super) fn check(goal: &Goal, claimed: i128) -> Result<(), String> {
    let (expected, up_to_symmetry) = if goal.is_puzzle() {
        (count_puzzle(goal, claimed)?, None)
    } else {
        let Some(&published) = SOLUTIONS.get(goal.size) else {
            return Err(format!(
                "size {} has no published count; the limit is size {}",
                goal.size,
                SOLUTIONS.len() - 1
            ));
        };
        (published.into(), Some(UP_TO_SYMMETRY[goal.size].into()))
    };
    if claimed == expected {
        return Ok(());
    }

    let is_overflow = expected > i32::MAX.into()
        && (claimed.wrapping_sub(expected) % (1 << 32) == 0 && claimed < expected
            || [i32::MAX.into(), u32::MAX.into()].contains(&claimed));
    let is_permutations = !goal.is_puzzle() && claimed == (1..=widen(goal.size)).product();
    let helps = [
        (claimed == 1 && expected > 1, cause::STOPS_EARLY),
        (
            up_to_symmetry == Some(claimed),
            "\nhelp: if the search takes a solution's rotations and reflections as one, which \
             gives this count, count each of them",
        ),
        (
            expected % 2 == 0 && claimed == expected / 2,
            "\nhelp: if the search covers half of the first row, which gives half the count, add \
             the mirror images, but count the middle column of an odd size once",
        ),
        (is_overflow, "\nhelp: that is the count after a 32-bit overflow; count in a `u64`"),
        (
            is_permutations && claimed > 1,
            "\nhelp: if the search ignores the diagonals, which gives the number of permutations, \
             check them too",
        ),
    ];
    let noun = if expected == 1 { "solution" } else { "solutions" };
    let mut report = format!("{} has {expected} {noun}, but the count is {claimed}", goal.name());
    report.extend(helps.into_iter().filter_map(|(applies, help)| applies.then_some(help)));
    if let Some(sum) = sum_of_calls(goal, claimed, expected) {
        report += &cause::left_over(
            &format!("that is {sum}"),
            "see whether it overlooks an attack, or counts a mirror image twice",
        );
    } else if claimed > expected && !is_permutations {
        report += &match claimed.checked_rem(expected) {
            Some(0) => cause::multiple(goal, claimed / expected),
            _ => cause::OVERLOOKS_AN_ATTACK.into(),
        };
    }
    Err(report)
}

/// How a count that is too high could have been added to those of earlier calls.
#[inline]
fn sum_of_calls(goal: &Goal, claimed: i128, expected: i128) -> Option<String> {
    let surplus = u64::try_from(claimed.checked_sub(expected)?).ok()?;
    let smaller = if goal.is_puzzle() { &[] } else { &SOLUTIONS[..goal.size] };
    // Alone, size 1 would explain every count that is one too high. So it is named only as part of
    // a loop over all the sizes from there on.
    if let Some(size) = smaller.iter().rposition(|&count| count == surplus && count > 1) {
        return Some(format!("the right count plus that of size {size}"));
    }
    // A loop from size 0 that kept its count would already have failed at size 1.
    let starts = usize::from(goal.size > 1)..smaller.len();
    let first = starts.rev().find(|&size| smaller[size..].iter().sum::<u64>() == surplus)?;
    Some(format!("the sum of the counts for the sizes {first} to {}", goal.size))
}

/// Searches within the usual bound, and no further than it takes to judge the claim.
#[inline]
fn count_puzzle(goal: &Goal, claimed: i128) -> Result<i128, String> {
    let constraints = Constraints::of_squares(goal.size, goal.givens.clone(), goal.blocked.clone())
        .map_err(|violation| format!("{violation}"))?;
    // Count past twice the claim, to recognise a claim that is half the true count.
    let enough = usize::try_from(claimed).map_or(0, |claimed| claimed.saturating_mul(2));
    let wanted = enough.saturating_add(MIN_COUNTED);
    let SolutionCount { count, end, .. } =
        SolutionCount::new(&constraints, wanted, &mut Budget::default());
    match end {
        End::Exhausted => Ok(widen(count)),
        End::OutOfSteps(bound) if claimed >= widen(count) => Err(format!(
            "the count cannot be checked: {}, with {count} solutions found\n\
             help: give more queens, or block more squares",
            bound.message()
        )),
        _ => Err(format!("the puzzle has at least {count} solutions, but the count is {claimed}")),
    }
}

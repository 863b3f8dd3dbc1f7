//! Trying a function that looks for attacks or counts them, and naming the pattern in its mistakes.

use alloc::{format, string::String, vec, vec::Vec};

use super::{
    answer::widen,
    domain::Domain,
    guard::Reply,
    measure::{Counts, FitnessMeasure},
    problem::Goal,
    report, sample,
    trials::Trials,
    verdict::Claim,
};
use crate::{
    board::placement::Placement,
    check::line::Direction,
    search::{construct::has_solution, random::Rng},
};

/// A cropped drawing shows this many of the attacked queens, so that it fits the screen.
const MAX_IN_FOCUS: usize = 3;

#[inline]
pub(super) fn check(
    size: usize,
    measure: FitnessMeasure,
    function: &mut dyn FnMut(&Placement) -> Reply<Claim>,
) -> Result<(), String> {
    let goal = Goal::of_size(size)?;
    let mut answers = Vec::new();
    for board in boards(size) {
        let claim = function(&board)
            .map_err(|panic| report::panic_on(&board, &format!("the function {panic}"), &goal))?;
        answers.extend(claim.map(|claim| Answered { counts: Counts::of(&board), board, claim }));
    }
    let outcome = Outcome { size, measure, answers };
    let mistakes = outcome.mistakes();
    let Some(&smallest) = mistakes.iter().min_by_key(|one| (one.counts.pairs, one.counts.queens))
    else {
        return outcome.was_asked(Domain::Any);
    };

    let share = report::share(mistakes.len(), outcome.answers.len(), "board");
    let mut lines =
        vec![format!("at size {size}, the function gives an unexpected answer for {share}")];
    let (example, overlooked) = outcome.overlooked().unwrap_or((smallest, Vec::new()));
    lines.extend(overlooked);
    lines.push(format!(
        "\n{}{}",
        example.describe(measure, &goal),
        report::fixture(&example.board)
    ));
    lines.extend(outcome.help(example.claim));
    Err(lines.join("\n"))
}

/// A validator's boards, and boards of just two queens.
#[inline]
fn boards(size: usize) -> Vec<Placement> {
    let pairs = sample::pairs(size, &mut Rng(0)).into_iter();
    let mut boards: Vec<_> =
        pairs.map(|(first, second)| Placement { size, queens: vec![first, second] }).collect();
    boards.extend(Trials::new(size).into_boards());
    // Leave out the fullest boards. Their count could overflow a narrow integer that is enough for
    // real use.
    boards.retain(|board| board.queens.len() <= 2 * size.max(8));
    boards
}

struct Answered {
    board: Placement,
    claim: Claim,
    counts: Counts,
}

impl Answered {
    #[inline]
    fn fits(&self, measure: FitnessMeasure) -> bool {
        self.would_fit(measure, &self.counts)
    }

    /// Whether the answer is right for a board with these counts.
    #[inline]
    fn would_fit(&self, measure: FitnessMeasure, counts: &Counts) -> bool {
        match self.claim {
            Claim::HasAttack(has_attack) => has_attack == (counts.pairs > 0),
            Claim::Score(score) => score == widen(measure.of(counts)),
        }
    }

    /// The answer and the truth in words, and the board with `Q` for each attacked queen.
    #[inline]
    fn describe(&self, measure: FitnessMeasure, goal: &Goal) -> String {
        let given = match self.claim {
            Claim::HasAttack(has_attack) => format!("`{has_attack}`"),
            Claim::Score(score) => format!("{score}"),
        };
        let words =
            format!("it gives {given} for this, which has {}", measure.describe(&self.counts));
        let (board, picture) = (&self.board, goal.picture(&self.board));
        let mut attacks = board.attacks();
        let drawing = match (attacks.next(), attacks.next()) {
            (None, _) => return format!("{words}\n{}", goal.draw(board)),
            (Some((first, second)), None) => picture.attack(first, second),
            (Some((first, second)), Some((third, fourth))) => {
                let mut focus = vec![first, second, third, fourth];
                focus.sort_unstable();
                focus.dedup();
                picture.draw(&focus[..MAX_IN_FOCUS], &|(row, column)| {
                    let mark = || if board.is_attacked(row, column) { 'Q' } else { 'q' };
                    board.has_queen(row, column).then(mark)
                })
            }
        };
        format!("{words}; `Q` marks the attacked queens\n{drawing}")
    }
}

/// Every answer that a function gave, and the measure that they should fit.
struct Outcome {
    size: usize,
    measure: FitnessMeasure,
    answers: Vec<Answered>,
}

impl Outcome {
    #[inline]
    fn mistakes(&self) -> Vec<&Answered> {
        self.answers.iter().filter(|answer| !answer.fits(self.measure)).collect()
    }

    #[inline]
    fn within(&self, domain: Domain) -> impl Iterator<Item = &Answered> {
        self.answers.iter().filter(move |answer| domain.has(self.size, &answer.counts))
    }

    /// Fails unless the function answered for a board with an attack, and for one without.
    #[inline]
    fn was_asked(&self, domain: Domain) -> Result<(), String> {
        let size = self.size;
        let has_tried =
            |peaceful| self.within(domain).any(|one| (one.counts.pairs == 0) == peaceful);
        // At the sizes 2 and 3, every list of columns has an attack.
        let untried = if has_solution(size) && !has_tried(true) {
            "without"
        } else if size > 1 && !has_tried(false) {
            "with"
        } else {
            return Ok(());
        };
        Err(format!(
            "at size {size}, no board {untried} an attack was tried: the function gave `None` for every one"
        ))
    }

    /// The attacks that the function did not see: an example, and what they have in common.
    ///
    /// Only a board with one attack shows which was overlooked. And only a function that is right
    /// about boards with none is known to score on the expected scale.
    #[inline]
    fn overlooked(&self) -> Option<(&Answered, Vec<String>)> {
        if self.answers.iter().any(|one| one.counts.pairs == 0 && !one.fits(self.measure)) {
            return None;
        }
        let (mut lines, mut all_missed, mut is_partial) = (Vec::new(), Vec::new(), false);
        for direction in Direction::ALL {
            let (mut tried, missed_before) = (0, all_missed.len());
            for answer @ Answered { counts, .. } in &self.answers {
                if counts.pairs == 1 && counts.pairs_along[direction] == 1 {
                    tried += 1;
                    if answer.would_fit(self.measure, &Counts::peaceful(counts.queens)) {
                        all_missed.push(answer);
                    }
                }
            }
            let missed = all_missed.len() - missed_before;
            if missed > 0 {
                let (share, line) =
                    (report::share(missed, tried, "board"), report::line(direction));
                lines.push(format!(
                    "it overlooks the attack on {share} whose only attack is along {line}"
                ));
                is_partial |= missed < tried;
            }
        }
        if is_partial {
            let attacks = all_missed.iter().filter_map(|answer| answer.board.attacks().next());
            lines.extend(report::common_traits(&attacks.collect::<Vec<_>>()));
        }
        Some((all_missed.first()?, lines))
    }

    /// The domain in which most answers fit a measure, and that measure. Of two domains with the
    /// same answers it gives the narrower, since nothing is known of the other's further boards.
    #[inline]
    fn fit(&self) -> Option<(Domain, FitnessMeasure)> {
        let fit_within = |domain| {
            let fits = |&measure: &_| self.within(domain).all(|answer| answer.fits(measure));
            Some((domain, [self.measure].into_iter().chain(FitnessMeasure::ALL).find(fits)?))
        };
        // Skipping boards is no fix if it would leave nothing to judge by.
        let narrower =
            Domain::NARROWER.into_iter().filter(|&domain| self.was_asked(domain).is_ok());
        fit_within(Domain::Any).or_else(|| {
            narrower.filter_map(fit_within).max_by_key(|&(domain, _)| self.within(domain).count())
        })
    }

    /// What to write if the function is right, but was written to answer another question. Each
    /// line says when that is so, since otherwise following it would hide a bug.
    #[inline]
    fn help(&self, claim: Claim) -> Vec<String> {
        let size = self.size;
        let (domain, measure) = match (self.fit(), claim) {
            (Some(fit), _) => fit,
            (None, Claim::HasAttack(_)) if self.mistakes().len() == self.answers.len() => {
                let help = "help: if it is meant to say that there is no attack, put `!` before it";
                return vec![help.into()];
            }
            (None, Claim::HasAttack(_)) => return Vec::new(),
            (None, Claim::Score(_)) => {
                return vec![format!(
                    "help: the answers fit no measure, which is a bug unless the score has a scale of \
                     your own\n\
                     help: in that case convert it to a measure in the closure, or else use this \
                     weaker test, which checks only which boards get the best score\n  \
                     assert_validator({size}, |p| p.columns_as().map(|c| fitness(&c) == BEST))"
                )];
            }
        };
        let (mut lines, boards) = (Vec::new(), domain.name_and_filter());
        if measure != self.measure {
            let on = boards.map(|(name, _)| format!(" on {name}")).unwrap_or_default();
            lines.push(format!(
                "help: the answers fit `FitnessMeasure::{measure:?}`{on}; if the function is meant \
                 to count {}, give that measure to `assert_fitness`",
                measure.meaning()
            ));
        }
        if let Some((name, filter)) = boards {
            lines.push(format!(
                "help: the answers fit only on {name}; if your program can make any other board, fix \
                 the function, and if it cannot, skip those boards\n  |p| {filter}"
            ));
        }
        lines
    }
}

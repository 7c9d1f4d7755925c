//! Decides when HashLife gets a try at a pattern on the plane, and how much it may spend.
//!
//! Tiles take a steady time for each generation. HashLife is about six times slower on chaos, and
//! almost free once the pattern repeats itself. So tiles run first, and show both what the rest would
//! cost them and how much of what they see is new. HashLife is then lent a share of that cost, the
//! larger the less is new, and earns more with each generation that it completes. If it runs out,
//! tiles go on from where it got to, until there is reason to lend it more.
//!
//! Work is counted, not timed, so the choice does not depend on how busy the computer is.

use super::hashlife::Allowance;
use super::novelty::Novelty;
use crate::world::rule::Rule;

/// Other work, in visits to a tile under Life.
const VISITS_PER_FUTURE: f64 = 6.0;
const VISITS_TO_CONVERT_A_TILE: f64 = 20.0;
/// Of what the rest of the run would cost on tiles. It is also the most that a wrong guess wastes.
const LARGEST_SHARE: f64 = 1.0 / 3.0;
/// A pattern that is stored as a tree came from HashLife, or was saved for it.
const NOVELTY_OF_A_TREE: f64 = 0.3;
/// A smaller loan would be used up before HashLife had learnt anything.
const SMALLEST_LOAN: f64 = 12_000.0;
/// What was new longer ago is mostly gone, and HashLife need not learn it.
const GENERATIONS_TO_LEARN: f64 = 1024.0;
/// A guess, for a pattern that has not run on tiles lately.
const VISITS_PER_LEAF: f64 = 0.5;
/// Lending is thrifty where tiles may do nearly as well in no memory: in a run of a second or so, of a small
/// pattern that keeps making something new. Anywhere else, thrift can cost a hundred times the time.
const VISITS_OF_A_SHORT_RUN: f64 = 200e6;
const VISITS_OF_A_SMALL_PATTERN: f64 = 200.0;
const HARDLY_ANY_NOVELTY: f64 = 0.01;
/// All that is then lent: some 12 MB under Life. HashLife gets more only by keeping up with tiles.
const THRIFTY_FUTURES: f64 = 240e3;

/// What depends on the kind of rule.
struct Terms {
    /// In visits under Life.
    cost_of_a_visit: f64,
    /// With less than this share of the tiles new, HashLife is nearly always the faster.
    /// The dearer the rule, the less HashLife's own work matters.
    little_novelty: f64,
    /// What has lately been new to the tiles will be new to HashLife too. A loan must cover it so many times.
    cover: f64,
}

const FOR_COUNTING: Terms = Terms { cost_of_a_visit: 1.0, little_novelty: 0.08, cover: 1.0 };
const FOR_LOOKING_UP: Terms = Terms { cost_of_a_visit: 9.0, little_novelty: 0.2, cover: 2.0 };

pub struct Lender {
    terms: Terms,
    pub novelty: Novelty,
    /// What a generation last cost on tiles.
    visits_per_generation: Option<f64>,
    /// HashLife's last loan, and the work that tiles have done since it was lost.
    lost_loan: f64,
    visits_since: f64,
    thrift: Thrift,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Thrift {
    FuturesLeft(f64),
    /// The last of those were lent and lost, so tiles go on for as long as thrift is called for.
    UsedUp,
    /// The memory has been spent anyway, or the pattern is growing.
    GivenUp,
}

/// What came of a try that did not reach the end.
pub struct Loss {
    pub allowance: Allowance,
    pub futures: u64,
    pub has_pattern_doubled: bool,
}

fn cost_of_converting(leaves: u64) -> f64 {
    leaves as f64 * VISITS_PER_LEAF * VISITS_TO_CONVERT_A_TILE
}

/// For a few generations of a small tree, nothing beats tiles.
pub fn is_too_little_to_leap(leaves: u64, left: u64) -> bool {
    left < 32 && cost_of_converting(leaves) < SMALLEST_LOAN
}

/// `done` and `left` are always in generations.
impl Lender {
    pub fn new(rule: Rule, starts_as_tree: bool) -> Self {
        let terms = if rule.is_counted() { FOR_COUNTING } else { FOR_LOOKING_UP };
        let guess = match starts_as_tree {
            // Everything grows at the speed of light, so a loan is little of what tiles would come to.
            _ if rule.is_counted() && rule.next(false, 1) => terms.little_novelty,
            true => NOVELTY_OF_A_TREE,
            false => 1.0,
        };
        Self {
            novelty: Novelty::guessed(guess, terms.cost_of_a_visit),
            terms,
            visits_per_generation: None,
            lost_loan: 0.0,
            visits_since: 0.0,
            thrift: Thrift::FuturesLeft(THRIFTY_FUTURES),
        }
    }

    pub fn record_visits(&mut self, visits: u64, generations: u64) {
        let cost = visits as f64 * self.terms.cost_of_a_visit;
        self.visits_per_generation = Some(cost / generations as f64);
        self.visits_since += cost;
    }

    /// Whether enough is left for what is new to matter.
    pub fn is_watching(&self, left: u64) -> bool {
        self.visits_left(left).is_some_and(|rest| rest * LARGEST_SHARE >= SMALLEST_LOAN)
    }

    pub fn would_lend(&self, tiles: usize, done: u64, left: u64) -> bool {
        let loan = self.visits_left(left).unwrap_or(0.0) * self.share_to_lend();
        let is_due = match self.thrift {
            Thrift::UsedUp => !self.calls_for_thrift(left),
            _ => loan > 3.0 * self.lost_loan || self.visits_since * self.share_to_lend() > self.lost_loan,
        };
        is_due
            && loan > SMALLEST_LOAN + 2.0 * tiles as f64 * VISITS_TO_CONVERT_A_TILE
            && loan > self.terms.cover * self.lately_spent_on_novelty(done)
    }

    pub fn allowance(&self, leaves: u64, left: u64) -> Allowance {
        let guess = (1.0 + leaves as f64 * VISITS_PER_LEAF) * self.terms.cost_of_a_visit;
        let cost = self.visits_per_generation.unwrap_or(guess);
        let loan =
            (cost * left as f64 * self.share_to_lend()).max(cost_of_converting(leaves)).max(SMALLEST_LOAN);
        let most = match self.thrift {
            Thrift::FuturesLeft(futures) if self.calls_for_thrift(left) => futures,
            _ => f64::INFINITY,
        };
        Allowance { at_first: most.min(loan / VISITS_PER_FUTURE), per_generation: cost / VISITS_PER_FUTURE }
    }

    pub fn record_loss(&mut self, Loss { allowance, futures, has_pattern_doubled }: Loss, left: u64) {
        (self.lost_loan, self.visits_since) = (allowance.at_first * VISITS_PER_FUTURE, 0.0);
        self.thrift = match self.thrift {
            _ if has_pattern_doubled => Thrift::GivenUp,
            Thrift::FuturesLeft(unspent) if unspent > futures as f64 => {
                Thrift::FuturesLeft(unspent - futures as f64)
            }
            Thrift::FuturesLeft(_) if self.calls_for_thrift(left) => Thrift::UsedUp,
            _ => Thrift::GivenUp,
        };
    }

    pub fn wants_memory_back(&self) -> bool {
        self.thrift == Thrift::UsedUp
    }

    fn share_to_lend(&self) -> f64 {
        let little = self.terms.little_novelty;
        LARGEST_SHARE * (little / self.novelty.share().max(little)).powi(2)
    }

    /// What the rest would cost on tiles, going by their last leg.
    fn visits_left(&self, left: u64) -> Option<f64> {
        self.visits_per_generation.map(|cost| cost * left as f64)
    }

    fn lately_spent_on_novelty(&self, done: u64) -> f64 {
        let lately = (GENERATIONS_TO_LEARN / done as f64).min(1.0);
        lately * self.novelty.novel_visits() as f64 * self.terms.cost_of_a_visit
    }

    fn calls_for_thrift(&self, left: u64) -> bool {
        self.visits_left(left).is_some_and(|rest| rest < VISITS_OF_A_SHORT_RUN)
            && self.visits_per_generation.is_some_and(|cost| cost < VISITS_OF_A_SMALL_PATTERN)
            && self.novelty.share() >= HARDLY_ANY_NOVELTY
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const LEFT: u64 = 1_000_000;

    fn for_a_small_pattern() -> Lender {
        let mut lender = Lender::new(Rule::LIFE, true);
        lender.record_visits(120, 1);
        lender
    }

    fn lose(lender: &mut Lender, futures: u64, has_pattern_doubled: bool) {
        let allowance = lender.allowance(100, LEFT);
        lender.record_loss(Loss { allowance, futures, has_pattern_doubled }, LEFT);
    }

    #[test]
    fn thrift_limits_all_the_loans_together_but_not_what_is_earned() {
        let mut lender = for_a_small_pattern();
        assert_eq!(lender.allowance(100, LEFT).at_first, THRIFTY_FUTURES);
        assert!(lender.allowance(100, 10 * LEFT).at_first > 10.0 * THRIFTY_FUTURES);
        lose(&mut lender, 50_000, false);
        let allowance = lender.allowance(100, LEFT);
        assert_eq!((allowance.at_first, allowance.per_generation), (THRIFTY_FUTURES - 50e3, 20.0));
        assert!(!lender.wants_memory_back());
    }

    #[test]
    fn once_thrift_is_used_up_only_a_busier_pattern_gets_another_try() {
        let mut lender = for_a_small_pattern();
        lose(&mut lender, 300_000, false);
        lender.record_visits(120 * LEFT, LEFT);
        assert!(lender.wants_memory_back() && !lender.would_lend(100, LEFT, LEFT));
        lender.record_visits(500, 1);
        assert!(lender.would_lend(100, LEFT, LEFT));
    }

    #[test]
    fn a_growing_pattern_keeps_what_was_learnt_and_is_lent_freely() {
        let mut lender = for_a_small_pattern();
        lose(&mut lender, 300_000, true);
        assert!(!lender.wants_memory_back() && lender.allowance(100, LEFT).at_first > THRIFTY_FUTURES);
    }
}

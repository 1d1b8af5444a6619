//! Limits on a search, the `meter` that keeps them, and the `progress` that it shows.

mod meter;
mod progress;
mod replies;

use core::fmt;
#[cfg(feature = "std")]
use std::time::Duration;

pub(crate) use self::{
    meter::{Halt, Meter, Metered, Slice},
    progress::Leader,
};
pub use self::{progress::Progress, replies::Replies};

pub(crate) const MIB: usize = 1 << 20;

/// What a call that has been stopped may still give to each search that it needs for an answer: a
/// few milliseconds. With half of this, the runners-up of a ranking are clearly worse.
pub(crate) const GLANCE: Budget = Budget::steps(1 << 19);

/// How much work a search may do.
///
/// A node is one position examined. A budget of nodes gives the same result on every machine,
/// though a node takes longer on a board with more open lines.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Budget(Limit);

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Hash)]
enum Limit {
    Nodes(u64),
    Steps(u64),
    #[cfg(feature = "std")]
    Time(Duration),
}

impl Budget {
    /// At most this many nodes.
    #[must_use]
    pub const fn nodes(nodes: u64) -> Self {
        Self(Limit::Nodes(nodes))
    }

    /// About this much time. Needs the `std` feature.
    ///
    /// On `wasm32-unknown-unknown` the standard library has no clock. There a search counts the
    /// work that takes about this long on a desktop computer. For a strict deadline, read the
    /// host's clock in the callback of [`Solver::solve_with`](crate::Solver::solve_with) or
    /// [`Bot::advise_with`](crate::Bot::advise_with).
    #[cfg(feature = "std")]
    #[must_use]
    pub const fn time(time: Duration) -> Self {
        if cfg!(all(target_family = "wasm", target_os = "unknown")) {
            Self::work_of(time)
        } else {
            Self(Limit::Time(time))
        }
    }

    /// No limit. On a large open board a search will not end in practice.
    #[must_use]
    pub const fn unlimited() -> Self {
        Self::nodes(u64::MAX)
    }

    /// Nodes, each weighted by the work that it takes. A step is a few nanoseconds.
    pub(crate) const fn steps(steps: u64) -> Self {
        Self(Limit::Steps(steps))
    }

    /// This many quarters of it, which may be more than four.
    pub(crate) fn quarters(self, quarters: u32) -> Self {
        let part = |whole: u64| (whole / 4).saturating_mul(quarters.into());
        Self(match self.0 {
            Limit::Nodes(nodes) => Limit::Nodes(part(nodes)),
            Limit::Steps(steps) => Limit::Steps(part(steps)),
            #[cfg(feature = "std")]
            Limit::Time(time) => Limit::Time((time / 4).saturating_mul(quarters)),
        })
    }

    /// Whether it is at least as much as another budget of the same kind.
    pub(crate) fn covers(self, other: Self) -> bool {
        self.0 >= other.0
    }

    /// The same, or a few milliseconds of work if that is more. That solves a small board.
    pub(crate) fn at_least_a_glance(self) -> Self {
        let glance = match self.0 {
            Limit::Nodes(_) => Self::nodes(2_000),
            Limit::Steps(_) => GLANCE,
            #[cfg(feature = "std")]
            Limit::Time(_) => Self(Limit::Time(Duration::from_millis(2))),
        };
        if self.covers(glance) { self } else { glance }
    }

    /// The steps that take a bot about this long as WebAssembly. The solver's are quicker.
    #[cfg(feature = "std")]
    const fn work_of(time: Duration) -> Self {
        const STEP: Duration = Duration::from_nanos(25);
        match time.as_nanos() / STEP.as_nanos() {
            steps if steps < u64::MAX as u128 => Self::steps(steps as u64),
            _ => Self::unlimited(),
        }
    }
}

impl fmt::Debug for Budget {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            Limit::Nodes(u64::MAX) => f.write_str("Budget(unlimited)"),
            Limit::Nodes(nodes) => write!(f, "Budget({nodes} nodes)"),
            Limit::Steps(steps) => write!(f, "Budget({steps} steps)"),
            #[cfg(feature = "std")]
            Limit::Time(time) => write!(f, "Budget({time:?})"),
        }
    }
}

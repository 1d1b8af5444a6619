//! Limits on a search, and the meter that keeps them.

use core::{ops::ControlFlow, time::Duration};

/// How much work a search may do.
///
/// A node is one position examined. A budget of nodes gives the same result on every machine,
/// though a node takes longer on a board with more open lines.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Budget {
    nodes: u64,
    steps: u64,
    time: Option<Duration>,
}

impl Budget {
    /// At most this many nodes.
    pub const fn nodes(nodes: u64) -> Self {
        Self {
            nodes,
            steps: u64::MAX,
            time: None,
        }
    }

    /// About this much time. Needs the `std` feature.
    #[cfg(feature = "std")]
    pub const fn time(time: Duration) -> Self {
        Self {
            time: Some(time),
            ..Self::unlimited()
        }
    }

    /// No limit. On a large open board a search will not end in practice.
    pub const fn unlimited() -> Self {
        Self::nodes(u64::MAX)
    }

    /// Nodes, each weighted by the work that it takes. A step is a few nanoseconds.
    pub(crate) const fn steps(steps: u64) -> Self {
        Self {
            steps,
            ..Self::unlimited()
        }
    }

    /// The budget for each of two searches: all of the nodes, but half of the time.
    pub(crate) fn per_stage(self) -> Self {
        Self {
            time: self.time.map(|time| time / 2),
            ..self
        }
    }
}

/// How far a search has come, as shown to the callback of
/// [`Solver::solve_with`](crate::Solver::solve_with).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Progress {
    nodes: u64,
}

impl Progress {
    /// The nodes searched so far.
    pub const fn nodes(self) -> u64 {
        self.nodes
    }
}

/// Why a search must end before it is done.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Halt {
    OutOfBudget,
    Stopped,
}

pub(crate) type Watcher<'a> = &'a mut dyn FnMut(Progress) -> ControlFlow<()>;

/// The steps between looks at the clock and the watcher.
const POLL_INTERVAL: u64 = 1 << 14;

pub(crate) struct Meter<'a> {
    budget: Budget,
    nodes: u64,
    steps: u64,
    next_poll: u64,
    watcher: Option<Watcher<'a>>,
    /// Set only under a time limit, since some targets with `std` have no clock.
    #[cfg(feature = "std")]
    started: Option<std::time::Instant>,
}

impl<'a> Meter<'a> {
    pub(crate) fn new(budget: Budget) -> Self {
        Self {
            budget,
            nodes: 0,
            steps: 0,
            next_poll: POLL_INTERVAL,
            watcher: None,
            #[cfg(feature = "std")]
            started: budget.time.map(|_| std::time::Instant::now()),
        }
    }

    pub(crate) fn watched(budget: Budget, watcher: Watcher<'a>) -> Self {
        Self {
            watcher: Some(watcher),
            ..Self::new(budget)
        }
    }

    pub(crate) fn nodes(&self) -> u64 {
        self.nodes
    }

    /// Counts a node that takes about this many steps.
    #[inline]
    pub(crate) fn node(&mut self, steps: usize) -> Result<(), Halt> {
        if self.nodes >= self.budget.nodes {
            return Err(Halt::OutOfBudget);
        }
        self.nodes += 1;
        self.work(steps)
    }

    /// Counts work that is not a node, so that the clock is watched while it goes on.
    #[inline]
    pub(crate) fn work(&mut self, steps: usize) -> Result<(), Halt> {
        self.steps += steps as u64;
        if self.steps < self.next_poll {
            return Ok(());
        }
        if self.steps > self.budget.steps || self.is_late() {
            return Err(Halt::OutOfBudget);
        }
        self.next_poll = self.steps + POLL_INTERVAL;
        let progress = Progress { nodes: self.nodes };
        match self.watcher.as_mut().map(|watcher| watcher(progress)) {
            Some(ControlFlow::Break(())) => Err(Halt::Stopped),
            _ => Ok(()),
        }
    }

    /// Runs `search` for at most `nodes` more nodes. `None` means that those ran out, but the
    /// budget has not.
    pub(crate) fn within<T, E: From<Halt> + PartialEq>(
        &mut self,
        nodes: u64,
        search: impl FnOnce(&mut Self) -> Result<T, E>,
    ) -> Option<Result<T, E>> {
        let whole = self.budget.nodes;
        let part = whole.min(self.nodes.saturating_add(nodes));
        self.budget.nodes = part;
        let result = search(self);
        self.budget.nodes = whole;
        match result {
            Err(halt) if halt == Halt::OutOfBudget.into() && self.nodes == part && part < whole => {
                None
            }
            result => Some(result),
        }
    }

    fn is_late(&self) -> bool {
        #[cfg(feature = "std")]
        if let (Some(started), Some(time)) = (self.started, self.budget.time) {
            return started.elapsed() >= time;
        }
        false
    }
}

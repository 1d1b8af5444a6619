//! Counting a search's work, and halting it.

use core::{mem, ops::ControlFlow};
#[cfg(feature = "std")]
use std::time::{Duration, Instant};

use super::{Budget, GLANCE, Leader, Limit, Progress, Replies};

/// Why a search must end before it is done.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Halt {
    OutOfBudget,
    Stopped,
    /// The position is beyond the search's limits.
    TooLarge,
    /// The checker's rules cannot show what the solver has found.
    Unprovable,
    /// Only the current [slice](Meter::slice) is over. The call that began the slice handles this.
    EndOfSlice,
}

/// The result of work that a meter counts. It is an error if the work was halted.
pub(crate) type Metered<T> = Result<T, Halt>;

/// How a [slice](Meter::slice) ended.
pub(crate) enum Slice<T> {
    Finished(T),
    /// The search needs more steps, and there is budget left.
    Paused,
}

type Watcher<'a> = &'a mut dyn FnMut(Progress) -> ControlFlow<()>;

/// The meter checks the clock and calls the watcher once in this many steps.
const POLL_INTERVAL: u64 = 1 << 14;

/// Counts the work of one call, across all of its searches.
pub(crate) struct Meter<'a> {
    limit: Limit,
    nodes: u64,
    steps: u64,
    /// If this is set, each node costs a budget of steps this much, in place of the steps that were
    /// counted. The budget still pays at least half of the counted steps, because a node takes
    /// longer on a very wide board.
    pub(crate) node_price: Option<u64>,
    /// The step at which the [slice](Self::slice) in progress is over.
    slice_end: u64,
    next_poll: u64,
    /// This is never cleared, so a watcher that has said "stop" is not asked again.
    halt: Option<Halt>,
    watcher: Option<Watcher<'a>>,
    /// What the watcher is shown.
    pub(crate) leader: Option<Leader>,
    pub(crate) replies: Option<Replies>,
    pub(crate) move_index: Option<usize>,
    /// How far the call had come when the meter was last [renewed](Self::renew).
    earlier: Option<Progress>,
    /// Whether the watcher stopped an earlier search of the same call.
    is_glance: bool,
    /// This is set only under a time limit, because some targets with `std` have no clock.
    #[cfg(feature = "std")]
    started: Option<Instant>,
}

impl<'a> Meter<'a> {
    pub(crate) fn new(Budget(limit): Budget) -> Self {
        Self {
            limit,
            nodes: 0,
            steps: 0,
            node_price: None,
            slice_end: u64::MAX,
            next_poll: POLL_INTERVAL,
            halt: None,
            watcher: None,
            leader: None,
            replies: None,
            move_index: None,
            earlier: None,
            is_glance: false,
            #[cfg(feature = "std")]
            started: matches!(limit, Limit::Time(_)).then(Instant::now),
        }
    }

    pub(crate) fn watched(budget: Budget, watcher: Watcher<'a>) -> Self {
        Self {
            watcher: Some(watcher),
            ..Self::new(budget)
        }
    }

    /// Starts a new budget, for a later search of the same call. The watcher sees the total nodes
    /// of all the searches, and still sees the leader of the first. If the watcher has stopped the
    /// call, the new search gets only a [`GLANCE`] and is not watched.
    pub(crate) fn renew(&mut self, budget: Budget) {
        *self = match self.is_stopped() {
            true => Self {
                is_glance: true,
                ..Self::new(GLANCE)
            },
            false => Self {
                watcher: self.watcher.take(),
                earlier: Some(self.progress()),
                move_index: self.move_index,
                ..Self::new(budget)
            },
        };
    }

    /// What is left of a budget after the work so far. The budget must be of the same kind as the
    /// meter's.
    pub(crate) fn rest_of(&self, Budget(limit): Budget) -> Budget {
        Budget(match limit {
            Limit::Nodes(nodes) => Limit::Nodes(nodes.saturating_sub(self.nodes)),
            Limit::Steps(steps) => Limit::Steps(steps.saturating_sub(self.charged_steps())),
            #[cfg(feature = "std")]
            Limit::Time(time) => Limit::Time(time.saturating_sub(self.elapsed())),
        })
    }

    pub(crate) fn nodes(&self) -> u64 {
        self.nodes
    }

    pub(crate) fn is_stopped(&self) -> bool {
        self.is_glance || self.halt == Some(Halt::Stopped)
    }

    /// Counts a node that takes about this many steps.
    #[inline]
    pub(crate) fn node(&mut self, steps: usize) -> Metered<()> {
        if matches!(self.limit, Limit::Nodes(most) if self.nodes >= most) {
            self.halt.get_or_insert(Halt::OutOfBudget);
        }
        self.halt.map_or(Ok(()), Err)?;
        self.nodes += 1;
        self.work(steps)
    }

    /// Counts work that is not a node, so that the clock is still checked during it.
    #[inline]
    pub(crate) fn work(&mut self, steps: usize) -> Metered<()> {
        self.steps += steps as u64;
        if self.steps >= self.next_poll {
            self.poll()?;
        }
        if self.steps > self.slice_end {
            return Err(Halt::EndOfSlice);
        }
        Ok(())
    }

    /// Gives `search` a slice of about this many steps.
    pub(crate) fn slice<T>(
        &mut self,
        steps: u64,
        search: impl FnOnce(&mut Self) -> Metered<T>,
    ) -> Metered<Slice<T>> {
        let outer_end = self.slice_end;
        self.slice_end = outer_end.min(self.steps.saturating_add(steps));
        let result = search(self);
        self.slice_end = outer_end;
        match result {
            Err(Halt::EndOfSlice) if self.steps <= outer_end => Ok(Slice::Paused),
            result => result.map(Slice::Finished),
        }
    }

    /// Adds the work that `search` does to `steps`.
    pub(crate) fn count<T>(&mut self, steps: &mut u64, search: impl FnOnce(&mut Self) -> T) -> T {
        let before = self.steps;
        let result = search(self);
        *steps += self.steps - before;
        result
    }

    /// Calls the watcher now, even if little work has been done since the last call.
    pub(crate) fn report(&mut self) -> Metered<()> {
        self.halt = self.halt.or_else(|| {
            let progress = self.progress();
            let answer = self.watcher.as_mut()?(progress);
            answer.is_break().then_some(Halt::Stopped)
        });
        self.halt.map_or(Ok(()), Err)
    }

    /// Lets `search` go past the budget. Its work is still counted, and the watcher can still stop
    /// it.
    pub(crate) fn without_limit<T>(&mut self, search: impl FnOnce(&mut Self) -> T) -> T {
        let limit = mem::replace(&mut self.limit, Budget::unlimited().0);
        let result = search(self);
        self.limit = limit;
        result
    }

    fn progress(&self) -> Progress {
        let (nodes, leader) = match self.earlier {
            Some(earlier) => (earlier.nodes + self.nodes, earlier.leader),
            None => (self.nodes, self.leader),
        };
        Progress {
            nodes,
            leader,
            replies: self.replies,
            move_index: self.move_index,
        }
    }

    #[cold]
    fn poll(&mut self) -> Metered<()> {
        if self.is_spent() {
            self.halt.get_or_insert(Halt::OutOfBudget);
        }
        self.report()?;
        self.next_poll = self.steps + POLL_INTERVAL;
        Ok(())
    }

    fn is_spent(&self) -> bool {
        match self.limit {
            Limit::Nodes(_) => false,
            Limit::Steps(steps) => self.charged_steps() > steps,
            #[cfg(feature = "std")]
            Limit::Time(time) => self.elapsed() >= time,
        }
    }

    fn charged_steps(&self) -> u64 {
        match self.node_price {
            Some(price) => (self.nodes * price).max(self.steps / 2),
            None => self.steps,
        }
    }

    #[cfg(feature = "std")]
    fn elapsed(&self) -> Duration {
        self.started.map_or(Duration::ZERO, |start| start.elapsed())
    }
}

#[cfg(all(test, feature = "std"))]
mod tests {
    #[test]
    fn without_a_clock_time_is_counted_as_work() {
        use super::*;

        let mut meter = Meter::new(Budget::work_of(Duration::from_secs(1)));
        assert_eq!(meter.started, None);
        assert_eq!(meter.work(39_000_000), Ok(()));
        assert_eq!(meter.work(2_000_000), Err(Halt::OutOfBudget));
        assert_eq!(Budget::work_of(Duration::MAX), Budget::unlimited());
    }
}

//! How much of a proof is done.

use crate::{Coord, Player};

/// The replies that the solver must refute, and how many it has. See [`Progress::replies`].
///
/// [`Progress::replies`]: crate::Progress::replies
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Replies {
    pub(crate) after: Option<Coord>,
    pub(crate) player: Player,
    pub(crate) total: usize,
    pub(crate) refuted: usize,
    pub(crate) are_losses: bool,
}

impl Replies {
    /// The move that they answer, or `None` if they are the moves of the position itself.
    #[must_use]
    pub const fn after(self) -> Option<Coord> {
        self.after
    }

    /// Who makes them.
    #[must_use]
    pub const fn player(self) -> Player {
        self.player
    }

    /// How many there are, without mirror images and those that fail on sight.
    #[must_use]
    pub const fn total(self) -> usize {
        self.total
    }

    /// How many are proved to fail. The hardest tend to come first.
    #[must_use]
    pub const fn refuted(self) -> usize {
        self.refuted
    }

    /// Whether the refuted replies lose. Otherwise it is proved only that they do not win.
    #[must_use]
    pub const fn are_losses(self) -> bool {
        self.are_losses
    }
}

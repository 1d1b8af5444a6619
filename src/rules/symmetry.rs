//! Rotations and reflections of a board.

use crate::{Coord, Rules};

/// A rotation or a reflection of a board.
///
/// All eight symmetries keep the shape of a square board. Only four keep the shape of a rectangle,
/// and the other four swap its rows and columns. [`Rules::symmetries`] gives those that keep the
/// shape.
///
/// Suppose that a table stores a move for each [canonical](crate::Board::canonical) board. This
/// example maps the stored move back to the real board:
///
/// ```
/// use xtreme_tictactoe::{Board, Coord};
///
/// let board: Board = "XX./OO./...".parse()?;
/// let symmetry = board.canonical_symmetry();
/// let key = board.transformed(symmetry);
/// assert_eq!(key.notation().to_string(), ".../.OO/.XX");
///
/// let stored_move = Coord { row: 2, col: 0 };
/// let real_move = symmetry.inverse().apply(stored_move, key.rules());
/// assert_eq!(real_move, Some(Coord { row: 0, col: 2 }));
/// # Ok::<(), xtreme_tictactoe::ParseError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Symmetry {
    /// No change.
    #[default]
    Identity,
    /// A quarter turn clockwise.
    Rotate90,
    /// A half turn.
    Rotate180,
    /// A quarter turn anticlockwise.
    Rotate270,
    /// Swaps left and right.
    FlipLeftRight,
    /// Swaps top and bottom.
    FlipTopBottom,
    /// Reflects the board across the diagonal through the top left corner.
    FlipDownDiag,
    /// Reflects the board across the diagonal through the bottom left corner.
    FlipUpDiag,
}

impl Symmetry {
    pub(crate) const ALL: [Self; 8] = [
        Self::Identity,
        Self::Rotate90,
        Self::Rotate180,
        Self::Rotate270,
        Self::FlipLeftRight,
        Self::FlipTopBottom,
        Self::FlipDownDiag,
        Self::FlipUpDiag,
    ];

    /// Returns the symmetry that undoes this one.
    #[must_use]
    pub const fn inverse(self) -> Self {
        match self {
            Self::Rotate90 => Self::Rotate270,
            Self::Rotate270 => Self::Rotate90,
            its_own_inverse => its_own_inverse,
        }
    }

    /// Returns where a cell goes under this symmetry.
    ///
    /// `rules` are those of the board before it is turned. It returns `None` if the cell is off
    /// that board.
    ///
    /// ```
    /// use xtreme_tictactoe::{Coord, Rules, Symmetry};
    ///
    /// let top_left = (0, 0);
    /// let moved = Symmetry::Rotate90.apply(top_left, Rules::square(3)?);
    /// assert_eq!(moved, Some(Coord { row: 0, col: 2 }));
    /// # Ok::<(), xtreme_tictactoe::RulesError>(())
    /// ```
    pub fn apply(self, at: impl TryInto<Coord>, rules: Rules) -> Option<Coord> {
        rules.on_board(at).map(|at| self.image(at, rules))
    }

    pub(crate) fn image(self, Coord { row, col }: Coord, rules: Rules) -> Coord {
        let (from_bottom, from_right) = (rules.rows() - 1 - row, rules.cols() - 1 - col);
        Coord::from(match self {
            Self::Identity => (row, col),
            Self::Rotate90 => (col, from_bottom),
            Self::Rotate180 => (from_bottom, from_right),
            Self::Rotate270 => (from_right, row),
            Self::FlipLeftRight => (row, from_right),
            Self::FlipTopBottom => (from_bottom, col),
            Self::FlipDownDiag => (col, row),
            Self::FlipUpDiag => (from_right, from_bottom),
        })
    }

    pub(crate) fn resize(self, rules: Rules) -> Rules {
        match self {
            Self::Identity | Self::Rotate180 | Self::FlipLeftRight | Self::FlipTopBottom => rules,
            _ => rules.transposed(),
        }
    }
}

impl Rules {
    /// Returns the symmetries that keep the shape of the board: eight for a square, and four for a
    /// rectangle.
    pub fn symmetries(self) -> impl Iterator<Item = Symmetry> + Clone {
        let keeps_size = move |symmetry: &Symmetry| symmetry.resize(self) == self;
        Symmetry::ALL.into_iter().filter(keeps_size)
    }
}

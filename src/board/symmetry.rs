//! Rotating and reflecting the marks.

use crate::{Board, Player, Symmetry};

impl Board {
    /// This board, rotated or reflected.
    #[must_use]
    pub fn transformed(&self, symmetry: Symmetry) -> Self {
        let mut image = Self::with_rules(symmetry.resize(self.rules));
        for (at, player) in self.marks() {
            let placed = image.make_move(symmetry.image(at, self.rules), player);
            debug_assert!(placed.is_ok(), "a symmetry maps cells one to one");
        }
        image
    }

    /// Of this board's [rotations and reflections](crate::Rules::symmetries), the one whose notation
    /// sorts first. Boards that differ only by a symmetry have the same canonical form.
    ///
    /// ```
    /// use xtreme_tictactoe::Board;
    ///
    /// let corner: Board = "X../.../...".parse()?;
    /// assert_eq!(corner.canonical(), ".../.../..X".parse()?);
    /// # Ok::<(), xtreme_tictactoe::ParseError>(())
    /// ```
    #[must_use]
    pub fn canonical(&self) -> Self {
        self.transformed(self.canonical_symmetry())
    }

    /// A symmetry that turns this board into its [canonical](Self::canonical) form.
    #[must_use]
    pub fn canonical_symmetry(&self) -> Symmetry {
        // `None` sorts before any letter, as `.` does.
        let letters = |symmetry: Symmetry| {
            let source = move |at| symmetry.inverse().image(at, self.rules);
            (self.rules.coords()).map(move |at| self.cell(source(at)).map(Player::letter))
        };
        self.rules
            .symmetries()
            .min_by(|&a, &b| letters(a).cmp(letters(b)))
            .unwrap_or_default()
    }
}

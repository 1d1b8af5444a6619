//! A board's size and its options, and the rules and the game that they give.

use super::{ParseError, ParseErrorKind, Parsed, cursor::Cursor, options::Options};
use crate::{Board, Game, Player, PositionError, Rules};

pub(super) struct Heading<'a> {
    /// With the place where it was written.
    size: (Cursor<'a>, (usize, usize)),
    options: Options<'a>,
}

impl<'a> Heading<'a> {
    /// Checks a size that was written at `start`, and reads the options.
    pub(super) fn read(
        cursor: &mut Cursor<'a>,
        start: Cursor<'a>,
        (rows, cols): (usize, usize),
        max_side: usize,
    ) -> Parsed<Self> {
        Rules::check_sides(rows, cols, max_side.min(Rules::MAX_SIDE))
            .map_err(|cause| start.error(ParseErrorKind::Rules(cause)))?;
        Ok(Self {
            size: (start, (rows, cols)),
            options: Options::read(cursor)?,
        })
    }

    /// The same, with these where no option says otherwise.
    pub(super) fn or_else(mut self, win_length: usize, is_exact: bool, first: Player) -> Self {
        (self.options.win_length).get_or_insert((self.size.0, win_length));
        self.options.is_exact |= is_exact;
        self.options.first.get_or_insert(first);
        self
    }

    pub(super) fn rules(&self) -> Parsed<Rules> {
        let (start, (rows, cols)) = self.size;
        let (place, win_length) = match self.options.win_length {
            Some(written) => written,
            None if rows == cols => (start, rows),
            None => {
                return Err(ParseError {
                    advice: suggest_a_win_length(rows, cols),
                    ..start.error(ParseErrorKind::MissingWinLength { rows, cols })
                });
            }
        };
        let rules = Rules::new(rows, cols, win_length)
            .map_err(|cause| place.error(ParseErrorKind::Rules(cause)))?;
        let rules = rules.with_exact_length(self.options.is_exact);
        Ok(rules.with_first_player(self.first_player()))
    }

    /// The game that starts from a board that was written at `start`. It is the turn of the player
    /// that an option names, or else of `turn`, or else as the counts say.
    pub(super) fn game(&self, board: Board, turn: Option<Player>, start: Cursor) -> Parsed<Game> {
        let turn = self.options.turn.map(|(_, player)| player).or(turn);
        let game = match turn {
            Some(to_move) => Game::from_setup(board, to_move),
            None => Game::from_board(board),
        };
        game.map_err(|cause| ParseError {
            advice: self.advice(cause, turn),
            ..start.error(ParseErrorKind::Position(cause))
        })
    }

    fn advice(&self, cause: PositionError, turn: Option<Player>) -> &'static str {
        let o_may_have_begun = match cause {
            PositionError::Counts { x, o } => o == x + 1,
            _ => cause == PositionError::PlayedAfterWin { winner: Player::X },
        };
        match (turn, cause) {
            (Some(_), PositionError::Counts { .. }) => "; this one has been won",
            (None, _) if o_may_have_begun && self.first_player() == Player::X => {
                "; if O began, add first=O after the board"
            }
            _ => "",
        }
    }

    fn first_player(&self) -> Player {
        self.options.first.unwrap_or(Player::X)
    }

    /// Rules and boards have no place to keep a turn.
    pub(super) fn refuse_turn(&self) -> Parsed<()> {
        match self.options.turn {
            Some((place, _)) => Err(place.unexpected("nothing more, since only a game has a turn")),
            None => Ok(()),
        }
    }
}

fn suggest_a_win_length(rows: usize, cols: usize) -> &'static str {
    match (rows.min(cols), rows.max(cols)) {
        (_, ..3) => "; if that is its size, add one such as k=2",
        (..4, _) => "; if that is its size, add one such as k=3",
        (4, _) => "; if that is its size, add one such as k=4",
        _ => "; if that is its size, add one such as k=5",
    }
}

pub(super) fn sized<'a>(cursor: &mut Cursor<'a>, max_side: usize) -> Parsed<Heading<'a>> {
    let start = *cursor;
    let size = size(cursor)?;
    cursor.skip_gap();
    Heading::read(cursor, start, size, max_side)
}

pub(super) fn size(cursor: &mut Cursor) -> Parsed<(usize, usize)> {
    let start = *cursor;
    let not_a_size = || start.unexpected("a size such as 3 or 3x3");
    let rows = cursor.number(not_a_size)?;
    let mut cols = rows;
    if cursor.eat(&['x', 'X', '×']) {
        cols = cursor.number(not_a_size)?;
    }
    if !cursor.at_word_end() {
        return Err(not_a_size());
    }
    Ok((rows, cols))
}

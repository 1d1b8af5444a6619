//! Strategies for proptest.
//!
//! Runs and cells are drawn apart from the rules, and then fitted to them. So a failure can shrink
//! to a smaller board and keep its marks.

use std::fmt;

use fastrand::Rng;
use proptest::{
    collection::vec,
    num::usize::BinarySearch,
    option,
    prelude::*,
    sample::{Index, select},
    strategy::{NewTree, ValueTree},
    test_runner::{RngSeed, TestRunner},
};
use xtreme_tictactoe::{Board, Coord, Game, Player, Rules};

use super::naive::{Naive, STEPS, Step, walk};

/// `PROPTEST_CASES` and `PROPTEST_RNG_SEED` take the place of these cases and this seed.
pub fn seeded(cases: usize) -> ProptestConfig {
    ProptestConfig {
        cases: super::cases(cases) as u32,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        max_shrink_iters: 20_000,
        ..ProptestConfig::default()
    }
}

/// Sides up to 130, and now and then a few hundred. The storage changes where a row fills a word,
/// or a half or a quarter of one, so those sides come up more often.
pub fn rules() -> impl Strategy<Value = Rules> {
    let near = |sides: &'static [usize]| {
        (select(sides), 0..3usize).prop_map(|(side, offset)| side + offset - 1)
    };
    rules_with_sides(prop_oneof![
        12 => 1..=5usize,
        12 => 1..=20usize,
        10 => near(&[4, 8, 16, 32, 64, 128]),
        6 => 1..=130usize,
        1 => near(&[192, 256]),
        1 => 131..=400usize,
    ])
}

/// For the tests that search, or that draw pictures.
fn small_rules() -> impl Strategy<Value = Rules> {
    rules_with_sides(prop_oneof![3 => 1..=5usize, 3 => 1..=10usize, 1 => 30..=33usize])
}

/// A third are N in a row on N×N, a third have a short win length, and a third have any.
fn rules_with_sides(side: impl Strategy<Value = usize> + Clone) -> impl Strategy<Value = Rules> {
    let side = ShrinksToZero(side.prop_map(|side| side - 1)).prop_map(|side| side + 1);
    let shape = (side.clone(), side, 0..3, any::<Index>());
    let shape = shape.prop_map(|(rows, cols, kind, length)| match kind {
        0 => Rules::square(rows),
        1 => Rules::new(rows, cols, 1 + length.index(rows.max(cols).min(6))),
        _ => Rules::new(rows, cols, 1 + length.index(rows.max(cols))),
    });
    (shape, player(), any::<bool>()).prop_map(|(rules, first, exact)| {
        let rules = rules.unwrap();
        rules.with_first_player(first).with_exact_length(exact)
    })
}

/// Draws as its strategy does, but shrinks through every smaller number. A choice among ranges
/// would stop at the start of its range.
#[derive(Clone, Debug)]
struct ShrinksToZero<S>(S);

impl<S: Strategy<Value = usize>> Strategy for ShrinksToZero<S> {
    type Tree = BinarySearch;
    type Value = usize;

    fn new_tree(&self, runner: &mut TestRunner) -> NewTree<Self> {
        Ok(BinarySearch::new(self.0.new_tree(runner)?.current()))
    }
}

fn player() -> impl Strategy<Value = Player> {
    select(&Player::BOTH[..])
}

/// Some cells, for a board whose size is not yet known.
#[derive(Clone, Debug)]
enum Cells {
    /// Each is on the board or just off it.
    Few(Vec<[Index; 2]>),
    Run(Run),
    /// Each cell is taken with a chance of one in `rarity`.
    Scattered {
        rarity: usize,
        seed: u64,
    },
}

impl Cells {
    fn few(most: usize) -> impl Strategy<Value = Self> {
        vec(any::<[Index; 2]>(), 0..most).prop_map(Self::Few)
    }

    fn run() -> impl Strategy<Value = Self> {
        let gap = option::weighted(0.2, any::<Index>());
        let parts = (any::<[Index; 2]>(), select(&STEPS[..]), any::<Index>(), gap);
        (parts, any::<u64>()).prop_map(|((start, step, len, gap), seed)| {
            Self::Run(Run {
                start,
                step,
                len,
                gap,
                seed,
            })
        })
    }

    fn scattered() -> impl Strategy<Value = Self> {
        (select(&[100, 20, 6, 3, 2, 1][..]), any::<u64>())
            .prop_map(|(rarity, seed)| Self::Scattered { rarity, seed })
    }

    fn on(&self, rules: Rules) -> Vec<Coord> {
        match self {
            Self::Few(cells) => Vec::from_iter(cells.iter().map(|[row, col]| Coord {
                row: row.index(rules.rows() + 1),
                col: col.index(rules.cols() + 1),
            })),
            Self::Run(run) => run.on(rules),
            &Self::Scattered { rarity, seed } => {
                // Each cell has a seed of its own, so that it keeps its mark on a smaller board.
                let rng = |at: &Coord| Rng::with_seed(seed ^ (at.row << 16 | at.col) as u64);
                Vec::from_iter(rules.coords().filter(|at| rng(at).usize(..rarity) == 0))
            }
        }
    }
}

/// A winning run or a near miss: one that is too short or too long, has a gap, or runs over an
/// edge and on into the next row. Its cells come in any order, so the last may join two runs.
#[derive(Clone, Debug)]
struct Run {
    start: [Index; 2],
    step: Step,
    len: Index,
    gap: Option<Index>,
    seed: u64,
}

impl Run {
    fn on(&self, rules: Rules) -> Vec<Coord> {
        let (k, mut rng) = (rules.win_length(), Rng::with_seed(self.seed));
        let mut place = |choice: Index, side: usize| {
            *choice.get(&[0, side - 1, side.saturating_sub(k), rng.usize(..side)])
        };
        let start = Coord {
            row: place(self.start[0], rules.rows()),
            col: place(self.start[1], rules.cols()),
        };
        let short = |by| k.saturating_sub(by);
        let any_len = rng.usize(k..=2 * k);
        let len = *(self.len).get(&[k, k, k, short(1), short(2), k + 1, k + 2, any_len]);
        let gap = self.gap.map(|gap| gap.index(k));
        let mut cells: Vec<_> = (0..len)
            .filter(|&n| Some(n) != gap)
            .filter_map(|n| walk(start, self.step, n as isize))
            .filter_map(|at| rules.coord_at(at.row * rules.cols() + at.col))
            .collect();
        rng.shuffle(&mut cells);
        cells
    }
}

/// The steps that make a board: each one marks a cell, overwrites it or empties it.
///
/// A property takes these and not the board, since a panic inside a strategy cannot shrink.
#[derive(Clone)]
pub struct Edits {
    pub rules: Rules,
    pub steps: Vec<(Coord, Option<Player>)>,
}

impl Edits {
    pub fn board(&self) -> Board {
        let mut board = Board::with_rules(self.rules);
        for &(at, mark) in &self.steps {
            board.remove(at);
            if let Some(player) = mark {
                board.make_move(at, player).unwrap();
            }
        }
        board
    }

    pub fn naive(&self) -> Naive {
        let mut naive = Naive::new(self.rules);
        for &(at, mark) in &self.steps {
            naive.rows[at.row][at.col] = mark;
        }
        naive
    }
}

impl fmt::Debug for Edits {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.rules)?;
        self.steps.iter().try_for_each(|(at, mark)| match mark {
            Some(player) => write!(f, " {at}={player}"),
            None => write!(f, " {at}=empty"),
        })
    }
}

/// Any marks, from none to a full board.
pub fn edits() -> impl Strategy<Value = Edits> {
    let cells = prop_oneof![3 => Cells::few(8), 4 => Cells::run(), 2 => Cells::scattered()];
    edits_of(rules(), cells)
}

/// A few marks and runs on a small board.
pub fn small_board() -> impl Strategy<Value = Board> {
    edits_of(small_rules(), prop_oneof![Cells::few(8), Cells::run()]).prop_map(|it| it.board())
}

fn edits_of(
    rules: impl Strategy<Value = Rules>,
    cells: impl Strategy<Value = Cells>,
) -> impl Strategy<Value = Edits> {
    let groups = vec((cells, option::weighted(0.85, player())), 0..8);
    (rules, groups).prop_map(|(rules, groups)| {
        let mut steps = Vec::new();
        for (cells, mark) in groups {
            steps.extend(cells.on(rules).into_iter().map(|at| (at, mark)));
        }
        steps.retain(|(at, _)| at.row < rules.rows() && at.col < rules.cols());
        Edits { rules, steps }
    })
}

/// Moves to try, legal or not, in which one player sets out along a run.
#[derive(Clone, Debug)]
pub struct Moves {
    pub rules: Rules,
    pub cells: Vec<Coord>,
    /// What [`game`](Self::game) does before it has tried this many.
    start: usize,
    /// How many of the cells it tries, or all of them if this is `None`.
    len: Option<Index>,
}

impl Moves {
    /// A game, finished or not. It may have started from a position, or from a set-up in which the
    /// players have passed.
    pub fn game(&self) -> Game {
        let (mut game, start, all) = (Game::with_rules(self.rules), self.start, self.cells.len());
        let len = self.len.map_or(all, |len| len.index(all + 1));
        for (n, at) in self.cells[..len].iter().enumerate() {
            if n == start && start % 2 == 1 {
                game = Game::from_board(game.board().clone()).unwrap();
            }
            let passes = start % 4 == 2 && n < start && n % 3 == 0;
            if let Some(mover) = game.turn().filter(|_| passes) {
                game = Game::from_setup(game.board().clone(), mover.opponent()).unwrap();
            }
            let _refused = game.play(at);
        }
        game
    }
}

pub fn moves() -> impl Strategy<Value = Moves> {
    moves_of(rules())
}

pub fn small_game() -> impl Strategy<Value = Game> {
    moves_of(small_rules()).prop_map(|moves| moves.game())
}

fn moves_of(rules: impl Strategy<Value = Rules>) -> impl Strategy<Value = Moves> {
    let parts = (Cells::few(6), Cells::run(), Cells::few(120));
    let len = option::weighted(0.4, any::<Index>());
    (rules, parts, 0..12usize, len).prop_map(|(rules, (opening, run, ending), start, len)| {
        let (mut cells, run) = (opening.on(rules), run.on(rules));
        let mut elsewhere = rules.coords().filter(|at| !run.contains(at)).step_by(2);
        for &at in &run {
            cells.push(at);
            cells.extend(elsewhere.next());
        }
        cells.extend(ending.on(rules));
        Moves {
            rules,
            cells,
            start,
            len,
        }
    })
}

/// An unfinished set-up that minimax can search, with any counts and either player to move.
pub fn small_set_up() -> impl Strategy<Value = Game> {
    const MAX_EMPTY: usize = 9;
    let shape = (1..=5usize, 3..=7usize, 1..=4usize, proptest::bool::ANY);
    shape
        .prop_flat_map(move |(rows, cols, k, exact)| {
            let rules = Rules::new(rows, cols, k.min(cols)).unwrap();
            let cells = Just(Vec::from_iter(rules.coords())).prop_shuffle();
            let parts = (cells, vec(player(), rows * cols), 1..=MAX_EMPTY, player());
            parts.prop_map(move |(cells, marks, empty, mover)| {
                let mut board = Board::with_rules(rules.with_exact_length(exact));
                for (at, player) in cells.into_iter().zip(marks).skip(empty) {
                    board.make_move(at, player).unwrap();
                }
                (board, mover)
            })
        })
        .prop_filter_map("somebody has won", |(board, mover)| {
            Game::from_setup(board, mover)
                .ok()
                .filter(|game| game.outcome().is_none())
        })
}

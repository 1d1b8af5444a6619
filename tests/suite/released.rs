//! Every public item that has been released, with its signature and its traits, so that a break
//! fails to compile. It is arranged by type. Add to it, and take no check out.

use std::{
    convert::Infallible,
    error::Error,
    fmt::{Debug, Display},
    hash::Hash,
    iter::FusedIterator,
    ops::{ControlFlow, Not},
    panic::{RefUnwindSafe, UnwindSafe},
    str::FromStr,
};

use xtreme_tictactoe::{
    Advice, Board, Bot, Budget, Cells, Coord, Engine, Game, History, Judgement, LegalMoves, Level,
    Line, MoveError, MoveList, MoveValues, NegativeCoordError, Outcome, ParseCoordError,
    ParseError, ParseErrorKind, ParseLevelError, ParsePlayerError, ParseProofError, Player,
    PositionError, Progress, Proof, Purpose, Reason, Replies, Review, Rules, RulesError, Solution,
    SolveError, Solver, Symmetry, Verdict,
};

/// Checks that each type has the traits.
macro_rules! implement {
    ($($ty:ty),+: $($traits:tt)+) => {
        const _: () = {
            const fn check<T: $($traits)+>() {}
            $(check::<$ty>();)+
        };
    };
}

/// Checks an `impl Trait` value, with the auto traits that callers can see through it.
macro_rules! returns {
    ($value:expr => $($traits:tt)+) => {{
        fn check(_: impl $($traits)+ + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe) {}
        check($value);
    }};
}

/// Checks the signatures of functions.
macro_rules! signatures {
    ($($function:expr => $signature:ty;)+) => {
        $(const _: $signature = $function;)+
    };
}

mod every_type {
    use super::*;

    implement!(
        Advice, Board, Bot, Budget, Cells<'static>, Coord, Game, History<'static>, Judgement,
        LegalMoves<'static>, Level, Line, MoveError, MoveList, MoveValues, NegativeCoordError,
        Outcome, ParseCoordError, ParseError, ParseErrorKind, ParseLevelError, ParsePlayerError,
        Player, PositionError, Progress, Purpose, Replies, Review, Rules, RulesError, Solution, SolveError, Solver, Symmetry,
        Verdict: Clone + Debug + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static
    );
    implement!(Engine: Debug + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static);
    implement!(
        Advice, Board, Bot, Game, Judgement, ParseCoordError, ParseError, ParseErrorKind,
        ParseLevelError, ParsePlayerError, Review: Eq + Hash
    );
    implement!(
        Budget, Coord, Level, Line, MoveError, NegativeCoordError, Outcome, Player, PositionError,
        Progress, Purpose, Replies, Rules, RulesError, Solution, SolveError, Symmetry, Verdict: Copy + Eq + Hash
    );
    #[cfg(feature = "serde")]
    implement!(
        Advice, Board, Coord, Game, Judgement, Level, Line, Outcome, Player, Purpose, Reason, Review,
        Rules, Solution, Symmetry, Verdict:
        ::serde::Serialize + ::serde::de::DeserializeOwned
    );
}

mod coord {
    use super::*;

    implement!(Coord: Default + Display + Ord + FromStr<Err = ParseCoordError>);
    implement!(Coord: From<(usize, usize)> + TryFrom<(usize, usize), Error = Infallible>);
    implement!((usize, usize): From<Coord>);
    implement!(Coord: for<'a> From<&'a Coord> + for<'a> From<&'a (usize, usize)>);
    implement!(Coord: TryFrom<(i32, i32), Error = NegativeCoordError>);
    implement!(Coord: for<'a> TryFrom<&'a (i32, i32), Error = NegativeCoordError>);
    implement!(Coord: TryFrom<(isize, isize), Error = NegativeCoordError>);
    implement!(Coord: for<'a> TryFrom<&'a (isize, isize), Error = NegativeCoordError>);
}

mod player_and_outcome {
    use super::*;

    implement!(Player: Display + Not<Output = Player> + Ord + FromStr<Err = ParsePlayerError>);
    implement!(Outcome: Display);
    signatures! {
        Player::opponent => fn(Player) -> Player;
        Player::BOTH => [Player; 2];
    }
    const _: Player = Player::X.opponent();

    /// Callers may match these without a wildcard, so they can never gain a variant.
    fn _closed_enums(player: Player, outcome: Outcome) {
        let (Player::X | Player::O) = player;
        let (Outcome::Win(Player::X | Player::O) | Outcome::Draw) = outcome;
    }

    #[test]
    fn the_players_keep_their_values() {
        assert_eq!(Player::BOTH, [Player::X, Player::O]);
        assert_eq!([Player::X, Player::O].map(|it| it as u8), [0, 1]);
    }
}

mod rules {
    use super::*;

    implement!(Rules: Display + FromStr<Err = ParseError>);
    signatures! {
        Rules::MAX_SIDE => usize;
        Rules::square => fn(usize) -> Result<Rules, RulesError>;
        Rules::new => fn(usize, usize, usize) -> Result<Rules, RulesError>;
        Rules::rows => fn(Rules) -> usize;
        Rules::cols => fn(Rules) -> usize;
        Rules::win_length => fn(Rules) -> usize;
        Rules::coord_at => fn(Rules, usize) -> Option<Coord>;
        Rules::parse_with_max_side => fn(&str, usize) -> Result<Rules, ParseError>;
        Rules::with_first_player => fn(Rules, Player) -> Rules;
        Rules::first_player => fn(Rules) -> Player;
        Rules::with_exact_length => fn(Rules, bool) -> Rules;
        Rules::has_exact_length => fn(Rules) -> bool;
        Rules::parse_move => fn(Rules, &str) -> Result<Coord, ParseCoordError>;
    }

    const fn _const_functions(rules: Rules) {
        let _ = (Rules::square(3), Rules::new(3, 3, 3));
        let _ = (rules.rows(), rules.cols(), rules.win_length());
        let _ = rules.with_first_player(Player::O).first_player();
        let _ = rules.with_exact_length(true).has_exact_length();
    }

    fn _generic_and_opaque(at: impl TryInto<Coord>, rules: Rules, cell: Coord) {
        let _: Option<usize> = rules.index_of(at);
        returns!(rules.coords() => ExactSizeIterator<Item = Coord> + Clone + 'static);
        returns!(rules.symmetries() => Iterator<Item = Symmetry> + Clone + 'static);
        returns!(rules.lettered(cell).unwrap() => Display + 'static);
    }

    #[test]
    fn the_largest_side_keeps_its_value() {
        assert_eq!(Rules::MAX_SIDE, 4096);
    }
}

mod line {
    use super::*;

    implement!(Line: Ord);
    signatures! {
        Line::start => fn(Line) -> Coord;
        Line::end => fn(Line) -> Coord;
        Line::len => fn(Line) -> usize;
    }

    fn _generic_and_opaque(at: impl TryInto<Coord>, line: Line) {
        let _: bool = line.contains(at);
        returns!(line.coords()
            => ExactSizeIterator<Item = Coord> + DoubleEndedIterator + Clone + 'static);
    }
}

mod symmetry {
    use super::*;

    implement!(Symmetry: Default);
    signatures! {
        Symmetry::inverse => fn(Symmetry) -> Symmetry;
    }
    const _: Symmetry = Symmetry::Identity.inverse();

    fn _generic(at: impl TryInto<Coord>, rules: Rules) -> Option<Coord> {
        Symmetry::Identity.apply(at, rules)
    }

    fn _closed_enum(symmetry: Symmetry) {
        use Symmetry::*;
        let (Identity | Rotate90 | Rotate180 | Rotate270 | FlipLeftRight | FlipTopBottom
        | FlipDownDiag | FlipUpDiag) = symmetry;
    }

    #[test]
    fn the_symmetries_keep_their_values() {
        let symmetries = Rules::square(3).unwrap().symmetries();
        assert!(symmetries.map(|it| it as u8).eq(0..8));
    }
}

mod board {
    use super::*;

    implement!(Board: Display + Ord + FromStr<Err = ParseError>);
    implement!(Cells<'static>: ExactSizeIterator<Item = (Coord, Option<Player>)> + FusedIterator);
    signatures! {
        Board::new => fn(usize) -> Result<Board, RulesError>;
        Board::with_rules => fn(Rules) -> Board;
        Board::rules => fn(&Board) -> Rules;
        Board::is_full => fn(&Board) -> bool;
        Board::check_row => fn(&Board, usize, Player) -> bool;
        Board::check_column => fn(&Board, usize, Player) -> bool;
        Board::check_down_diag => fn(&Board, Player) -> bool;
        Board::check_up_diag => fn(&Board, Player) -> bool;
        Board::has_player_won => fn(&Board, Player) -> bool;
        Board::has_open_line => fn(&Board, Player) -> bool;
        Board::transformed => fn(&Board, Symmetry) -> Board;
        Board::canonical => fn(&Board) -> Board;
        Board::canonical_symmetry => fn(&Board) -> Symmetry;
        Board::parse_with_max_side => fn(&str, usize) -> Result<Board, ParseError>;
        Board::cells => fn(&Board) -> Cells<'_>;
    }

    fn _generic(at: impl TryInto<Coord> + Copy, board: &mut Board) {
        let _: Option<Option<Player>> = board.get(at);
        let _: bool = board.is_move_valid(at);
        let _: Result<(), MoveError> = board.make_move(at, Player::X);
        let _: Option<Player> = board.remove(at);
    }

    fn _opaque(board: &Board, player: Player) {
        returns!(board.cells() => ExactSizeIterator<Item = (Coord, Option<Player>)> + Clone);
        returns!(board.notation() => Display);
        returns!(board.winning_moves(player) => Iterator<Item = Coord> + Clone + 'static);
        returns!(board.forks(player) => Iterator<Item = Coord> + Clone + 'static);
        returns!(board.open_lines(player, 1usize) => Iterator<Item = Line> + Clone + 'static);
    }
}

mod game {
    use super::*;

    implement!(Game: FromStr<Err = ParseError>);
    implement!(
        History<'static>, LegalMoves<'static>, MoveList:
        ExactSizeIterator<Item = Coord> + FusedIterator
    );
    implement!(History<'static>: DoubleEndedIterator);
    signatures! {
        Game::new => fn(usize) -> Result<Game, RulesError>;
        Game::with_rules => fn(Rules) -> Game;
        Game::from_board => fn(Board) -> Result<Game, PositionError>;
        Game::undo => fn(&mut Game) -> Option<Coord>;
        Game::reset => fn(&mut Game);
        Game::outcome => fn(&Game) -> Option<Outcome>;
        Game::turn => fn(&Game) -> Option<Player>;
        Game::move_count => fn(&Game) -> usize;
        Game::board => fn(&Game) -> &Board;
        Game::parse_with_max_side => fn(&str, usize) -> Result<Game, ParseError>;
        Game::rules => fn(&Game) -> Rules;
        Game::history => fn(&Game) -> History<'_>;
        Game::legal_moves => fn(&Game) -> LegalMoves<'_>;
        Game::move_list => fn(&Game) -> MoveList;
        Game::from_setup => fn(Board, Player) -> Result<Game, PositionError>;
        Game::last_move => fn(&Game) -> Option<Coord>;
        Game::is_dead => fn(&Game) -> bool;
    }

    fn _generic(at: impl TryInto<Coord> + Copy, game: &mut Game) {
        let _: bool = game.is_move_valid(at);
        let _: Result<Option<Outcome>, MoveError> = game.play(at);
    }

    fn _opaque(game: &Game) {
        returns!(game.history() => ExactSizeIterator<Item = Coord> + DoubleEndedIterator + Clone);
        returns!(game.legal_moves() => Iterator<Item = Coord> + Clone);
        returns!(game.winning_lines() => Iterator<Item = Line> + Clone + 'static);
        returns!(game.notation() => Display);
    }

    /// What these return outlives a change to the game.
    fn _borrow_nothing(game: &mut Game) {
        let (moves, lines) = (game.move_list(), game.winning_lines());
        game.undo();
        let _ = (moves, lines);
    }
}

mod budget_and_progress {
    use super::*;

    signatures! {
        Budget::nodes => fn(u64) -> Budget;
        Budget::unlimited => fn() -> Budget;

        Progress::nodes => fn(Progress) -> u64;
        Progress::best_move => fn(Progress) -> Option<Coord>;
        Progress::score => fn(Progress) -> Option<i32>;
        Progress::depth => fn(Progress) -> Option<usize>;
        Progress::move_index => fn(Progress) -> Option<usize>;
        Progress::replies => fn(Progress) -> Option<Replies>;

        Replies::after => fn(Replies) -> Option<Coord>;
        Replies::player => fn(Replies) -> Player;
        Replies::total => fn(Replies) -> usize;
        Replies::refuted => fn(Replies) -> usize;
        Replies::are_losses => fn(Replies) -> bool;
    }
    const _: [Budget; 2] = [Budget::nodes(0), Budget::unlimited()];
    #[cfg(feature = "std")]
    const _: fn(std::time::Duration) -> Budget = Budget::time;
    #[cfg(feature = "std")]
    const _: Budget = Budget::time(std::time::Duration::ZERO);

    const fn _const_functions(progress: Progress) -> u64 {
        progress.nodes()
    }
}

mod solver {
    use super::*;

    type Shortest = Result<Option<Vec<Coord>>, SolveError>;
    type Wins = Result<Vec<Coord>, SolveError>;

    implement!(Solver: Default);
    signatures! {
        Solver::new => fn() -> Solver;
        Solver::with_memory_limit => fn(usize) -> Solver;
        Solver::solve => fn(&mut Solver, &Game, Budget) -> Result<Solution, SolveError>;
        Solver::nodes => fn(&Solver) -> u64;
        Solver::solve_moves => fn(&mut Solver, &Game, Budget) -> MoveValues;
        Solver::shortest_win => fn(&mut Solver, &Game, Budget) -> Shortest;
        Solver::wins_within => fn(&mut Solver, &Game, usize, Budget) -> Wins;

        Solution::outcome => fn(Solution) -> Outcome;
        Solution::best_move => fn(Solution) -> Option<Coord>;

        MoveValues::is_complete => fn(&MoveValues) -> bool;
    }
    const _: [Solver; 2] = [Solver::new(), Solver::with_memory_limit(0)];

    const fn _const_functions(solver: &Solver, solution: Solution) {
        let _ = (solver.nodes(), solution.outcome(), solution.best_move());
    }

    fn _any_callback(game: &Game, watch: impl FnMut(Progress) -> ControlFlow<()>) {
        let _: Result<Solution, SolveError> =
            Solver::solve_with(&mut Solver::new(), game, Budget::unlimited(), watch);
    }

    fn _generic_and_opaque(at: impl TryInto<Coord>, values: &MoveValues) {
        let _: Option<Outcome> = values.outcome_after(at);
        returns!(values.iter() => Iterator<Item = (Coord, Outcome)> + Clone);
    }
}

mod proof {
    use super::*;

    implement!(
        Proof, ParseProofError:
        Clone + Debug + Display + Eq + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static
    );
    implement!(Proof: FromStr<Err = ParseProofError>);
    implement!(ParseProofError: Error + Hash);
    signatures! {
        Solver::prove => fn(&mut Solver, &Game, Budget) -> Result<Proof, SolveError>;
        Proof::game => fn(&Proof) -> &Game;
        Proof::outcome => fn(&Proof) -> Outcome;
        Proof::move_for => fn(&Proof, &Game) -> Option<Coord>;
        Proof::pairing => fn(&Proof, Player) -> Option<Vec<[Coord; 2]>>;
        SolveError::Unprovable => SolveError;
    }

    fn _any_callback(
        game: &Game,
        watch: impl FnMut(Progress) -> ControlFlow<()>,
        watch_the_check: impl FnMut(f64) -> ControlFlow<()>,
    ) {
        let _: Result<Proof, SolveError> =
            Solver::prove_with(&mut Solver::new(), game, Budget::unlimited(), watch);
        let _: Result<Proof, ParseProofError> = Proof::parse_with("", watch_the_check);
    }
}

mod bot {
    use super::*;

    implement!(Level: Display + Ord + FromStr<Err = ParseLevelError>);
    signatures! {
        Bot::new => fn(Level, u64) -> Bot;
        Bot::with_budget => fn(Bot, Budget) -> Bot;
        Bot::choose_move => fn(&Bot, &Game) -> Option<Coord>;
        Bot::with_memory_limit => fn(Bot, usize) -> Bot;
        Bot::advise => fn(&Bot, &Game) -> Option<Advice>;
        Bot::strength => fn(&Bot) -> Option<u8>;
        Bot::at_strength => fn(u8, u64) -> Bot;

        Advice::best_move => fn(&Advice) -> Coord;
        Advice::outcome => fn(&Advice) -> Option<Outcome>;
        Advice::moves_to_win => fn(&Advice) -> Option<usize>;
        Advice::score => fn(&Advice) -> i32;
        Advice::line => fn(&Advice) -> &[Coord];
    }
    const _: Bot = Bot::new(Level::Hard, 0).with_budget(Budget::nodes(0));
    const _: Bot = Bot::at_strength(0, 0).with_memory_limit(0);

    fn _any_callback(game: &Game, watch: impl FnMut(Progress) -> ControlFlow<()>) {
        let _: Option<Advice> = Bot::new(Level::Hard, 0).advise_with(game, watch);
    }

    #[test]
    fn the_levels_keep_their_values() {
        let levels = [Level::Easy, Level::Medium, Level::Hard];
        assert_eq!(levels.map(|it| it as u8), [0, 1, 2]);
    }
}

mod engine {
    use super::*;

    implement!(Purpose, Reason, Verdict: Display);
    implement!(Reason: Copy + Eq + Hash + Debug + Send + Sync + 'static);
    signatures! {
        Engine::new => fn(Bot) -> Engine;
        Engine::set_budget => fn(&mut Engine, Budget);
        Engine::advise => fn(&mut Engine, &Game) -> Option<Advice>;
        Engine::top_moves => fn(&mut Engine, &Game, usize) -> Vec<Advice>;
        Engine::advise_among => fn(&mut Engine, &Game, &[Coord]) -> Option<Advice>;
        Engine::bot => fn(&Engine) -> &Bot;
        Engine::choose_move => fn(&mut Engine, &Game) -> Option<Coord>;
        Engine::set_strength => fn(&mut Engine, u8);
        Engine::set_bot => fn(&mut Engine, Bot);

        Judgement::verdict => fn(&Judgement) -> Verdict;
        Judgement::is_proved => fn(&Judgement) -> bool;
        Judgement::best => fn(&Judgement) -> &Advice;
        Judgement::played => fn(&Judgement) -> &Advice;
        Judgement::reason => fn(&Judgement) -> Option<Reason>;
        Reason::cell => fn(Reason) -> Coord;

        Engine::review => fn(&mut Engine, &Game) -> Review;
        Review::judgements => fn(&Review) -> &[Judgement];
        Review::is_complete => fn(&Review) -> bool;
        Review::deciding_move => fn(&Review) -> Option<usize>;
    }

    const _: [Purpose; 10] = [
        Purpose::Win,
        Purpose::Block,
        Purpose::Fork,
        Purpose::StopFork,
        Purpose::ThreatenWin,
        Purpose::ThreatenFork,
        Purpose::BuildAndSpoil {
            built: 2usize,
            spoiled: 1usize,
        },
        Purpose::Build { marks: 2usize },
        Purpose::Spoil { marks: 1usize },
        Purpose::Start,
    ];

    fn _reviewing(
        engine: &mut Engine,
        game: &Game,
        at: impl TryInto<Coord>,
        watch: impl FnMut(Progress) -> ControlFlow<()>,
    ) {
        let _: Review = engine.review_with(game, watch);
        let _: Option<Purpose> = game.purpose_of(at);
    }

    const _: [fn(Coord) -> Reason; 6] = [
        Reason::MissedWin,
        Reason::MissedBlock,
        Reason::MissedFork,
        Reason::AllowedFork,
        Reason::MissedForcedWin,
        Reason::AllowedForcedWin,
    ];

    fn _generic(
        engine: &mut Engine,
        game: &Game,
        at: impl TryInto<Coord>,
        watch: impl FnMut(Progress) -> ControlFlow<()>,
    ) {
        let _: Option<Advice> = engine.advise_with(game, watch);
        let _: Option<Judgement> = engine.judge(game, at);
    }

    fn _watched(
        engine: &mut Engine,
        game: &Game,
        at: impl TryInto<Coord>,
        mut watch: impl FnMut(Progress) -> ControlFlow<()>,
    ) {
        let _: Vec<Advice> = engine.top_moves_with(game, 3, &mut watch);
        let _: Option<Judgement> = engine.judge_with(game, at, &mut watch);
        let _: MoveValues = Solver::new().solve_moves_with(game, Budget::unlimited(), watch);
    }

    #[test]
    fn the_verdicts_keep_their_values() {
        let verdicts = [Verdict::Good, Verdict::Mistake, Verdict::Blunder];
        assert_eq!(verdicts.map(|it| it as u8), [0, 1, 2]);
        let names = verdicts.map(|it| it.to_string());
        assert_eq!(names, ["good", "mistake", "blunder"]);
    }
}

mod errors {
    use super::*;

    implement!(
        MoveError, NegativeCoordError, ParseCoordError, ParseError, ParseErrorKind, ParseLevelError,
        ParsePlayerError, PositionError, RulesError, SolveError: Error
    );
    signatures! {
        ParseError::line => fn(&ParseError) -> usize;
        ParseError::column => fn(&ParseError) -> usize;
        ParseError::kind => fn(&ParseError) -> &ParseErrorKind;
    }

    fn _variants_and_fields(n: usize, text: fn() -> String, by: Player, outcome: Outcome) {
        let (at, winner, number) = (Coord { row: n, col: n }, by, n);
        let (rows, cols, max) = (n, n, n);
        let _ = [
            SolveError::OutOfBudget,
            SolveError::Stopped,
            SolveError::TooLarge,
        ];
        let _ = [
            RulesError::Side { side: n, max },
            RulesError::WinLength { win_length: n, max },
        ]
        .map(ParseErrorKind::Rules);
        let _ = [
            PositionError::Counts { x: n, o: n },
            PositionError::BothWon,
            PositionError::PlayedAfterWin { winner },
            PositionError::NoWinningMove { winner },
        ]
        .map(ParseErrorKind::Position);
        let _ = [
            MoveError::GameOver { outcome },
            MoveError::OffBoard {
                at: Some(at),
                rows,
                cols,
            },
            MoveError::Taken { at, by },
        ]
        .map(|cause| ParseErrorKind::IllegalMove { number, cause });
        let _ = [
            ParseCoordError::NotAPair(text()),
            ParseCoordError::NotANumber(text()),
            ParseCoordError::Negative(text()),
            ParseCoordError::TooLarge(text()),
            ParseCoordError::NoSuchCell(text()),
            ParseCoordError::TooWideForLetters(text()),
        ]
        .map(|cause| ParseErrorKind::MalformedMove { number, cause });
        let _ = [
            ParseErrorKind::Unexpected {
                expected: "",
                found: text(),
            },
            ParseErrorKind::NumberTooLarge(text()),
            ParseErrorKind::UnknownCell('?'),
            ParseErrorKind::RaggedRow {
                len: n,
                expected: n,
            },
            ParseErrorKind::MissingWinLength { rows, cols },
            ParseErrorKind::Ambiguous {
                one: text(),
                other: text(),
            },
            ParseErrorKind::UnnamedMark(text()),
            ParseErrorKind::UnclearSpaces,
            ParseErrorKind::MissingBoard,
        ];
    }
}

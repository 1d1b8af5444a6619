//! Every public item that has been released, with its signature and its traits, so that a break
//! fails to compile. Add to this file, and never change what is in it.

use std::{
    convert::Infallible,
    error::Error,
    fmt::{Debug, Display},
    hash::Hash,
    ops::ControlFlow,
    panic::{RefUnwindSafe, UnwindSafe},
    str::FromStr,
};

use xtreme_tictactoe::{
    Board, Bot, Budget, Coord, Game, Level, Line, MoveError, NegativeCoordError, Outcome,
    ParseCoordError, ParseError, ParseErrorKind, Player, PositionError, Progress, Rules,
    RulesError, Solution, SolveError, Solver, Symmetry,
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

/// Commit 56bdde8.
mod version_0_1 {
    use super::*;

    implement!(
        Board, Bot, Budget, Coord, Game, Level, Line, MoveError, NegativeCoordError, Outcome,
        ParseCoordError, ParseError, ParseErrorKind, Player, PositionError, Progress, Rules,
        RulesError, Solution, SolveError, Solver, Symmetry:
        Clone + Debug + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static
    );
    implement!(Board, Bot, Game, ParseCoordError, ParseError, ParseErrorKind: Eq + Hash);
    implement!(
        Budget, Coord, Level, Line, MoveError, NegativeCoordError, Outcome, Player, PositionError,
        Progress, Rules, RulesError, Solution, SolveError, Symmetry: Copy + Eq + Hash
    );
    implement!(
        MoveError, NegativeCoordError, ParseCoordError, ParseError, ParseErrorKind, PositionError,
        RulesError, SolveError: Error
    );
    implement!(Coord, Level, Line, Player: Ord);
    implement!(Coord, Solver, Symmetry: Default);
    implement!(Board, Coord, Outcome, Player, Rules: Display);
    implement!(Board, Game, Rules: FromStr<Err = ParseError>);
    implement!(Coord: FromStr<Err = ParseCoordError> + From<(usize, usize)>);
    implement!(Coord: TryFrom<(i32, i32), Error = NegativeCoordError>);
    implement!(Coord: TryFrom<(usize, usize), Error = Infallible>);
    #[cfg(feature = "serde")]
    implement!(
        Board, Coord, Game, Level, Outcome, Player, Rules, Symmetry:
        ::serde::Serialize + ::serde::de::DeserializeOwned
    );

    signatures! {
        Player::opponent => fn(Player) -> Player;

        Rules::MAX_SIDE => usize;
        Rules::square => fn(usize) -> Result<Rules, RulesError>;
        Rules::new => fn(usize, usize, usize) -> Result<Rules, RulesError>;
        Rules::rows => fn(Rules) -> usize;
        Rules::cols => fn(Rules) -> usize;
        Rules::win_length => fn(Rules) -> usize;
        Rules::coord_at => fn(Rules, usize) -> Option<Coord>;
        Rules::parse_with_max_side => fn(&str, usize) -> Result<Rules, ParseError>;

        Line::start => fn(Line) -> Coord;
        Line::end => fn(Line) -> Coord;
        Symmetry::inverse => fn(Symmetry) -> Symmetry;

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

        ParseError::line => fn(&ParseError) -> usize;
        ParseError::column => fn(&ParseError) -> usize;
        ParseError::kind => fn(&ParseError) -> &ParseErrorKind;

        Budget::nodes => fn(u64) -> Budget;
        Budget::unlimited => fn() -> Budget;
        Progress::nodes => fn(Progress) -> u64;
        Solver::new => fn() -> Solver;
        Solver::with_memory_limit => fn(usize) -> Solver;
        Solver::solve => fn(&mut Solver, &Game, Budget) -> Result<Solution, SolveError>;
        Solver::nodes => fn(&Solver) -> u64;
        Solution::outcome => fn(Solution) -> Outcome;
        Solution::best_move => fn(Solution) -> Option<Coord>;

        Bot::new => fn(Level, u64) -> Bot;
        Bot::with_budget => fn(Bot, Budget) -> Bot;
        Bot::choose_move => fn(&Bot, &Game) -> Option<Coord>;
    }
    #[cfg(feature = "std")]
    const _: fn(std::time::Duration) -> Budget = Budget::time;
    #[cfg(feature = "std")]
    const _: Budget = Budget::time(std::time::Duration::ZERO);

    const fn _const_functions(rules: Rules, solver: &Solver, progress: Progress, it: Solution) {
        let _ = (Player::X.opponent(), Symmetry::Identity.inverse());
        let _ = (Rules::square(3), Rules::new(3, 3, 3));
        let _ = (rules.rows(), rules.cols(), rules.win_length());
        let _ = (
            solver.nodes(),
            progress.nodes(),
            it.outcome(),
            it.best_move(),
        );
    }
    const _: [Solver; 2] = [Solver::new(), Solver::with_memory_limit(0)];
    const _: Bot = Bot::new(Level::Hard, 0).with_budget(Budget::nodes(0));
    const _: Budget = Budget::unlimited();

    fn _any_cell(at: impl TryInto<Coord> + Copy, board: &mut Board, game: &mut Game, line: Line) {
        let _: Option<usize> = board.rules().index_of(at);
        let _: Option<Coord> = Symmetry::Identity.apply(at, board.rules());
        let _: bool = line.contains(at);
        let _: Option<Option<Player>> = board.get(at);
        let _: [bool; 2] = [board.is_move_valid(at), game.is_move_valid(at)];
        let _: Result<(), MoveError> = board.make_move(at, Player::X);
        let _: Option<Player> = board.remove(at);
        let _: Result<Option<Outcome>, MoveError> = game.play(at);
    }

    fn _any_callback(game: &Game, watch: impl FnMut(Progress) -> ControlFlow<()>) {
        let _: Result<Solution, SolveError> =
            Solver::solve_with(&mut Solver::new(), game, Budget::unlimited(), watch);
    }

    fn _opaque_types(rules: Rules, line: Line, board: &Board, game: &Game) {
        returns!(rules.coords() => ExactSizeIterator<Item = Coord> + Clone + 'static);
        returns!(rules.symmetries() => Iterator<Item = Symmetry> + Clone + 'static);
        returns!(line.coords()
            => ExactSizeIterator<Item = Coord> + DoubleEndedIterator + Clone + 'static);
        returns!(board.cells() => ExactSizeIterator<Item = (Coord, Option<Player>)> + Clone);
        returns!(board.notation() => Display);
        returns!(game.history() => ExactSizeIterator<Item = Coord> + DoubleEndedIterator + Clone);
        returns!(game.legal_moves() => Iterator<Item = Coord> + Clone);
        returns!(game.winning_lines() => Iterator<Item = Line> + Clone);
        returns!(game.notation() => Display);
    }

    /// Callers may match these without a wildcard, so they can never gain a variant.
    fn _closed_enums(player: Player, outcome: Outcome, symmetry: Symmetry) {
        use Symmetry::*;
        let (Player::X | Player::O) = player;
        let (Outcome::Win(Player::X | Player::O) | Outcome::Draw) = outcome;
        let (Identity | Rotate90 | Rotate180 | Rotate270 | FlipLeftRight | FlipTopBottom
        | FlipDownDiag | FlipUpDiag) = symmetry;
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
        ];
    }

    #[test]
    fn constants_and_discriminants_keep_their_values() {
        assert_eq!(Rules::MAX_SIDE, 4096);
        assert_eq!([Player::X, Player::O].map(|it| it as u8), [0, 1]);
        let levels = [Level::Easy, Level::Medium, Level::Hard];
        assert_eq!(levels.map(|it| it as u8), [0, 1, 2]);
        let symmetries = Rules::square(3).unwrap().symmetries();
        assert!(symmetries.map(|it| it as u8).eq(0..8));
    }
}

/// Commit d73daeb.
mod version_0_2 {
    use xtreme_tictactoe::{
        Advice, Cells, History, LegalMoves, MoveList, MoveValues, ParseLevelError, ParsePlayerError,
    };

    use super::*;

    implement!(
        Advice, Cells<'static>, History<'static>, LegalMoves<'static>, MoveList, MoveValues,
        ParseLevelError, ParsePlayerError:
        Clone + Debug + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static
    );
    implement!(Advice: Eq + Hash);
    implement!(ParseLevelError, ParsePlayerError: Error + Eq + Hash);
    implement!(Board: Ord);
    implement!(Level: Display + FromStr<Err = ParseLevelError>);
    implement!(Player: FromStr<Err = ParsePlayerError>);
    implement!(Coord: for<'a> From<&'a Coord> + for<'a> From<&'a (usize, usize)>);
    implement!(Coord: for<'a> TryFrom<&'a (i32, i32), Error = NegativeCoordError>);
    implement!(
        History<'static>, LegalMoves<'static>, MoveList:
        ExactSizeIterator<Item = Coord> + std::iter::FusedIterator
    );
    implement!(Cells<'static>: std::iter::FusedIterator);
    implement!(Cells<'static>: ExactSizeIterator<Item = (Coord, Option<Player>)>);
    implement!(History<'static>: DoubleEndedIterator);
    #[cfg(feature = "serde")]
    implement!(Line, Solution: ::serde::Serialize + ::serde::de::DeserializeOwned);

    type Shortest = Result<Option<Vec<Coord>>, SolveError>;
    signatures! {
        Rules::with_first_player => fn(Rules, Player) -> Rules;
        Rules::first_player => fn(Rules) -> Player;
        Board::cells => fn(&Board) -> Cells<'_>;
        Game::rules => fn(&Game) -> Rules;
        Game::history => fn(&Game) -> History<'_>;
        Game::legal_moves => fn(&Game) -> LegalMoves<'_>;
        Game::move_list => fn(&Game) -> MoveList;
        Solver::solve_moves => fn(&mut Solver, &Game, Budget) -> MoveValues;
        Solver::shortest_win => fn(&mut Solver, &Game, Budget) -> Shortest;
        Bot::with_memory_limit => fn(Bot, usize) -> Bot;
        Bot::advise => fn(&Bot, &Game) -> Option<Advice>;
        Advice::best_move => fn(&Advice) -> Coord;
        Advice::outcome => fn(&Advice) -> Option<Outcome>;
        Advice::moves_to_win => fn(&Advice) -> Option<usize>;
        Advice::score => fn(&Advice) -> i32;
        Advice::line => fn(&Advice) -> &[Coord];
    }

    const fn _const_functions(rules: Rules, bot: Bot) -> (Player, Bot) {
        (
            rules.with_first_player(Player::O).first_player(),
            bot.with_memory_limit(0),
        )
    }

    /// What these return outlives a change to the game.
    fn _borrow_nothing(game: &mut Game) {
        let (moves, lines) = (game.move_list(), game.winning_lines());
        game.undo();
        let _ = (moves, lines);
    }

    fn _generic_functions(
        at: impl TryInto<Coord>,
        values: &MoveValues,
        game: &Game,
        watch: impl FnMut(Progress) -> ControlFlow<()>,
    ) {
        let _: Option<Outcome> = values.outcome_after(at);
        let _: Option<Advice> = Bot::new(Level::Hard, 0).advise_with(game, watch);
        returns!(game.winning_lines() => Iterator<Item = Line> + 'static);
        let _ = ParseErrorKind::Ambiguous {
            one: String::new(),
            other: String::new(),
        };
    }
}

mod version_0_2_1 {
    use xtreme_tictactoe::{Advice, Engine};

    use super::*;

    implement!(Engine: Debug + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static);

    signatures! {
        Bot::at_strength => fn(u8, u64) -> Bot;
        Engine::new => fn(Bot) -> Engine;
        Engine::set_budget => fn(&mut Engine, Budget);
        Engine::advise => fn(&mut Engine, &Game) -> Option<Advice>;
    }
    const _: Bot = Bot::at_strength(0, 0);

    fn _any_callback(
        engine: &mut Engine,
        game: &Game,
        watch: impl FnMut(Progress) -> ControlFlow<()>,
    ) {
        let _: Option<Advice> = engine.advise_with(game, watch);
    }
}

mod version_0_2_2 {
    use super::*;

    fn _causes(mark: String) -> [ParseErrorKind; 2] {
        [
            ParseErrorKind::UnnamedMark(mark),
            ParseErrorKind::UnclearSpaces,
        ]
    }
}

mod version_0_2_3 {
    use xtreme_tictactoe::{Advice, Engine, Judgement, MoveValues, Verdict};

    use super::*;

    implement!(
        Judgement, Verdict:
        Clone + Debug + Eq + Hash + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static
    );
    implement!(Verdict: Copy + Display);
    implement!(Coord: TryFrom<(isize, isize), Error = NegativeCoordError>);
    implement!(Coord: for<'a> TryFrom<&'a (isize, isize), Error = NegativeCoordError>);

    type Wins = Result<Vec<Coord>, SolveError>;
    signatures! {
        Player::BOTH => [Player; 2];
        Game::from_setup => fn(Board, Player) -> Result<Game, PositionError>;
        Solver::wins_within => fn(&mut Solver, &Game, usize, Budget) -> Wins;
        MoveValues::is_complete => fn(&MoveValues) -> bool;
        Progress::best_move => fn(Progress) -> Option<Coord>;
        Progress::score => fn(Progress) -> Option<i32>;
        Progress::depth => fn(Progress) -> Option<usize>;
        Engine::top_moves => fn(&mut Engine, &Game, usize) -> Vec<Advice>;
        Engine::advise_among => fn(&mut Engine, &Game, &[Coord]) -> Option<Advice>;
        Judgement::verdict => fn(&Judgement) -> Verdict;
        Judgement::is_proved => fn(&Judgement) -> bool;
        Judgement::best => fn(&Judgement) -> &Advice;
        Judgement::played => fn(&Judgement) -> &Advice;
    }

    fn _any_cell(at: impl TryInto<Coord>, engine: &mut Engine, game: &Game) -> Option<Judgement> {
        engine.judge(game, at)
    }

    fn _opaque_types(board: &Board, player: Player, values: &MoveValues) {
        returns!(board.winning_moves(player) => Iterator<Item = Coord> + Clone + 'static);
        returns!(board.forks(player) => Iterator<Item = Coord> + Clone + 'static);
        returns!(board.open_lines(player, 1usize) => Iterator<Item = Line> + Clone + 'static);
        returns!(values.iter() => Iterator<Item = (Coord, Outcome)> + Clone);
    }

    #[test]
    fn constants_and_discriminants_keep_their_values() {
        assert_eq!(Player::BOTH, [Player::X, Player::O]);
        let verdicts = [Verdict::Good, Verdict::Mistake, Verdict::Blunder];
        assert_eq!(verdicts.map(|it| it as u8), [0, 1, 2]);
        assert_eq!(
            verdicts.map(|it| it.to_string()),
            ["good", "mistake", "blunder"]
        );
    }
}

mod version_0_2_4 {
    use super::*;

    signatures! {
        Rules::with_exact_length => fn(Rules, bool) -> Rules;
        Rules::has_exact_length => fn(Rules) -> bool;
        Rules::parse_move => fn(Rules, &str) -> Result<Coord, ParseCoordError>;
    }

    const fn _const_functions(rules: Rules) -> bool {
        rules.with_exact_length(true).has_exact_length()
    }

    fn _opaque_types(rules: Rules, at: Coord) {
        returns!(rules.lettered(at).unwrap() => Display + 'static);
    }

    fn _causes(name: fn() -> String) -> [ParseCoordError; 2] {
        [
            ParseCoordError::NoSuchCell(name()),
            ParseCoordError::TooWideForLetters(name()),
        ]
    }
}

mod version_0_2_6 {
    use xtreme_tictactoe::Engine;

    use super::*;

    signatures! {
        Game::is_dead => fn(&Game) -> bool;
        Engine::set_bot => fn(&mut Engine, Bot);
    }
}

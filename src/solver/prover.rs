//! The solver as the rest of the crate sees it: a position, and the things to ask about it.

use alloc::vec::Vec;

use super::{
    limits::PATIENCE,
    move_results::MoveResults,
    reduce::Aim,
    search::{Answer, Move, NO_HORIZON},
    state::SearchState,
    vcf::Vcf,
};
use crate::{
    Coord, Halt, Meter, Metered, Outcome, Player, Slice,
    lines::{Region, Survey},
    schedule,
};

/// The value of a position, and moves that keep it.
#[derive(Clone)]
pub(crate) struct Proved {
    pub(crate) outcome: Outcome,
    /// One move for the mover. If the win is a VCF, this is the whole rest of the game.
    pub(crate) line: Vec<Coord>,
}

enum Task {
    Search,
    Vcf,
}

/// An unfinished position, ready for questions. What one question has proved helps with the next.
/// If a call is halted, the next call goes on from where it stopped.
pub(crate) struct Prover<'a> {
    pub(crate) survey: &'a Survey<'a>,
    aim: Aim,
    memory_limit: usize,
    /// This is made when it is first needed. Most large boards never need it.
    state: Option<SearchState>,
    pub(super) results: MoveResults,
    search_steps: u64,
    /// The searches for a VCF that have not failed yet, the steps that they have had, and the win
    /// if one has found it.
    vcfs: Vec<Vcf<'a>>,
    vcf_steps: u64,
    pub(super) by_fours: Option<Proved>,
}

impl<'a> Prover<'a> {
    pub(crate) fn new(survey: &'a Survey<'a>, aim: Aim, memory_limit: usize) -> Self {
        let attackers = [survey.mover.opponent(), survey.mover];
        let vcf = |attacker| Vcf::new(survey, attacker, memory_limit / 16);
        Self {
            survey,
            aim,
            memory_limit,
            state: None,
            results: MoveResults::new(survey),
            search_steps: 0,
            vcfs: Vec::from_iter(attackers.into_iter().filter_map(vcf)),
            vcf_steps: 0,
            by_fours: None,
        }
    }

    pub(crate) fn solve(&mut self, meter: &mut Meter) -> Metered<Proved> {
        if let Some(at) = self.survey.winning_move(self.survey.mover) {
            return Ok(self.proved(Outcome::Win(self.survey.mover), Some(at)));
        }
        if self.both_are_harmless() {
            return Ok(self.proved(Outcome::Draw, None));
        }
        if let Some(block) = self.survey.drawing_block() {
            return Ok(self.proved(Outcome::Draw, Some(block)));
        }
        self.state(meter)?;
        loop {
            if let Some(proved) = self.root_proof().or_else(|| self.by_fours.clone()) {
                return Ok(proved);
            }
            let is_open = self.results.root.is_open();
            self.advance(is_open, meter, |results, state, meter| {
                results.root.advance(state, meter).map(drop)
            })?;
        }
    }

    /// Makes [`solve`](Self::solve) look for the mover's win before anything else. A player who is
    /// short of time needs that proof most. A loss may then take longer to prove.
    pub(crate) fn put_the_win_first(&mut self) {
        self.results.root.puts_the_win_first = true;
    }

    /// Works on some legal moves until each is settled. The aim must be [`Aim::Moves`].
    pub(crate) fn solve_moves(&mut self, moves: &[Coord], meter: &mut Meter) -> Metered<()> {
        self.set_up(meter)?;
        let Some(SearchState { scope, .. }) = &self.state else {
            return Ok(());
        };
        self.results.add_cells(scope);
        let number = |&at| scope.region.number(at).map_or(Move::Pass, Move::At);
        let wanted = Vec::from_iter(moves.iter().map(number));
        loop {
            let is_open = wanted.iter().any(|&it| self.results.after(it).is_open());
            if !is_open && moves.iter().all(|&at| self.outcome_after(at).is_some()) {
                return Ok(());
            }
            self.advance(is_open, meter, |results, state, meter| {
                results.advance(&wanted, state, meter)
            })?;
        }
    }

    /// Gives a turn to the main `search` or to the search for a VCF. The main search gets one only
    /// if its question `is_open`. The two have equal shares, but the VCF nearly always needs far
    /// less.
    fn advance(
        &mut self,
        is_open: bool,
        meter: &mut Meter,
        search: impl FnOnce(&mut MoveResults, &mut SearchState, &mut Meter) -> Metered<()>,
    ) -> Metered<()> {
        let main = is_open.then_some((Task::Search, self.search_steps, 1));
        let vcf = self.vcfs.last().map(|_| (Task::Vcf, self.vcf_steps, 1));
        let due = schedule::next_turn(main.into_iter().chain(vcf));
        let vcf = match (due, &mut self.state, self.vcfs.last_mut()) {
            (Some(Task::Search), Some(state), _) => {
                let turn = |meter: &mut Meter| search(&mut self.results, state, meter);
                return meter.count(&mut self.search_steps, turn);
            }
            (Some(Task::Vcf), _, Some(vcf)) => vcf,
            _ => return Err(Halt::TooLarge),
        };
        match schedule::take_turn(&mut self.vcf_steps, meter, |meter| vcf.search(meter))? {
            Slice::Finished(Some(line)) => {
                let outcome = Outcome::Win(vcf.attacker);
                (self.by_fours, self.vcfs) = (Some(Proved { outcome, line }), Vec::new());
            }
            Slice::Paused if self.vcf_steps < PATIENCE => {}
            Slice::Paused | Slice::Finished(None) => _ = self.vcfs.pop(),
        }
        Ok(())
    }

    /// What the main search has proved, if that settles the position.
    fn root_proof(&self) -> Option<Proved> {
        let (root, mover) = (&self.results.root, self.survey.mover);
        let best = match (root.answer(mover), root.answer(mover.opponent())) {
            (Some(&Answer::Wins { best, .. }), _) | (_, Some(&Answer::Holds { best })) => best,
            _ => None,
        };
        let cells = self.region()?.cells();
        Some(self.proved(root.outcome()?, best.map(|cell| cells[cell])))
    }

    /// If `best` is `None`, every move has this outcome, so this chooses one that looks sensible.
    pub(crate) fn proved(&self, outcome: Outcome, best: Option<Coord>) -> Proved {
        let best_move = best.or_else(|| self.survey.pressing_move());
        let line = Vec::from_iter(best_move);
        Proved { outcome, line }
    }

    /// Finds the move in a position that the mover is known to win.
    pub(crate) fn solve_known_win(&mut self, meter: &mut Meter) -> Metered<Proved> {
        let opponent = self.survey.mover.opponent();
        self.results.root.assume(opponent, false);
        let is_inherited = self.state.as_ref().is_some_and(|it| !it.played.is_empty());
        match self.solve(meter) {
            Err(Halt::TooLarge) if is_inherited => {
                self.restart(self.aim);
                self.solve_known_win(meter)
            }
            result => result,
        }
    }

    /// Whether `attacker` can force a win after one or two `moves`. If there is a `horizon`, the
    /// win must come within that many moves. The aim must be [`Aim::Moves`].
    pub(crate) fn can_win(
        &mut self,
        moves: &[Move<Coord>],
        attacker: Player,
        horizon: Option<u16>,
        meter: &mut Meter,
    ) -> Metered<bool> {
        // The attacker makes at most one of the moves. It is a free mark only if the attacker is
        // the mover, because then the defender's reply may be a pass.
        let free_marks = usize::from(attacker == self.survey.mover);
        if self.survey.is_harmless(attacker, free_marks) {
            return Ok(false);
        }
        let state = self.state(meter)?;
        let numbered = moves.iter().map(|&it| match it {
            Move::At(at) => state.move_at(at),
            Move::Pass => Ok(Move::Pass),
        });
        let moves: Vec<_> = numbered.collect::<Result<_, _>>()?;
        let answer = state.answer(&moves, attacker, horizon.unwrap_or(NO_HORIZON), meter)?;
        Ok(answer.is_win())
    }

    /// What has been proved of a legal move.
    pub(crate) fn outcome_after(&self, at: Coord) -> Option<Outcome> {
        if let Some(proved) = self.by_fours.as_ref().filter(|it| it.line[0] == at) {
            return Some(proved.outcome);
        }
        match self.region().and_then(|region| region.number(at)) {
            Some(cell) => self.results.outcome_after(cell),
            None => self.outcome_elsewhere(),
        }
    }

    /// The outcome that is proved for every move except the
    /// [`distinct_moves`](Self::distinct_moves).
    pub(super) fn outcome_elsewhere(&self) -> Option<Outcome> {
        if self.both_are_harmless() {
            return Some(Outcome::Draw);
        }
        self.results.outcome_outside(&self.state.as_ref()?.scope)
    }

    /// The moves that each have their own outcome. All of the other moves share one.
    pub(super) fn distinct_moves(&self) -> impl Iterator<Item = Coord> {
        let first_four = self.by_fours.as_ref().map(|it| it.line[0]);
        let in_scope = self.region().into_iter().flat_map(Region::cells);
        in_scope.copied().chain(first_four)
    }

    /// Whether it has been shown that no move wins.
    pub(crate) fn cannot_win(&self) -> bool {
        self.both_are_harmless() || self.results.root.cannot_win(self.survey.mover)
    }

    /// Whether so few cells are known to be in play that the solver can probably prove a draw.
    pub(crate) fn is_narrow(&self) -> bool {
        self.state.as_ref().is_some_and(SearchState::is_narrow)
    }

    pub(crate) fn may_find_a_vcf(&self) -> bool {
        !self.vcfs.is_empty()
    }

    /// Whether both players are so far from completing a line that every move draws.
    fn both_are_harmless(&self) -> bool {
        self.survey.is_harmless(Player::X, 0) && self.survey.is_harmless(Player::O, 0)
    }

    fn region(&self) -> Option<&Region> {
        self.state.as_ref().map(|it| &it.scope.region)
    }

    /// Does the work that cannot be paused and continued later. It must not be called inside a
    /// slice.
    pub(crate) fn set_up(&mut self, meter: &mut Meter) -> Metered<()> {
        if !self.both_are_harmless() {
            self.state(meter)?;
        }
        Ok(())
    }

    pub(super) fn state(&mut self, meter: &mut Meter) -> Metered<&mut SearchState> {
        let state = match self.state.take() {
            Some(state) => state,
            None => SearchState::new(self.survey, self.aim, self.memory_limit, meter)?,
        };
        Ok(self.state.insert(state))
    }

    /// Takes over the search of an earlier position. That search must have followed the game to
    /// this position.
    pub(crate) fn set_state(&mut self, state: Option<SearchState>) {
        self.state = state;
    }

    /// Gives up the search, if it can be used for later positions of the game. A reduced scope
    /// cannot, because the lines that it left out stay harmless for only a move or two.
    pub(crate) fn take_state(self) -> Option<SearchState> {
        (self.state).filter(|state| self.aim == Aim::Moves && !state.scope.is_reduced)
    }

    /// Starts the main search again from nothing, and frees its memory.
    pub(super) fn restart(&mut self, aim: Aim) {
        (self.aim, self.state, self.results) = (aim, None, MoveResults::new(self.survey));
    }
}

//! A game in progress, and the people at it.

use std::{
    io::{self, BufRead, ErrorKind, Write},
    ops::ControlFlow,
};

use xtreme_tictactoe::{Engine, Game, Outcome, Player};

use crate::{
    command::{self, Command},
    common::{self, Cause, Console},
    options::Options,
    saves, terminal,
    view::View,
};

pub struct Table<'a, R, W> {
    pub console: &'a mut Console<R, W>,
    pub options: Options,
    pub game: Game,
    pub computer: Engine,
    /// Gives the hints.
    pub adviser: Engine,
    pub has_colour: bool,
}

impl<R: BufRead, W: Write> Table<'_, R, W> {
    pub fn play(&mut self) -> io::Result<()> {
        let result = self.take_turns();
        let pipe_closed = result
            .as_ref()
            .is_err_and(|e| e.kind() == ErrorKind::BrokenPipe);
        if (self.game.outcome().is_none() || self.console.is_terminal()) && !pipe_closed {
            self.console.complain(self.game.notation())?;
        }
        result
    }

    /// Returns when a player quits or, in a pipe, when the game ends.
    fn take_turns(&mut self) -> io::Result<()> {
        self.show()?;
        let mut advice = Some(command::FIRST_ADVICE).filter(|_| self.console.is_terminal());
        loop {
            let command = match self.game.turn() {
                Some(player) if self.options.is_computer(player) => {
                    self.computer_move(player)?;
                    continue;
                }
                Some(player) => {
                    advice
                        .take()
                        .map_or(Ok(()), |line| writeln!(self.console.output, "{line}"))?;
                    self.ask_in_play(player)?
                }
                None if self.console.is_terminal() => self.ask_after_the_end()?,
                None => return Ok(()),
            };
            if self.obey(command)?.is_break() {
                return Ok(());
            }
        }
    }

    /// A move has been made by the time that it is returned.
    fn ask_in_play(&mut self, player: Player) -> io::Result<Command> {
        self.console.ask_move(player, |text| {
            let command = Command::parse(text)?;
            match command {
                Command::Move(at) => _ = self.game.play(at)?,
                Command::Again => {
                    return Err("again is for when a game has ended on a terminal".into());
                }
                _ => {}
            }
            Ok(command)
        })
    }

    fn ask_after_the_end(&mut self) -> io::Result<Command> {
        loop {
            let answer = match self.console.ask("Type again, undo, save FILE or quit: ") {
                Err(error) if error.kind() == ErrorKind::UnexpectedEof => return Ok(Command::Quit),
                answer => answer?.map_err(Cause::from),
            };
            match answer.and_then(|text| Command::parse(&text)) {
                Ok(Command::Move(_) | Command::Hint) => {
                    self.console.complain("the game is over")?
                }
                Ok(command) => return Ok(command),
                Err(cause) => self.console.complain(cause)?,
            }
        }
    }

    fn obey(&mut self, command: Command) -> io::Result<ControlFlow<()>> {
        match command {
            Command::Move(_) => self.show()?,
            Command::Undo => self.undo()?,
            Command::Hint => self.hint()?,
            Command::Save(path) => match saves::save(&path, &self.game) {
                Ok(()) => writeln!(self.console.output, "Saved to {path:?}.")?,
                Err(cause) => self
                    .console
                    .complain(format!("cannot save to {path:?}: {cause}"))?,
            },
            Command::Again => {
                self.game = Game::with_rules(self.game.rules());
                // With the same seed the computer would play the same game.
                self.options.seed = self.options.seed.wrapping_add(1);
                (self.computer, self.adviser) = (self.options.computer(), self.options.adviser());
                self.show()?;
            }
            Command::Help => {
                writeln!(self.console.output, "{}", command::HELP)?;
                if self.console.is_terminal() {
                    writeln!(self.console.output, "{}", command::TERMINAL_HELP)?;
                }
            }
            Command::Quit => return Ok(ControlFlow::Break(())),
        }
        Ok(ControlFlow::Continue(()))
    }

    fn computer_move(&mut self, player: Player) -> io::Result<()> {
        write!(self.console.output, "{}", common::move_prompt(player))?;
        self.console.output.flush()?;
        if let Some(advice) = self.computer.advise(&self.game) {
            let at = advice.best_move();
            self.game.play(at).map_err(io::Error::other)?;
            writeln!(self.console.output, "{at}")?;
        }
        self.show()
    }

    /// Goes back to just before the last move that a person made.
    fn undo(&mut self) -> io::Result<()> {
        let is_a_persons = |at| {
            self.game
                .board()
                .get(at)
                .flatten()
                .is_some_and(|by| !self.options.is_computer(by))
        };
        let Some(later_moves) = self.game.history().rev().position(is_a_persons) else {
            return self.console.complain("there is no move of yours to undo");
        };
        for _ in 0..=later_moves {
            self.game.undo();
        }
        self.show()
    }

    fn hint(&mut self) -> io::Result<()> {
        let Some(advice) = self.adviser.advise(&self.game) else {
            return Ok(());
        };
        let verdict = match advice.outcome() {
            Some(Outcome::Win(winner)) if self.game.turn() == Some(winner) => {
                match advice.moves_to_win() {
                    Some(1) => "proved: you win in 1 move".into(),
                    Some(moves) => format!("proved: you win in {moves} moves"),
                    None => "proved: you win with best play".into(),
                }
            }
            Some(Outcome::Win(_)) => "proved: you lose against best play".into(),
            Some(Outcome::Draw) => "proved: a draw with best play".into(),
            None => "not proved: the computer's best guess".into(),
        };
        writeln!(
            self.console.output,
            "Hint: {} ({verdict})",
            advice.best_move()
        )
    }

    fn show(&mut self) -> io::Result<()> {
        let is_cramped = self.console.is_terminal() && !terminal::fits_the_grid(self.game.rules());
        let view = View::new(
            &self.game,
            self.options.compact || is_cramped,
            self.has_colour,
        );
        self.console.show(view, &self.game)
    }
}

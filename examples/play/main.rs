//! The fuller game: any rules, the computer, undo, saved games and colour.
//!
//! See `cargo run --release --example play -- --help`.

mod command;
#[path = "../common/mod.rs"]
mod common;
mod options;
mod saves;
mod view;

use std::{
    io::{self, BufRead, ErrorKind, IsTerminal, Write},
    process::ExitCode,
};

use anstream::{AutoStream, ColorChoice};
use clap::Parser;
use xtreme_tictactoe::{Budget, Game, Outcome, Player, Rules, Solver};

use crate::{command::Command, common::Console, options::Options, view::View};

fn main() -> ExitCode {
    let options = Options::parse();
    let rules = options.rules();
    // `Auto` alone would let the environment force colour into a pipe.
    let colour = match io::stdout().is_terminal() {
        true => ColorChoice::Auto,
        false => ColorChoice::Never,
    };
    common::run(AutoStream::new(io::stdout().lock(), colour), |console| {
        let game = set_up_game(console, &options, rules)?;
        Table {
            console,
            options,
            game,
        }
        .play()
    })
}

fn set_up_game(
    console: &mut Console<impl BufRead, impl Write>,
    options: &Options,
    rules: Option<Rules>,
) -> io::Result<Game> {
    match (&options.load, rules) {
        (Some(path), _) => saves::load(path)
            .map_err(|cause| io::Error::other(format!("cannot load {path:?}: {cause}"))),
        (None, Some(rules)) => Ok(Game::with_rules(rules)),
        (None, None) => console.ask_size(|text| options.rules_for(text).map(Game::with_rules)),
    }
}

/// A game in progress, and the people at it.
struct Table<'a, R, W> {
    console: &'a mut Console<R, W>,
    options: Options,
    game: Game,
}

impl<R: BufRead, W: Write> Table<'_, R, W> {
    fn play(&mut self) -> io::Result<()> {
        let result = self.take_turns();
        let pipe_closed = result
            .as_ref()
            .is_err_and(|e| e.kind() == ErrorKind::BrokenPipe);
        if self.game.outcome().is_none() && !pipe_closed {
            self.console.complain(self.game.notation())?;
        }
        result
    }

    /// Returns when the game ends or a player quits.
    fn take_turns(&mut self) -> io::Result<()> {
        self.show()?;
        while let Some(player) = self.game.turn() {
            if self.options.is_computer(player) {
                self.computer_move(player)?;
                continue;
            }
            let command = self.console.ask_move(player, |text| {
                let command = Command::parse(text)?;
                if let Command::Move(at) = command {
                    self.game.play(at)?;
                }
                Ok(command)
            })?;
            match command {
                Command::Move(_) => self.show()?,
                Command::Undo => self.undo(player)?,
                Command::Hint => self.hint(player)?,
                Command::Save(path) => match saves::save(&path, &self.game) {
                    Ok(()) => writeln!(self.console.output, "Saved to {path:?}.")?,
                    Err(cause) => self
                        .console
                        .complain(format!("cannot save to {path:?}: {cause}"))?,
                },
                Command::Help => writeln!(self.console.output, "{}", command::HELP)?,
                Command::Quit => break,
            }
        }
        Ok(())
    }

    fn computer_move(&mut self, player: Player) -> io::Result<()> {
        write!(self.console.output, "{}", common::move_prompt(player))?;
        self.console.output.flush()?;
        if let Some(at) = self.options.computer().choose_move(&self.game) {
            self.game.play(at).map_err(io::Error::other)?;
            writeln!(self.console.output, "{at}")?;
        }
        self.show()
    }

    fn undo(&mut self, player: Player) -> io::Result<()> {
        let moves = 1 + usize::from(self.options.is_computer(player.opponent()));
        if self.game.history().len() < moves {
            return self.console.complain("there is no move of yours to undo");
        }
        for _ in 0..moves {
            self.game.undo();
        }
        self.show()
    }

    fn hint(&mut self, player: Player) -> io::Result<()> {
        // A node is dearer on a larger board, and less likely to lead to a proof.
        let cells = self.game.board().cells().len() as u64;
        let budget = Budget::nodes((2_500_000_000 / cells.pow(2)).clamp(500, 1_000_000));
        let solution = Solver::new().solve(&self.game, budget).ok();
        let proved_move = solution.and_then(|solution| solution.best_move());
        let advice = proved_move.or_else(|| self.options.adviser().choose_move(&self.game));
        let verdict = match solution.map(|solution| solution.outcome()) {
            Some(Outcome::Win(winner)) if winner == player => "proved: you win with best play",
            Some(Outcome::Win(_)) => "proved: you lose against best play",
            Some(Outcome::Draw) => "proved: a draw with best play",
            None => "not proved: the computer's best guess",
        };
        advice.map_or(Ok(()), |at| {
            writeln!(self.console.output, "Hint: {at} ({verdict})")
        })
    }

    fn show(&mut self) -> io::Result<()> {
        self.console
            .show(View::new(&self.game, self.options.compact), &self.game)
    }
}

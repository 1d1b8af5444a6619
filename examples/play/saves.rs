//! Saved games: a comment that marks the file as ours, then the game's notation.

use std::{
    env,
    fs::File,
    io::Write,
    path::{Path, PathBuf},
};

use xtreme_tictactoe::Game;

use crate::{
    common::{Cause, MAX_SIDE},
    file,
};

const HEADER: &str = "# xtreme-tictactoe";

/// Loads a game. The `options` are read as if they came after the text of the file.
pub fn load(path: &Path, options: &str) -> Result<Game, String> {
    let game = expand_home(path).and_then(|path| parse(&file::with_options(read(&path)?, options)));
    game.map_err(|cause| format!("cannot load {path:?}: {cause}"))
}

/// If saving fails, the old file stays as it was.
pub fn save(path: &Path, game: &Game) -> Result<(), Cause> {
    let kind = format!("a saved game that begins with {HEADER:?}");
    let mut file = file::replace(&expand_home(path)?, &kind, |it| saved_game(it).is_some())?;
    file.write_all(format!("{HEADER}\n{}\n", game.notation()).as_bytes())?;
    Ok(file.commit()?)
}

/// The game that would be lost if `game` were saved to `path`. An earlier state of the same game
/// does not count.
pub fn game_at_risk(path: &Path, game: &Game) -> Option<Game> {
    let saved = saved_game(&expand_home(path).ok()?)?;
    let mut earlier = game.clone();
    while earlier.move_count() > saved.move_count() && earlier.undo().is_some() {}
    (earlier != saved).then_some(saved)
}

/// The header alone is not enough, because a Markdown file such as this crate's README can have it
/// as a title.
fn saved_game(path: &Path) -> Option<Game> {
    let text = path.is_file().then(|| read(path))?.ok()?;
    let has_header = text.trim_start_matches('\u{feff}').starts_with(HEADER);
    has_header.then(|| parse(&text))?.ok()
}

fn read(path: &Path) -> Result<String, Cause> {
    file::read(File::open(path)?)
}

/// Replaces a leading `~` with the home folder. A shell would do that, but this path was typed at
/// our own prompt.
fn expand_home(path: &Path) -> Result<PathBuf, Cause> {
    Ok(match path.strip_prefix("~") {
        Ok(rest) => env::home_dir()
            .ok_or("the home folder is not known")?
            .join(rest),
        Err(_) => path.into(),
    })
}

fn parse(text: &str) -> Result<Game, Cause> {
    Ok(Game::parse_with_max_side(text, MAX_SIDE)?)
}

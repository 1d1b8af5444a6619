//! Saved games: a comment that marks the file as ours, then the game's notation.

use std::{
    env,
    fs::{self, File, Permissions},
    io::{self, ErrorKind, Write},
    path::{Path, PathBuf},
};

use xtreme_tictactoe::Game;

use crate::{
    common::{Cause, MAX_SIDE},
    file,
};

const HEADER: &str = "# xtreme-tictactoe";

/// The `options` are read as if they followed the file.
pub fn load(path: &Path, options: &str) -> Result<Game, String> {
    let game = expand_home(path).and_then(|path| parse(&file::with_options(read(&path)?, options)));
    game.map_err(|cause| format!("cannot load {path:?}: {cause}"))
}

/// Writes a new file beside `path` and then renames it, so a failure leaves the old one whole.
pub fn save(path: &Path, game: &Game) -> Result<(), Cause> {
    let path = &expand_home(path)?;
    // Through a link, the file to replace is the one that it points to.
    let (path, old) = match fs::canonicalize(path) {
        Ok(real) => (real, Some(fs::metadata(path)?)),
        Err(error) if error.kind() == ErrorKind::NotFound => match fs::read_link(path) {
            Ok(target) => {
                return Err(format!("it is a link to {target:?}, which does not exist").into());
            }
            Err(_) => (std::path::absolute(path)?, None),
        },
        Err(error) => return Err(error.into()),
    };
    if let Some(old) = &old {
        if old.is_dir() {
            return Err("it is a folder: add a file name".into());
        } else if saved_game(&path).is_none() {
            return Err(format!(
                "it exists, and is not a saved game that begins with \"{HEADER}\""
            )
            .into());
        } else if old.permissions().readonly() {
            return Err("it is read-only".into());
        }
    }

    let folder = path.parent().ok_or("it is not in a folder")?;
    let permissions = old.as_ref().map(fs::Metadata::permissions);
    let mut file =
        tempfile::Builder::new().make_in(folder, |name| create(name, permissions.as_ref()))?;
    file.write_all(format!("{HEADER}\n{}\n", game.notation()).as_bytes())?;
    file.as_file().sync_all()?;
    let persisted = match old {
        Some(_) => file.persist(&path),
        None => file.persist_noclobber(&path),
    };
    persisted.map_err(|failure| failure.error)?;
    // The new name survives a power cut only once its folder is written too. Windows and some file
    // systems cannot be asked to do that.
    match File::open(folder).map(|folder| folder.sync_all()) {
        Ok(Err(error))
            if !matches!(
                error.kind(),
                ErrorKind::InvalidInput | ErrorKind::Unsupported
            ) =>
        {
            Err(error.into())
        }
        _ => Ok(()),
    }
}

/// The saved game that saving `game` to `path` would lose: any but an earlier state of `game`.
pub fn game_at_risk(path: &Path, game: &Game) -> Option<Game> {
    let saved = saved_game(&expand_home(path).ok()?)?;
    let mut earlier = game.clone();
    while earlier.move_count() > saved.move_count() && earlier.undo().is_some() {}
    (earlier != saved).then_some(saved)
}

/// The header is not enough: a Markdown file, such as this crate's README, can have it as a title.
fn saved_game(path: &Path) -> Option<Game> {
    let text = path.is_file().then(|| read(path))?.ok()?;
    let has_header = text.trim_start_matches('\u{feff}').starts_with(HEADER);
    has_header.then(|| parse(&text))?.ok()
}

fn read(path: &Path) -> Result<String, Cause> {
    file::read(File::open(path)?)
}

/// Creates a file that nobody may open who could not open the one that it will replace.
fn create(name: &Path, permissions: Option<&Permissions>) -> io::Result<File> {
    let mut options = File::options();
    #[cfg(unix)]
    if let Some(permissions) = permissions {
        use std::os::unix::fs::{OpenOptionsExt, PermissionsExt};
        options.mode(permissions.mode());
    }
    let file = options.write(true).create_new(true).open(name)?;
    // The umask may have taken some away.
    permissions.map_or(Ok(()), |permissions| {
        file.set_permissions(permissions.clone())
    })?;
    Ok(file)
}

/// A shell would have put the home folder for a leading `~`, but no shell has seen this path.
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

//! Saved games: a comment that marks the file as ours, then the game's notation.

use std::{
    fs::{self, File},
    io::{ErrorKind, Read, Write},
    path::Path,
};

use xtreme_tictactoe::Game;

use crate::common::{Cause, MAX_SIDE};

const HEADER: &str = "# xtreme-tictactoe";
const MAX_BYTES: usize = 16 << 20;

pub fn load(path: &Path) -> Result<Game, Cause> {
    parse(&read(path)?)
}

/// Writes a new file beside `path` and then renames it, so a failure leaves the old one whole.
pub fn save(path: &Path, game: &Game) -> Result<(), Cause> {
    // Through a link, the file to replace is the one that it points to.
    let (path, old) = match fs::canonicalize(path) {
        Ok(real) => (real, Some(fs::metadata(path)?)),
        Err(error) if error.kind() == ErrorKind::NotFound => (std::path::absolute(path)?, None),
        Err(error) => return Err(error.into()),
    };
    if let Some(old) = &old {
        if !old.is_file() || !is_saved_game(&path) {
            return Err(format!(
                "it exists, and is not a saved game that begins with \"{HEADER}\""
            )
            .into());
        } else if old.permissions().readonly() {
            return Err("it is read-only".into());
        }
    }

    let folder = path.parent().ok_or("it is not in a folder")?;
    let mut file = tempfile::Builder::new().make_in(folder, |name| File::create_new(name))?;
    file.write_all(format!("{HEADER}\n{}\n", game.notation()).as_bytes())?;
    file.as_file().sync_all()?;
    let persisted = match old {
        Some(old) => {
            file.as_file().set_permissions(old.permissions())?;
            file.persist(path)
        }
        None => file.persist_noclobber(path),
    };
    persisted.map(drop).map_err(|failure| failure.error.into())
}

/// The header is not enough: a Markdown file, such as this crate's README, can have it as a title.
fn is_saved_game(path: &Path) -> bool {
    read(path).is_ok_and(|text| {
        text.trim_start_matches('\u{feff}').starts_with(HEADER) && parse(&text).is_ok()
    })
}

fn read(path: &Path) -> Result<String, Cause> {
    let mut bytes = Vec::new();
    File::open(path)?
        .take(MAX_BYTES as u64 + 1)
        .read_to_end(&mut bytes)?;
    if bytes.len() > MAX_BYTES {
        return Err("the file is larger than 16 MiB".into());
    }
    Ok(decode(&bytes))
}

fn parse(text: &str) -> Result<Game, Cause> {
    Ok(Game::parse_with_max_side(text, MAX_SIDE)?)
}

/// Reads UTF-16, known by its byte-order mark or a zero byte, or else UTF-8. Bytes that are
/// neither become `�`, which is harmless in a comment and which the parser refuses elsewhere.
fn decode(bytes: &[u8]) -> String {
    let unit = match bytes {
        [0xff, 0xfe, ..] | [_, 0, ..] => u16::from_le_bytes,
        [0xfe, 0xff, ..] | [0, _, ..] => u16::from_be_bytes,
        _ => return String::from_utf8_lossy(bytes).into(),
    };
    let units = bytes
        .chunks(2)
        .map(|pair| pair.try_into().map_or(0xfffd, unit));
    String::from_utf16_lossy(&units.collect::<Vec<_>>())
}

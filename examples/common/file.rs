//! Reading and replacing files, as `play` and `solve` do.

#[cfg(unix)]
use std::os::unix::fs::{MetadataExt, OpenOptionsExt};
use std::{fs, io::Read, path::Path};

use atomic_write_file::AtomicWriteFile;
use encoding_rs::{Encoding, UTF_8};
use xtreme_tictactoe::{Game, ParseErrorKind};

use crate::common::Cause;

const MAX_POSITION_MIB: u64 = 16;

/// Reads the text of a position.
pub fn read(source: impl Read) -> Result<String, Cause> {
    read_up_to(source, MAX_POSITION_MIB)
}

/// Decodes the text by its byte-order mark if it has one, or else by the `CA` of an SGF file, or
/// else as UTF-8. Invalid bytes become `�`, and the parser refuses that character wherever it could
/// matter.
pub fn read_up_to(source: impl Read, mib: u64) -> Result<String, Cause> {
    let mut bytes = Vec::new();
    source.take((mib << 20) + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > mib << 20 {
        return Err(format!("the file is larger than {mib} MiB").into());
    }
    let encoding = named_encoding(&bytes).unwrap_or(UTF_8);
    Ok(encoding.decode(&bytes).0.into())
}

fn named_encoding(bytes: &[u8]) -> Option<&'static Encoding> {
    let start = bytes.windows(3).position(|it| it == b"CA[")? + 3;
    let label = bytes[start..].split(|&byte| byte == b']').next()?;
    // If the label can be read as ASCII, the file is not in UTF-16, whatever the label says.
    Some(Encoding::for_label(label)?.output_encoding())
}

/// Whether words on the command line start with an option, and so belong after a file.
pub fn are_options(words: &str) -> bool {
    // The low limit on the side avoids making a large board that would only be thrown away.
    let read = Game::parse_with_max_side(words, 1);
    read.is_err_and(|error| *error.kind() == ParseErrorKind::MissingBoard)
}

/// The text of a file, with options such as `k=5` on a line after it.
pub fn with_options(mut text: String, options: &str) -> String {
    if !options.is_empty() && !text.ends_with(['\n', '\r']) {
        text.push('\n');
    }
    text + options
}

/// Opens a new file that takes the place of `path` when it is committed. An old file is replaced
/// only if it `is_ours`, and `kind` says what that means.
pub fn replace(
    path: &Path,
    kind: &str,
    is_ours: impl Fn(&Path) -> bool,
) -> Result<AtomicWriteFile, Cause> {
    let (mut path, mut options) = (path.to_owned(), AtomicWriteFile::options());
    if let Ok(old) = fs::metadata(&path) {
        if old.is_dir() {
            return Err("it is a folder: add a file name".into());
        } else if !old.is_file() || !is_ours(&path) {
            return Err(format!("it exists, and is not {kind}").into());
        } else if old.permissions().readonly() {
            return Err("it is read-only".into());
        }
        // If the path is a link, the file to replace is the one that it points to.
        path = fs::canonicalize(path)?;
        // The new copy of a private file must be private from the moment that it is created.
        #[cfg(unix)]
        options.mode(old.mode());
    } else if let Ok(target) = fs::read_link(&path) {
        return Err(format!("it is a link to {target:?}, which does not exist").into());
    }
    Ok(options.open(path)?)
}

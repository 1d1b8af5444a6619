//! Writing a proof to a file, and checking one that was written.

use std::{
    fs::File,
    io::{BufWriter, Read, Write},
    ops::ControlFlow,
    path::Path,
};

use atomic_write_file::AtomicWriteFile;
use xtreme_tictactoe::Proof;

use crate::{
    common::{Cause, status::Status},
    file,
};

const MAX_MIB: u64 = 2048;

/// How the first line of a proof begins.
const TITLE: &str = "xtreme-tictactoe proof";

pub fn check(path: &Path) -> Result<Proof, String> {
    let read = || {
        let (mut status, mut shown) = (Status::default(), None);
        status.show("Reading the proof");
        let text = file::read_up_to(File::open(path)?, MAX_MIB)?;
        let proof = Proof::parse_with(&text, |done| {
            let percent = (100.0 * done) as u8;
            if shown.replace(percent) != Some(percent) {
                status.show(&format!("Checking the proof: {percent}%"));
            }
            ControlFlow::Continue(())
        });
        Ok(proof?)
    };
    read().map_err(|cause: Cause| format!("cannot accept the proof in {path:?}: {cause}"))
}

/// The path does not change until the file is committed.
pub fn open(path: &Path) -> Result<AtomicWriteFile, String> {
    let is_ours = |path: &Path| {
        let start = File::open(path).map(|it| file::read(it.take(1024)));
        matches!(start, Ok(Ok(text)) if text.is_empty() || text.starts_with(TITLE))
    };
    file::replace(path, "a proof", is_ours).map_err(|cause| cannot_write(path, cause))
}

pub fn write(path: &Path, proof: &Proof) -> Result<(), String> {
    let mut out = BufWriter::new(open(path)?);
    let written = write!(out, "{proof}").and_then(|()| out.into_inner()?.commit());
    written.map_err(|cause| cannot_write(path, cause.into()))
}

fn cannot_write(path: &Path, cause: Cause) -> String {
    format!("cannot write the proof to {path:?}: {cause}")
}

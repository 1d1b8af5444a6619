//! Reading a position from a file or a pipe, as `play` and `solve` do.

use std::{error::Error, io::Read};

const MAX_BYTES: usize = 16 << 20;

pub fn read(source: impl Read) -> Result<String, Box<dyn Error>> {
    let mut bytes = Vec::new();
    source.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    if bytes.len() > MAX_BYTES {
        return Err("the file is larger than 16 MiB".into());
    }
    Ok(decode(&bytes))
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

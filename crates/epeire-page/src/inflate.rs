//! Decompression that stops at a limit, so that a small file cannot fill the memory.

use std::io::{self, Read};

use flate2::bufread::GzDecoder;

pub const GZIP_MAGIC: &[u8] = b"\x1F\x8B";

/// Appends up to one byte more than `limit`, which lets the caller tell a full body from a cut one.
/// After an error, `output` holds what could be read.
pub fn read_capped(decoder: impl Read, limit: usize, output: &mut Vec<u8>) -> io::Result<()> {
    decoder.take((limit + 1).saturating_sub(output.len()) as u64).read_to_end(output).map(drop)
}

/// Reads every member of a gzip stream. Bytes after the last one are ignored, as browsers do.
pub fn gunzip(mut input: &[u8], limit: usize, output: &mut Vec<u8>) -> io::Result<()> {
    loop {
        read_capped(GzDecoder::new(&mut input), limit, output)?;
        if output.len() > limit || !input.starts_with(GZIP_MAGIC) {
            return Ok(());
        }
    }
}

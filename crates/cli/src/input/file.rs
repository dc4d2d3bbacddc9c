//! Reading a file or standard input, within the limit.

use std::{
    fs::File,
    io::{self, Read},
    path::Path,
    sync::atomic::{AtomicBool, Ordering},
};

use super::{Source, decode::decode};
use crate::diagnostic::Diagnostic;

const LIMIT: u64 = 256 << 20;

static HAS_READ_STDIN: AtomicBool = AtomicBool::new(false);

/// The text at `path`, where `-` is standard input.
pub fn read(path: &Path) -> anyhow::Result<Source> {
    let is_stdin = path == Path::new("-");
    let name = if is_stdin { "standard input".into() } else { path.to_string_lossy() };
    let bytes = if is_stdin {
        HAS_READ_STDIN.store(true, Ordering::Relaxed);
        read_within_limit(io::stdin().lock(), 0)
    } else {
        File::open(path).and_then(|file| read_within_limit(&file, file.metadata()?.len()))
    };
    let bytes = bytes.map_err(|error| Diagnostic::new(format!("cannot read {name}: {error}")))?;
    Ok(Source::new(&name, decode(&name, bytes)?))
}

pub(super) fn is_stdin_an_unread_pipe() -> bool {
    #[cfg(unix)]
    let is_pipe = |kind| std::os::unix::fs::FileTypeExt::is_fifo(&kind);
    #[cfg(not(unix))]
    let is_pipe = |_| false;
    let is_fed = |stdin: std::fs::Metadata| stdin.len() > 0 || is_pipe(stdin.file_type());
    !HAS_READ_STDIN.load(Ordering::Relaxed) && std::fs::metadata("/dev/stdin").is_ok_and(is_fed)
}

/// `length` is what is known in advance, which spares reading a file that is too long.
fn read_within_limit(reader: impl Read, length: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    if length <= LIMIT {
        bytes.reserve_exact(length as usize);
        if reader.take(LIMIT + 1).read_to_end(&mut bytes)? as u64 <= LIMIT {
            return Ok(bytes);
        }
    }
    Err(io::Error::other(format!("the limit for input is {} MiB", LIMIT >> 20)))
}

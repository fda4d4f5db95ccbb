//! Reads text, and writes files whole or not at all.

use std::borrow::Cow;
use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::Path;

use crate::message::Message;

/// The bytes of a file, or of standard input for `-`. A file known to be past the limit is not read at all.
pub(super) fn read(path: &Path, max_mib: u32) -> Result<Vec<u8>, Message> {
    let limit = u64::from(max_mib) << 20;
    let cannot = |error: io::Error| Message::new("cannot-read").with("reason", error.kind());
    let (source, size): (Box<dyn Read>, u64) = if path.as_os_str() == "-" {
        (Box::new(io::stdin()), 0)
    } else {
        let file = File::open(path).map_err(cannot)?;
        let size = file.metadata().map_err(cannot)?.len();
        (Box::new(file), size)
    };
    if size > limit {
        return Err(Message::new("too-large").with("size", size.div_ceil(1 << 20)).with("max", max_mib));
    }
    let mut bytes = Vec::with_capacity(size as usize + 1);
    if source.take(limit + 1).read_to_end(&mut bytes).map_err(cannot)? as u64 > limit {
        return Err(Message::new("stream-too-large").with("max", max_mib));
    }
    Ok(bytes)
}

/// UTF-8, unless a byte-order mark says UTF-16. Bytes that are neither become U+FFFD.
pub(super) fn decode(bytes: &[u8]) -> Cow<'_, str> {
    encoding_rs::UTF_8.decode(bytes).0
}

/// Standard output without the line buffering of `io::stdout`, which splits every large write in two.
pub(super) fn raw_stdout() -> io::Result<Box<dyn Write>> {
    #[cfg(unix)]
    return Ok(Box::new(File::from(std::os::fd::AsFd::as_fd(&io::stdout()).try_clone_to_owned()?)));
    #[cfg(not(unix))]
    return Ok(Box::new(io::stdout()));
}

/// Writes beside `path` and renames at the end, so that a failure leaves an existing file as it was.
pub(super) fn replace(path: &Path, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
    let existing = fs::metadata(path).ok();
    if existing.as_ref().is_some_and(|metadata| !metadata.is_file()) {
        // A device or a pipe is written to, never replaced.
        return write(&mut File::create(path)?);
    }
    if existing.as_ref().is_some_and(|metadata| metadata.permissions().readonly()) {
        return Err(io::ErrorKind::PermissionDenied.into());
    }
    let target = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    let folder = target.parent().unwrap_or(&target);
    let mut draft =
        tempfile::Builder::new().prefix(".tromino-").make_in(folder, |path| File::create_new(path))?;
    if let Some(metadata) = existing {
        draft.as_file().set_permissions(metadata.permissions())?;
    }
    write(draft.as_file_mut())?;
    draft.persist(target)?;
    Ok(())
}

//! Sends what `solve` writes to standard output, to another open stream, or to a file.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::Path;

use super::{Failure, draft, printable, unless_pipe_closed};
use crate::message::Message;

/// Writes the whole output.
pub(super) type Print<'a> = &'a dyn Fn(&mut dyn Write) -> io::Result<()>;

/// Linux follows this many symbolic links before it calls them a loop.
const MAX_LINKS: usize = 40;

/// What to try after each kind of failure.
const ADVICE: [(ErrorKind, &str); 8] = [
    (ErrorKind::StorageFull, "try-space"),
    (ErrorKind::QuotaExceeded, "try-space"),
    (ErrorKind::FileTooLarge, "try-space"),
    (ErrorKind::NotFound, "try-folder"),
    (ErrorKind::NotADirectory, "try-folder"),
    (ErrorKind::PermissionDenied, "try-folder"),
    (ErrorKind::ReadOnlyFilesystem, "try-folder"),
    (ErrorKind::IsADirectory, "try-file-name"),
];

/// `-` is standard output. A file is replaced whole or not at all.
pub(super) fn write(path: &Path, print: Print) -> Result<(), Failure> {
    let descriptor = descriptor_named_by(path);
    let is_descriptor = |number: &str| descriptor.as_ref().is_some_and(|name| name == number);
    if path.as_os_str() == "-" || is_descriptor("1") {
        return Ok(unless_pipe_closed(print(&mut raw_stdout()?))?);
    }
    // An open descriptor, a device or a pipe is added to, never replaced.
    let is_stream = descriptor.is_some() || fs::metadata(path).is_ok_and(|metadata| !metadata.is_file());
    let written = if is_descriptor("2") {
        print(&mut io::stderr())
    } else if is_stream {
        File::options().append(true).open(path).and_then(|mut stream| print(&mut stream))
    } else {
        draft::replace(path, print)
    };
    written.map_err(|error| {
        let message = Message::new("cannot-write")
            .with("file", printable::name(path.as_os_str()))
            .with("reason", error.kind());
        let message = if is_stream { message } else { message.then(Message::new("nothing-changed")) };
        with_advice(message, &error).into()
    })
}

pub(super) fn with_advice(message: Message, error: &io::Error) -> Message {
    match ADVICE.iter().find(|(kind, _)| *kind == error.kind()) {
        Some((_, advice)) => message.then(Message::new(advice)),
        None => message,
    }
}

/// The number of the descriptor that a path such as `/dev/stdout` or `/dev/fd/3` leads to.
fn descriptor_named_by(path: &Path) -> Option<OsString> {
    let descriptors = fs::canonicalize("/dev/fd").ok()?;
    let follow = |link: &std::path::PathBuf| Some(link.parent()?.join(fs::read_link(link).ok()?));
    let is_descriptor = |path: &Path| {
        path.parent().is_some_and(|folder| fs::canonicalize(folder).is_ok_and(|folder| folder == descriptors))
    };
    let mut steps = std::iter::successors(Some(path.to_path_buf()), follow).take(MAX_LINKS);
    steps.find(|step| is_descriptor(step))?.file_name().map(OsString::from)
}

/// Standard output without the line buffering of `io::stdout`, which splits every large write in two.
fn raw_stdout() -> io::Result<Box<dyn Write>> {
    #[cfg(unix)]
    return Ok(Box::new(File::from(std::os::fd::AsFd::as_fd(&io::stdout()).try_clone_to_owned()?)));
    #[cfg(not(unix))]
    return Ok(Box::new(io::stdout()));
}

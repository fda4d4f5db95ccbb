//! Makes text on a second thread, so that the system stores one piece while the next is being made.

use std::sync::mpsc::channel;
use std::{fmt, io, mem, thread};

use crate::render::Output;

/// How many pieces may be on their way, which bounds the memory.
const PIECES: usize = 2;

/// Passes all that `make` writes on to `out`, in order.
pub(super) fn relay(
    out: &mut dyn io::Write,
    make: impl FnOnce(&mut Output) -> fmt::Result + Send,
) -> io::Result<()> {
    thread::scope(|scope| {
        let ((full, to_write), (written, empty)) = (channel(), channel());
        (0..PIECES).try_for_each(|_| written.send(Vec::new())).map_err(io::Error::other)?;
        let maker = thread::Builder::new().spawn_scoped(scope, move || {
            // This thread is only hung up on for a failed write, which is the error that is reported.
            let mut swap = |text: &mut Vec<u8>| {
                full.send(mem::take(text)).map_err(|_| fmt::Error)?;
                empty.recv().map(|spare| *text = spare).map_err(|_| fmt::Error)
            };
            let mut output = Output::new(&mut swap);
            make(&mut output)?;
            let mut rest = output.text;
            swap(&mut rest)
        })?;
        for mut piece in to_write {
            out.write_all(&piece)?;
            piece.clear();
            // The maker may have finished, and need no more.
            let _ = written.send(piece);
        }
        maker.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)).map_err(io::Error::other)?;
        out.flush()
    })
}

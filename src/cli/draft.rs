//! Replaces a file whole or not at all, and leaves nothing behind if the run is interrupted.

use std::fs::{self, File, Permissions};
use std::io::{self, Write};
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use signal_hook::consts::TERM_SIGNALS;
use tempfile::{Builder, NamedTempFile};

use super::output::Print;

/// Writes a draft in the file's folder, and renames it at the end.
pub(super) fn replace(path: &Path, print: Print) -> io::Result<()> {
    let permissions = fs::metadata(path).ok().map(|metadata| metadata.permissions());
    if permissions.as_ref().is_some_and(Permissions::readonly) {
        return Err(io::ErrorKind::PermissionDenied.into());
    }
    let target = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    #[cfg(target_os = "linux")]
    if let Some(draft) = unnamed::create(folder_of(&target)) {
        permissions.map_or(Ok(()), |permissions| draft.set_permissions(permissions))?;
        print(&mut &draft)?;
        return Ok(named(&target, |name| unnamed::link(&draft, name))?.persist(&target)?);
    }
    // A signal only stops the writing, so that the draft is removed before the signal takes effect.
    let signal = Arc::new(AtomicUsize::new(0));
    for &number in TERM_SIGNALS {
        signal_hook::flag::register_usize(number, Arc::clone(&signal), number as usize)?;
    }
    let written = replace_by_named_draft(&target, permissions, &signal, print);
    match signal.load(Ordering::Relaxed) {
        0 => written,
        number => signal_hook::low_level::emulate_default_handler(number as i32),
    }
}

fn replace_by_named_draft(
    target: &Path,
    permissions: Option<Permissions>,
    signal: &AtomicUsize,
    print: Print,
) -> io::Result<()> {
    let draft = named(target, |name| File::create_new(name))?;
    permissions.map_or(Ok(()), |permissions| draft.as_file().set_permissions(permissions))?;
    print(&mut UntilSignal { file: draft.as_file(), signal })?;
    draft.persist(target)?;
    Ok(())
}

/// Has `create` make a file beside the target. Its name is not hidden, in case the process is killed.
fn named<F>(target: &Path, create: impl FnMut(&Path) -> io::Result<F>) -> io::Result<NamedTempFile<F>> {
    Builder::new().prefix("tromino-").suffix(".part").make_in(folder_of(target), create)
}

fn folder_of(target: &Path) -> &Path {
    target.parent().unwrap_or(target)
}

/// A file that refuses to be written once a signal has come.
struct UntilSignal<'a> {
    file: &'a File,
    signal: &'a AtomicUsize,
}

impl Write for UntilSignal<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        match self.signal.load(Ordering::Relaxed) {
            0 => self.file.write(bytes),
            _ => Err(io::Error::other("interrupted")),
        }
    }

    fn flush(&mut self) -> io::Result<()> {
        self.file.flush()
    }
}

/// A file with no name vanishes with the process, however that ends. Most Linux file systems offer one.
#[cfg(target_os = "linux")]
mod unnamed {
    use std::fs::File;
    use std::io;
    use std::os::fd::AsRawFd;
    use std::path::{Path, PathBuf};

    use rustix::fs::{AtFlags, CWD, Mode, OFlags, linkat, open};

    pub fn create(folder: &Path) -> Option<File> {
        let flags = OFlags::WRONLY | OFlags::TMPFILE | OFlags::CLOEXEC;
        let file = File::from(open(folder, flags, Mode::from_raw_mode(0o666)).ok()?);
        // Without /proc it could never be given a name.
        path_of(&file).exists().then_some(file)
    }

    pub fn link(file: &File, name: &Path) -> io::Result<()> {
        Ok(linkat(CWD, path_of(file), CWD, name, AtFlags::SYMLINK_FOLLOW)?)
    }

    fn path_of(file: &File) -> PathBuf {
        format!("/proc/self/fd/{}", file.as_raw_fd()).into()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_named_draft_replaces_the_file_unless_a_signal_comes() {
        for (number, expected) in [(2, "old"), (0, "new text")] {
            let folder = tempfile::tempdir().unwrap();
            let target = folder.path().join("board.txt");
            fs::write(&target, "old").unwrap();
            let signal = AtomicUsize::new(0);
            let written = replace_by_named_draft(&target, None, &signal, &|out| {
                out.write_all(b"new")?;
                signal.store(number, Ordering::Relaxed);
                out.write_all(b" text")
            });
            assert_eq!(written.is_ok(), number == 0);
            assert_eq!(fs::read_to_string(&target).unwrap(), expected);
            assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
        }
    }
}

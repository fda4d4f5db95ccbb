//! Text that is built in memory, where writing cannot fail.

use std::fmt::{self, Display};
use std::io;

/// `write!` adds to it as to a `String`, but gives no result that each caller would have to pass on.
#[derive(Clone, Default)]
pub(super) struct Text(String);

impl Text {
    /// `write!` and `writeln!` call this.
    pub fn write_fmt(&mut self, arguments: fmt::Arguments) {
        fmt::write(&mut self.0, arguments).expect("a string takes any text");
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Writes the text to `out`, and starts afresh.
    pub fn send(&mut self, out: &mut (impl io::Write + ?Sized)) -> io::Result<()> {
        out.write_all(self.0.as_bytes())?;
        self.0.clear();
        Ok(())
    }
}

impl Display for Text {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

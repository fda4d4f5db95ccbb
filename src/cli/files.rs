//! Reads a file or standard input as text.

use std::borrow::Cow;
use std::fs::File;
use std::io::{self, Read};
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

//! A wasm module compresses better once its bytes are sorted by what they are: opcodes, constants, and so on.
//! One walk through the module sorts them for the build and merges them for the page, so the two cannot disagree.

#[derive(Clone, Copy)]
pub enum Stream {
    /// With the operands that go closely with them: callees, types and alignments.
    Opcodes,
    /// Each function's size and locals.
    Headings,
    Labels,
    LocalsRead,
    LocalsWritten,
    Offsets,
    Constants,
    /// All sections but the code. It ends with the core's strings, so it goes next to the page's text.
    Other,
}

pub const COUNT: usize = Stream::Other as usize + 1;
const CODE_SECTION: u8 = 10;

/// Goes through a module of `size` bytes. `carry` takes the byte at an index to or from a stream, and gives it.
/// An instruction that is not known here only puts some bytes in a worse stream.
pub fn walk(size: usize, carry: impl FnMut(Stream, usize) -> u8) {
    let mut walk = Walk { at: 0, carry };
    walk.bytes(Stream::Other, 8);
    while walk.at < size {
        let section = walk.byte(Stream::Other);
        let end = walk.number(Stream::Other) + walk.at;
        if section == CODE_SECTION {
            (0..walk.number(Stream::Other)).for_each(|_| walk.function());
        }
        walk.bytes(Stream::Other, end - walk.at);
    }
}

struct Walk<F> {
    at: usize,
    carry: F,
}

impl<F: FnMut(Stream, usize) -> u8> Walk<F> {
    #[inline(always)]
    fn byte(&mut self, stream: Stream) -> u8 {
        self.at += 1;
        (self.carry)(stream, self.at - 1)
    }

    fn bytes(&mut self, stream: Stream, count: usize) {
        (0..count).for_each(|_| _ = self.byte(stream));
    }

    /// In LEB128.
    fn number(&mut self, stream: Stream) -> usize {
        let (mut value, mut shift) = (0, 0);
        loop {
            let byte = self.byte(stream);
            (value, shift) = (value | usize::from(byte & 127).wrapping_shl(shift), shift + 7);
            if byte < 128 {
                return value;
            }
        }
    }

    fn function(&mut self) {
        let end = self.number(Stream::Headings) + self.at;
        let local_groups = self.number(Stream::Headings);
        (0..2 * local_groups).for_each(|_| _ = self.number(Stream::Headings));
        // The last byte is `end`, so even a misread number stops within the function.
        while self.at + 1 < end {
            let operand = match self.byte(Stream::Opcodes) {
                0x02..=0x04 | 0x10 | 0x11 | 0x23..=0x26 | 0xfc => Stream::Opcodes,
                0x0c..=0x0e => Stream::Labels,
                0x20 => Stream::LocalsRead,
                0x21 | 0x22 => Stream::LocalsWritten,
                0x28..=0x3e if self.at + 1 < end => {
                    // A load or a store gives its alignment first.
                    self.byte(Stream::Opcodes);
                    Stream::Offsets
                }
                0x41 | 0x42 => Stream::Constants,
                0x44 => {
                    self.bytes(Stream::Constants, 8.min(end - self.at));
                    continue;
                }
                _ => continue,
            };
            self.number(operand);
        }
        self.bytes(Stream::Opcodes, end - self.at);
    }
}

//! Decodes the `.lzma` files that `pack.rs` writes: their size is in the header, lc is 2, and lp and pb are 0.
//! The bundle has no room for a library that reads the whole format.

/// How likely a bit is to be 0, out of 2048. Each is learnt from the bits that it has coded.
type Chance = u32;
const EVEN: Chance = 1024;

const HEADER_BYTES: usize = 13;
/// A state sums up the last few steps. Below this one, the last was a literal.
const AFTER_COPY: usize = 7;

// Where each group of chances starts. The first four have one for each state, and `IS_OLDER` three.
const IS_COPY: usize = 0;
const IS_REPEAT: usize = IS_COPY + 12;
const IS_LONG: usize = IS_REPEAT + 12;
const IS_OLDER: usize = IS_LONG + 12;
const COPY_LENGTH: usize = IS_OLDER + 36;
const REPEAT_LENGTH: usize = COPY_LENGTH + 274;
const DISTANCE_SLOT: usize = REPEAT_LENGTH + 274;
const NEAR_DISTANCE: usize = DISTANCE_SLOT + 256;
const FAR_DISTANCE: usize = NEAR_DISTANCE + 116;
const LITERAL: usize = FAR_DISTANCE + 16;
/// A power of two, so that a mask replaces the bounds check.
const CHANCES: usize = (LITERAL + 4 * 0x300).next_power_of_two();

/// Gives the number of bytes written to `out`.
pub fn decompress(file: &[u8], out: &mut [u8]) -> usize {
    let size = u32::from_le_bytes([file[5], file[6], file[7], file[8]]) as usize;
    let (out, mut bits) = (&mut out[..size], Bits::new(file));
    // `recent` is the last four distances, latest first.
    let (mut at, mut state, mut recent) = (0, 0, [1; 4]);
    while at < size {
        let follows_literal = state < AFTER_COPY;
        if bits.one(IS_COPY + state) == 0 {
            let tree = LITERAL + 0x300 * at.checked_sub(1).map_or(0, |last| usize::from(out[last] >> 6));
            out[at] =
                if follows_literal { bits.number(tree, 8) } else { bits.guided(tree, out[at - recent[0]]) }
                    as u8;
            (at, state) = (at + 1, state.saturating_sub(if state < 10 { 3 } else { 6 }));
            continue;
        }
        let (length, distance, age);
        if bits.one(IS_REPEAT + state) == 1 {
            age = (0..3).take_while(|age| bits.one(IS_OLDER + 12 * age + state) == 1).count();
            length = if age > 0 || bits.one(IS_LONG + state) == 1 { bits.length(REPEAT_LENGTH) } else { 1 };
            (distance, state) =
                (recent[age], if follows_literal { 8 + usize::from(length == 1) } else { 11 });
        } else {
            length = bits.length(COPY_LENGTH);
            (distance, age, state) = (bits.distance(length), 3, if follows_literal { 7 } else { 10 });
        }
        (0..age).rev().for_each(|younger| recent[younger + 1] = recent[younger]);
        recent[0] = distance;
        (at..at + length).for_each(|to| out[to] = out[to - distance]);
        at += length;
    }
    size
}

/// The range decoder's registers. A loop works on a copy, as a browser's first compiler leaves fields in memory.
#[derive(Clone, Copy)]
struct Coder<'a> {
    file: &'a [u8],
    at: usize,
    range: u32,
    code: u32,
}

impl Coder<'_> {
    #[inline(always)]
    fn refill(&mut self) {
        if self.range < 1 << 24 {
            self.code = self.code << 8 | u32::from(self.file[self.at]);
            (self.range, self.at) = (self.range << 8, self.at + 1);
        }
    }

    /// No branch depends on the bit, since none could be predicted.
    #[inline(always)]
    fn bit(&mut self, chances: &mut [Chance; CHANCES], index: usize) -> usize {
        self.refill();
        let chance = &mut chances[index % CHANCES];
        let bound = (self.range >> 11) * *chance;
        let if_zero = ((i64::from(self.code) - i64::from(bound)) >> 32) as u32;
        self.code -= bound & !if_zero;
        self.range = bound & if_zero | (self.range - bound) & !if_zero;
        // A 32nd of the way to 2048 or to 0, rounded toward where it was.
        *chance = chance.wrapping_add_signed((31 + (2017 & if_zero) as i32 - *chance as i32) >> 5);
        if_zero.wrapping_add(1) as usize
    }

    /// A bit that is as good as random, and has no chance of its own.
    fn even_bit(&mut self) -> usize {
        self.refill();
        self.range /= 2;
        let bit = u32::from(self.code >= self.range);
        self.code -= bit * self.range;
        bit as usize
    }
}

/// Reads numbers. Its methods take the index of a chance, or of a binary tree of them.
struct Bits<'a> {
    coder: Coder<'a>,
    chances: [Chance; CHANCES],
}

impl<'a> Bits<'a> {
    fn new(file: &'a [u8]) -> Self {
        let at = HEADER_BYTES + 5;
        let code = file[HEADER_BYTES..at].iter().fold(0, |code, &byte| code << 8 | u32::from(byte));
        Self { coder: Coder { file, at, range: u32::MAX, code }, chances: [EVEN; CHANCES] }
    }

    #[inline(never)]
    fn one(&mut self, index: usize) -> usize {
        self.coder.bit(&mut self.chances, index)
    }

    /// From its highest bit down.
    #[inline(never)]
    fn number(&mut self, tree: usize, bits: usize) -> usize {
        let (mut coder, mut node) = (self.coder, 1);
        while node < 1 << bits {
            node = 2 * node + coder.bit(&mut self.chances, tree + node);
        }
        self.coder = coder;
        node - (1 << bits)
    }

    /// From its lowest bit up.
    fn reversed(&mut self, tree: usize, bits: usize) -> usize {
        let number = self.number(tree, bits);
        (0..bits).fold(0, |reversed, place| reversed << 1 | number >> place & 1)
    }

    /// After a copy, the byte that would have come next guides a literal's bits until one differs.
    #[inline(never)]
    fn guided(&mut self, tree: usize, guide: u8) -> usize {
        let (mut coder, mut node, mut agrees) = (self.coder, 1, 256);
        for place in (0..8).rev() {
            let expected = usize::from(guide >> place & 1);
            node = 2 * node + coder.bit(&mut self.chances, tree + node + (agrees << expected));
            agrees &= !(node ^ expected) << 8;
        }
        self.coder = coder;
        node
    }

    #[inline(never)]
    fn length(&mut self, group: usize) -> usize {
        let band = (0..2).take_while(|band| self.one(group + band) == 1).count();
        let shortest = 2 + 8 * band;
        shortest + self.number(group + shortest, if band < 2 { 3 } else { 8 })
    }

    fn distance(&mut self, length: usize) -> usize {
        let slot = self.number(DISTANCE_SLOT + 64 * (length - 2).min(3), 6);
        if slot < 4 {
            return 1 + slot;
        }
        let (mut high, bits) = (2 | slot & 1, slot / 2 - 1);
        if slot < 14 {
            return 1 + (high << bits) + self.reversed(NEAR_DISTANCE + (high << bits) - slot, bits);
        }
        for _ in 4..bits {
            high = 2 * high + self.coder.even_bit();
        }
        1 + (high << 4) + self.reversed(FAR_DISTANCE, 4)
    }
}

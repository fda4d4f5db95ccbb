//! Prints the archive of a wasm module and a text: `pack MODULE.wasm TEXT`. `src/lib.rs` has the format.

use std::error::Error;
use std::fs;
use std::io::{self, Write};

use base64::prelude::{BASE64_STANDARD, Engine};
use lzma_rust2::{LzmaOptions, LzmaWriter};
use pack::streams;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [module, text] = arguments.as_slice() else {
        return Err("usage: pack MODULE.wasm TEXT".into());
    };
    print!("{}", archive(&fs::read(module)?, &fs::read(text)?)?);
    Ok(())
}

fn archive(module: &[u8], text: &[u8]) -> io::Result<String> {
    let mut streams = vec![Vec::new(); streams::COUNT];
    streams::walk(module.len(), |stream, at| {
        streams[stream as usize].push(module[at]);
        module[at]
    });
    let sizes = streams.iter().flat_map(|stream| (stream.len() as u32).to_le_bytes());
    let bytes: Vec<u8> = sizes.chain(streams.concat()).chain(text.iter().copied()).collect();
    let options =
        LzmaOptions { lc: 2, lp: 0, pb: 0, nice_len: 273, dict_size: 1 << 20, ..LzmaOptions::with_preset(9) };
    let mut writer = LzmaWriter::new_use_header(Vec::new(), &options, Some(bytes.len() as u64))?;
    writer.write_all(&bytes)?;
    // A server's gzip takes back nearly all that base64 adds.
    Ok(BASE64_STANDARD.encode(writer.finish()?))
}

#[cfg(test)]
mod tests {
    use proptest::collection::vec;
    use proptest::prelude::*;
    use proptest::test_runner::{Config, RngSeed};

    fn sized(bytes: Vec<u8>) -> Vec<u8> {
        [vec![bytes.len() as u8 | 128, (bytes.len() >> 7) as u8], bytes].concat()
    }

    proptest! {
        #![proptest_config(Config { rng_seed: RngSeed::Fixed(1), cases: 64, failure_persistence: None, ..Config::default() })]

        #[test]
        fn any_instructions_and_any_text_come_back_whole(
            bodies in vec(vec(any::<u8>(), 0..60), 1..60),
            words in vec(vec(any::<u8>(), 1..400), 1..30),
            picks in vec(any::<prop::sample::Index>(), 0..200),
        ) {
            let functions = bodies.iter().flat_map(|body| sized([&[0], &body[..], &[0x0b]].concat()));
            let code = sized([bodies.len() as u8].into_iter().chain(functions).collect());
            let module = [&b"\0asm\x01\0\0\0\x0a"[..], &code, b"\x0b\x02ab"].concat();
            // Words that recur, whole or in part, make copies of every length and distance.
            let part = |pick: &prop::sample::Index| &pick.get(&words)[pick.index(7919) % pick.get(&words).len()..];
            let text: Vec<u8> = picks.iter().flat_map(part).copied().collect();

            let archive = super::archive(&module, &text).unwrap().into_bytes();
            let (mut scratch, mut out) = (vec![0; 1 << 17], [&archive[..], &[0; 1 << 17]].concat());
            let (core, rest) = pack::unpack(&mut out, archive.len(), &mut scratch);
            prop_assert_eq!((&out[..core], &out[core..][..rest]), (&module[..], &text[..]));
        }
    }
}

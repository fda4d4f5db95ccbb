// Takes the core and the page's text out of the bundle. `tools/pack` has the format, and the wasm that reads it.

import unpacker from "../build/unpack.wasm";

const PAGE_BYTES = 1 << 16;
/** In pages, for the result and for scratch. Pages that are not touched cost nothing. */
const ROOM = 16;

export async function unpack() {
  const { instance } = await WebAssembly.instantiate(unpacker);
  const { memory, unpack } =
    /** @type {{memory: WebAssembly.Memory, unpack: (start: number, room: number, size: number) => bigint}} */ (
      instance.exports
    );
  const [start, room] = [memory.grow(2 * ROOM) * PAGE_BYTES, ROOM * PAGE_BYTES];
  const archive = trominoArchive();
  new TextEncoder().encodeInto(archive, new Uint8Array(memory.buffer, start));
  const [coreSize, textSize] = new Uint32Array(BigUint64Array.of(unpack(start, room, archive.length)).buffer);
  const result = new Uint8Array(memory.buffer, start, coreSize + textSize);
  return { core: result.subarray(0, coreSize), text: new TextDecoder().decode(result.subarray(coreSize)) };
}

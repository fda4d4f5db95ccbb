// Encodes the core's pixels as a PNG. A canvas could, but under fingerprint protection it gives noise.

/** @param {Uint8Array} bytes */
function crc32(bytes) {
  let crc = ~0;
  for (const byte of bytes) {
    crc ^= byte;
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (0xedb88320 & -(crc & 1));
  }
  return ~crc;
}

/** @param {number} value */
const bigEndian = (value) => Uint8Array.of(value >> 24, value >> 16, value >> 8, value);

/** @param {string} type @param {BlobPart[]} parts */
async function chunk(type, ...parts) {
  const bytes = new Uint8Array(await new Blob([type, ...parts]).arrayBuffer());
  return new Blob([bigEndian(bytes.length - type.length), bytes, bigEndian(crc32(bytes))]);
}

/** The zlib format with no compression, for Firefox before 113 and Safari before 16.4. @param {Uint8Array<ArrayBuffer>} bytes */
function stored(bytes) {
  const parts = [Uint8Array.of(0x78, 0x01)];
  for (let at = 0; at < bytes.length; at += 0xffff) {
    const block = bytes.subarray(at, at + 0xffff);
    const [isLast, { length }] = [at + 0xffff >= bytes.length, block];
    parts.push(Uint8Array.of(Number(isLast), length, length >> 8, ~length, ~length >> 8), block);
  }
  let [sum, sumOfSums] = [1, 0];
  for (const byte of bytes) {
    sum = (sum + byte) % 65521;
    sumOfSums = (sumOfSums + sum) % 65521;
  }
  return new Blob([...parts, bigEndian((sumOfSums << 16) | sum)]);
}

/** @param {Uint8Array<ArrayBuffer>} bytes */
const deflated = (bytes) =>
  new Response(new Blob([bytes]).stream().pipeThrough(new CompressionStream("deflate"))).arrayBuffer();

/** @param {Uint8Array} rgba a square picture */
export async function encodePng(rgba) {
  const side = Math.sqrt(rgba.length / 4);
  // Each row starts with its filter type, 0.
  const rows = new Uint8Array(rgba.length + side);
  for (let y = 0; y < side; y++) rows.set(rgba.subarray(4 * side * y, 4 * side * (y + 1)), (4 * side + 1) * y + 1);
  return [
    Uint8Array.of(0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a),
    await chunk("IHDR", bigEndian(side), bigEndian(side), Uint8Array.of(8, 6, 0, 0, 0)),
    await chunk("IDAT", globalThis.CompressionStream ? await deflated(rows) : stored(rows)),
    await chunk("IEND"),
  ];
}

// What the bundler adds: see `tools/lib/bundle.js`.

declare module "*.css" {
  const text: string;
  export default text;
}

declare module "*.html" {
  const text: string;
  export default text;
}

declare module "*.xz" {
  const bytes: Uint8Array<ArrayBuffer>;
  export default bytes;
}

/** The function that wraps the whole bundle. */
declare function trominoBundle(): void;

/** The package has no types. Its source is imported, so that the bundler can leave out what is unused. */
declare module "gifenc/src/index.js" {
  type Palette = number[][];
  export function quantize(rgba: Uint8ClampedArray, maxColors: number): Palette;
  export function applyPalette(rgba: Uint8ClampedArray, palette: Palette): Uint8Array;
  export function GIFEncoder(): {
    writeFrame(indices: Uint8Array, width: number, height: number, options: { palette: Palette; delay: number }): void;
    finish(): void;
    bytes(): Uint8Array<ArrayBuffer>;
  };
}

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

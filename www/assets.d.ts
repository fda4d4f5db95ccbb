// What the bundler adds: see `tools/lib/bundle.js`.

declare module "*.css" {
  const text: string;
  export default text;
}

declare module "*.html" {
  const text: string;
  export default text;
}

declare module "*.wasm" {
  const deflated: Uint8Array;
  export default deflated;
}

/** The function that wraps the whole bundle. */
declare function trominoBundle(): void;

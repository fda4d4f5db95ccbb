// `npm start`: builds, and serves the page on loopback. `PORT` chooses the port.

import { build } from "./lib/bundle.js";
import { fail, ROOT } from "./lib/run.js";
import { serve } from "./lib/server.js";

const USUAL_PORT = 8080;
const { PORT } = process.env;

await build();
const { url } = await serve(ROOT, Number(PORT || USUAL_PORT)).catch((error) =>
  PORT
    ? fail(`cannot listen on port ${PORT} (${error.message}). Set PORT to a free one from 1 to 65535.`)
    : serve(ROOT),
);
console.log(`\nTromino is at ${url} (Ctrl+C stops it)`);

// Drives WebKitGTK over WebDriver, on a virtual display of its own.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";

/** Tries an assertion again until it holds, for up to 30 seconds. */
export async function eventually(check) {
  const deadline = Date.now() + 30_000;
  for (;;) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await sleep(100);
    }
  }
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

export async function launchWebKit() {
  const screen = spawn("Xvfb", ["-displayfd", "1", "-screen", "0", "1280x900x24", "-nolisten", "tcp"], {
    stdio: ["ignore", "pipe", "ignore"],
  });
  process.once("exit", () => screen.kill());
  const [display] = await once(screen.stdout, "data", { signal: AbortSignal.timeout(30_000) });
  const port = await freePort();
  const env = { ...process.env, DISPLAY: `:${Number(display)}`, GDK_BACKEND: "x11" };
  const driver = spawn("WebKitWebDriver", [`--port=${port}`], { env, stdio: "ignore" });
  const stop = () => [driver, screen].map((child) => child.kill());

  async function send(method, path, body) {
    const options = { method, body: JSON.stringify(body), signal: AbortSignal.timeout(60_000) };
    const response = await fetch(`http://127.0.0.1:${port}/${path}`, options);
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  }

  let session;
  try {
    await eventually(() => send("GET", "status"));
    session = `session/${(await send("POST", "session", { capabilities: {} })).sessionId}`;
  } catch (error) {
    stop();
    throw error;
  }
  const post = (command, body) => send("POST", `${session}/${command}`, body);

  return {
    goto: (url) => post("url", { url }),
    /** Calls a function in the page with its first board, and waits for the result. */
    run: (work, ...args) =>
      post("execute/sync", { script: `return (${work})(document.querySelector("tromino-board"), ...arguments)`, args }),
    click({ x, y, width, height }) {
      const move = { type: "pointerMove", x: Math.round(x + width / 2), y: Math.round(y + height / 2) };
      const actions = [move, { type: "pointerDown", button: 0 }, { type: "pointerUp", button: 0 }];
      return post("actions", { actions: [{ type: "pointer", id: "mouse", actions }] });
    },
    type(text) {
      const actions = [...text].flatMap((value) => ["keyDown", "keyUp"].map((type) => ({ type, value })));
      return post("actions", { actions: [{ type: "key", id: "keyboard", actions }] });
    },
    close: () => send("DELETE", session).finally(stop),
  };
}

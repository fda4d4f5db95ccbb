// Serves a folder, to this computer only.

/**
 * @param {string} folder
 * @param {number} [port] if left out, the first free one from 8000
 */
export async function serve(folder, port) {
  const esbuild = await import("esbuild");
  const context = await esbuild.context({ logLevel: "silent" });
  const server = await context.serve({ servedir: folder, host: "127.0.0.1", port });
  return { url: `http://127.0.0.1:${server.port}/`, close: () => context.dispose() };
}

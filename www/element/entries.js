// The browser's history entries. Writes to them are throttled, so a person may leave an entry before it has its last
// hash. That hash is then kept, and given to the entry when they come back.

import { keepSpare, takeSpare } from "./spare-entry.js";

export class Entries {
  /** Names the current entry. @type {number} */
  #key = history.state?.key ?? Math.random();
  /** The last hash of each entry that Back or Forward has left. @type {Map<number, string>} */
  #lastHashes = new Map();

  /** @param {object} work @param {string} hash */
  push(work, hash) {
    this.#key = Math.random();
    this.#write("pushState", work, hash);
  }

  /** @param {object} work @param {string} hash */
  replace(work, hash) {
    this.#write("replaceState", work, hash);
  }

  /** A reload has already taken its address, and drops the entry's work if that changes now. @param {object} work @param {string} dueHash */
  leavePage(work, dueHash) {
    this.replace({ ...work, dueHash }, location.hash);
  }

  /** Call it when the reloaded page has arrived, and this one is about to go. */
  keepThroughReload() {
    if (history.state) keepSpare({ dueHash: location.hash, ...history.state });
  }

  /** Back or Forward has led to another entry. @param {string | null} lastHash of the one that was left, if it has a good one */
  leaveEntry(lastHash) {
    if (lastHash) this.#lastHashes.set(this.#key, lastHash);
    this.#key = history.state?.key ?? Math.random();
  }

  /** Gives the current entry the hash that there was no time to write. */
  catchUp() {
    const { dueHash, ...work } = takeSpare() ?? history.state ?? {};
    const hash = this.#lastHashes.get(this.#key) ?? dueHash;
    this.#lastHashes.delete(this.#key);
    if (hash) this.replace(work, hash);
  }

  /** @param {"pushState" | "replaceState"} method @param {object} work @param {string} hash */
  #write(method, work, hash) {
    try {
      history[method]({ ...work, key: this.#key }, "", location.href.replace(/#.*/s, "") + hash);
    } catch {
      // A sandboxed or `srcdoc` frame has no address to write to.
    }
  }
}

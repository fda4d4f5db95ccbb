// A copy of the history entry, for the length of one reload. Chromium drops an entry's work if its address changes
// while the reload is on its way, as it does when a lesson is playing.

const KEY = "tromino";

/** @param {object} entry */
export function keepSpare(entry) {
  try {
    sessionStorage.setItem(KEY, JSON.stringify(entry));
  } catch {
    // Storage is refused or full, so the entry has to do alone.
  }
}

/**
 * Removes the copy, and returns it only after a reload. A reload that was redirected leaves a copy behind, which must
 * not change the next link that is opened.
 * @returns {object | null}
 */
export function takeSpare() {
  try {
    const json = sessionStorage.getItem(KEY);
    sessionStorage.removeItem(KEY);
    return json && navigation.activation?.navigationType === "reload" ? JSON.parse(json) : null;
  } catch {
    return null;
  }
}

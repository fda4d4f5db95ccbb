// What every panel is given.

/**
 * @typedef {object} Context
 * @property {number} width of the element, in CSS pixels
 * @property {number} height
 * @property {boolean} dark
 * @property {boolean} isLoaded
 * @property {boolean} isOpening the board shows, and the controls follow in the next frame
 * @property {boolean} isStandalone
 * @property {boolean} hintsAtWheel
 * @property {string} scriptAddress
 * @property {HTMLElement} host
 */

/**
 * @typedef {object} Props
 * @property {import("../state/state.js").State} state
 * @property {(change: import("../state/state.js").Change) => void} act
 * @property {import("../i18n/index.js").Translate} t
 * @property {Context} context
 */

export {};

/** @import { Description, Draft, Failure, Place } from '../types.js' */
import { createContext, useContext } from '../preact.js';

/**
 * @typedef {object} Page
 * @property {Place} place
 * @property {Draft} draft
 * @property {Description} rules
 * @property {(draft: Draft) => void} change
 * @property {(place: Place) => void} go
 * @property {(message: string) => void} tell shows a passing message
 */

export const PageContext = createContext(/** @type {Page} */ ({}));
export const usePage = () => useContext(PageContext);

/** What the rules found wrong with the draft, for the input at its path to show. */
export const FailureContext = createContext(/** @type {Failure | undefined} */ (undefined));

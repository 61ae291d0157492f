// A browser may refuse storage, as some do for file:// and in private windows. What is set then lasts for the visit.
/** @type {Map<string, string>} */
const thisVisit = new Map();

/** @param {string} key */
export function stored(key) {
  try {
    return thisVisit.get(key) ?? localStorage.getItem(`psionics.${key}`);
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @param {string} value
 * @returns {boolean} whether it will outlast the visit
 */
export function store(key, value) {
  try {
    localStorage.setItem(`psionics.${key}`, value);
    thisVisit.delete(key);
    return true;
  } catch {
    thisVisit.set(key, value);
    return false;
  }
}

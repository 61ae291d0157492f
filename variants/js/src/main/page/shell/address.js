/** @import { Place, View } from '../types.js' */
import { library } from '../engine/library.js';
import { readDraft } from '../question/draft.js';

/** @type {View[]} */
export const VIEWS = ['odds', 'dispute', 'fight', 'rules'];

// A few bytes of a link can unpack to gigabytes.
const MOST_CHARACTERS = 1_000_000;
const DAMAGED = 'it is damaged or was cut short';

/**
 * Returns the fragment that holds a place. It is compressed to fit a chat, and its checksum shows if it was cut.
 *
 * @param {Place} place
 */
export async function fragmentOf({ view, draft, search }) {
  const packed = new Blob([JSON.stringify(draft)]).stream().pipeThrough(new CompressionStream('deflate'));
  const bytes = new Uint8Array(await new Response(packed).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  const q = base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
  // The view comes last, because chats drop a link's final "-" or "_".
  return `#${new URLSearchParams({ q, ...(search && { search }), view })}`;
}

/**
 * Reads a link or a fragment.
 *
 * @param {string} link
 * @returns {Promise<Partial<Place> & {view: View}>} with no draft if the link holds no question
 * @throws {Error} if its question cannot be read
 */
export async function placeOf(link) {
  const parts = new URLSearchParams(link.slice(link.indexOf('#') + 1));
  const packed = parts.get('q');
  return {
    view: VIEWS.find((view) => view === parts.get('view')) ?? 'odds',
    search: parts.get('search') ?? '',
    draft: packed === null ? undefined : readDraft(library.parse(await unpack(packed))),
  };
}

/** @param {string} packed */
async function unpack(packed) {
  let text = '';
  try {
    const bytes = Uint8Array.from(atob(packed.replaceAll('-', '+').replaceAll('_', '/')), (c) => c.charCodeAt(0));
    const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream('deflate'));
    const reader = stream.pipeThrough(new TextDecoderStream()).getReader();
    for (let part = await reader.read(); !part.done && text.length <= MOST_CHARACTERS; part = await reader.read()) {
      text += part.value;
    }
  } catch {
    throw new Error(DAMAGED);
  }
  if (text.length > MOST_CHARACTERS) throw new Error('its question is past the limit of a million characters');
  return text;
}

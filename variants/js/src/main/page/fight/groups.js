/** @import { Data, Description, Draft, Fight, Step } from '../types.js' */
import { baseName, freeName, renamed } from '../question/creatures.js';
import { own, put, same } from '../question/data.js';

/**
 * Creatures of one side that differ only by a number in their names. They are edited as one.
 *
 * @typedef {object} Group
 * @property {string} side
 * @property {string} name
 * @property {string[]} members
 * @property {Data} sheet
 * @property {Step[] | undefined} tactics
 * @property {string[] | undefined} reactions
 */

/** @type {(draft: Draft) => Fight} */
export const fightOf = (draft) => draft.fight ?? { sides: {} };

/** @type {(draft: Draft, side: string) => Group[]} */
export function groupsOf(draft, side) {
  const fight = fightOf(draft);
  /** @type {Group[]} */
  const groups = [];
  for (const name of own(fight.sides, side) ?? []) {
    const sheet = own(draft.creatures, name) ?? {};
    const tactics = own(fight.tactics, name) ?? own(fight.tactics, side);
    const reactions = own(fight.reactions, name) ?? own(fight.reactions, side);
    const last = groups.at(-1);
    if (
      last &&
      baseName(last.name) === baseName(name) &&
      same([last.sheet, last.tactics, last.reactions], [sheet, tactics, reactions])
    ) {
      last.name = baseName(name);
      last.members.push(name);
    } else {
      groups.push({ side, name, members: [name], sheet, tactics, reactions });
    }
  }
  return groups;
}

/**
 * Writes a group's sheet, tactics and reactions to each of its members, adding any who are new.
 *
 * @param {Draft} draft
 * @param {Group} group
 * @returns {Draft}
 */
export function withGroup(draft, { side, members, sheet, tactics, reactions }) {
  const fight = fightOf(draft);
  const present = own(fight.sides, side) ?? [];
  const added = members.filter((name) => !present.includes(name));
  const after = present.findLastIndex((name) => members.includes(name)) + 1 || present.length;
  /**
   * What the side shared goes to each of its creatures, as these members could not otherwise be without it.
   *
   * @type {<T extends Step[] | string[]>(all: Record<string, T> | undefined, value: T | undefined) => Record<string, T>}
   */
  const assigned = (all = {}, value) => {
    const shared = present.reduce(
      (each, name) => put(each, name, own(all, name) ?? own(all, side)),
      put(all, side, undefined),
    );
    return members.reduce((each, name) => put(each, name, value?.length ? value : undefined), shared);
  };
  return {
    ...draft,
    creatures: { ...draft.creatures, ...Object.fromEntries(members.map((name) => [name, sheet])) },
    fight: {
      ...fight,
      sides: { ...fight.sides, [side]: present.toSpliced(after, 0, ...added) },
      order: fight.order && [...fight.order, ...added],
      tactics: assigned(fight.tactics, tactics),
      reactions: assigned(fight.reactions, reactions),
    },
  };
}

/** @type {(draft: Draft, group: Group) => Draft} */
export function withOneMore(draft, group) {
  return withGroup(draft, { ...group, members: [...group.members, freeName(group.members[0] ?? '', draft)] });
}

/** @type {(draft: Draft, rules: Description, names: string[]) => Draft} */
export function without(draft, rules, names) {
  return renamed(draft, rules, new Map(names.map((name) => [name, undefined])));
}

/** @type {(group: Group, name: string) => string[]} */
export function memberNames({ members }, name) {
  return members.length === 1 ? [name] : members.map((_, index) => `${name} ${index + 1}`);
}

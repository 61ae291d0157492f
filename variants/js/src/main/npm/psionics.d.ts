import type { Answer, Data, Json } from './answer.js';
import type { Description } from './description.js';
import type { Scenario } from './scenario.js';

export type * from './answer.js';
export type * from './description.js';
export type * from './scenario.js';

/**
 * Answers a scenario, given as an object or as the text of a file. It does not throw: bad input gives `{error}`.
 * It returns when the work is done, so in a browser call it from a Worker if the work may be long.
 *
 * @param onProgress is told now and then what share of the trials, or of the work allowed, is used
 */
export function answer(scenario: Scenario | Data | string, onProgress?: (share: number) => void): Answer;

/** Returns the ids of the systems in this build. */
export function systems(): string[];

/**
 * Describes a system's fields, powers, actions and rulings.
 *
 * @param settings the host's data that the system is built from, as in a scenario
 * @throws Error if there is no such system, or the settings are wrong
 */
export function describe(system: string, settings?: Data): Description;

/**
 * Returns the changes, by creature, that let a scenario's creatures take its steps and reactions: a power added to a
 * suite, or a first rank in a talent.
 *
 * @throws Error if the scenario is wrong
 */
export function equip(scenario: Scenario | Data): Record<string, Data>;

/**
 * Reads JSON as the command line reads a file: a byte-order mark is skipped, and a repeated key is an error.
 *
 * @throws Error naming the line and the column of what is malformed
 */
export function parse(text: string): Json;

/** Escapes text so that Markdown and chats show it as it is, and it mentions no one. */
export function escapeMarkdown(text: string): string;

import type { Citation, Data, Json } from './answer.js';

/** The form of a value, from which a host can draw an input. */
export type Shape =
  | { type: 'whole'; min?: number; max?: number }
  | { type: 'flag' }
  | { type: 'one-of'; names: string[] }
  | { type: 'text' }
  | { type: 'creature' }
  | { type: 'dice' }
  | { type: 'list'; item: Shape }
  | { type: 'map'; key: Shape; value: Shape }
  | { type: 'maybe'; value: Shape }
  | { type: 'struct'; members: Input[] };

/** A parameter, a setting, a member of a struct or a field of a sheet. */
export interface Input {
  id: string;
  description: string;
  shape: Shape;
  required?: boolean;
  default?: Json;
}

export interface Field extends Input {
  /** It follows from the other fields, so it can be measured but not set. */
  readOnly: boolean;
  /** The rules keep it for themselves, so a form should hide it. */
  bookkeeping: boolean;
}

/** A gap in the source that has one plainly best reading. */
export interface FixedReading {
  key: string;
  text: string;
  reason: string;
  citation: Citation;
}

export interface Action {
  id: string;
  /** False for the host's steps, such as `harm`, which every system has. */
  own: boolean;
  summary: string;
  cost: string;
  citation: Citation;
  needsActor: boolean;
  purpose: 'attack' | 'control' | 'heal' | 'boost' | 'sense' | 'move' | 'downtime' | 'other';
  recipient: 'foe' | 'ally' | 'self' | 'anyone';
  range?: string;
  parameters: Input[];
  /** Parameters with which the ready-made psion can take it. The purpose, recipient and range are this use's. */
  example: Data;
  results: { id: string; description: string }[];
  /** The ids of the rulings that it can read. */
  rulings: string[];
  readings: FixedReading[];
}

export interface Power {
  id: string;
  kind: 'activated' | 'reaction' | 'passive';
  summary: string;
  citation: Citation;
  /** The ids of the actions that it gives. */
  uses: string[];
  /** The ids of the rulings that a reaction can read. */
  rulings: string[];
  readings: FixedReading[];
}

export interface Ruling {
  id: string;
  question: string;
  citation: Citation;
  default: string;
  /** Why the default is the default. */
  reason: string;
  values: { id: string; meaning: string }[];
}

/** All that a form needs to know of one system. */
export interface Description {
  id: string;
  summary: string;
  /** The title of the published text. */
  source: string;
  fields: Field[];
  /** The id of the field that is a creature's health. A system without one has no fights. */
  health?: string;
  /** Ready-made sheets, without the fields that hold their defaults. */
  samples: { psion: Data; opponent: Data };
  powers: Power[];
  actions: Action[];
  /** The ids that a step's `reactions` may list. */
  reactions: string[];
  rulings: Ruling[];
  /** The fixed readings that belong to no one action. */
  readings: FixedReading[];
  settings: Input[];
}

import type { Answer, Data, Json } from '../npm/answer.js';

export type * from '../npm/answer.js';
export type * from '../npm/description.js';

export type View = 'odds' | 'dispute' | 'fight' | 'rules';

export type Step = Data & { do?: string };

export type Fight = Data & {
  sides: Record<string, string[]>;
  order?: string[];
  tactics?: Record<string, Step[]>;
  reactions?: Record<string, string[]>;
};

/** A scenario as it is being typed. Its outline is sound, but any value in it may be wrong. */
export type Draft = Data & {
  system: string;
  creatures: Record<string, Data>;
  rulings?: Record<string, Json>;
  settings?: Data;
  steps?: Step[];
  fight?: Fight;
  of?: string[];
  until?: string[];
  claim?: string[];
  dice?: Json[];
  totals?: Json[];
};

/** All that the address holds. */
export interface Place {
  view: View;
  draft: Draft;
  search: string;
}

export type Ask = (scenario: Data) => Promise<Answer>;

/** Work that gives better and better results. */
export type Job<T> = (ask: Ask) => AsyncGenerator<T, void>;

export type WorkerMessage = { progress: number } | { answer: Answer };

/** The chance of one value of a measure. An exact one has its `fraction`, and a sampled one its interval. */
export interface Chance {
  value: string;
  chance: number;
  fraction?: string;
  low?: number;
  high?: number;
}

export interface Spread {
  measure: string;
  chances: Chance[];
  mean?: number;
}

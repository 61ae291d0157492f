export type Json = null | boolean | number | string | Json[] | Data;
export type Data = { [key: string]: Json | undefined };

/** Text in lowest terms, such as `"145/432"` or `"1"`. */
export type Fraction = string;

/** Keyed by each measure as it was written in `of`, and then by its values as text. */
export type ByValue<T> = Record<string, Record<string, T | undefined> | undefined>;

/** `low` and `high` hold at 95% confidence. */
export interface Interval {
  estimate: number;
  low: number | null;
  high: number | null;
}

export interface Citation {
  source: string;
  heading: string;
}

export type Origin = 'text' | 'host' | 'reading' | 'ruling';

export interface Failure {
  message: string;
  kind: 'input' | 'limit' | 'fault';
  /** The place in the scenario, such as `creatures.kira.wis`. */
  path?: string;
}

export interface Refusal {
  code: string;
  who?: string;
  message: string;
  data?: Json;
  origin: Origin;
  citation: Citation;
}

export interface Change {
  who: string;
  field: string;
  before: Json;
  after: Json;
}

export interface StepResult {
  /** The action that was taken, as a step. */
  step: Data;
  /** The result in two to four lines, for a chat. */
  brief: string[];
  summary: string;
  outcome: string;
  /** In a fight. */
  round?: number;
  results?: Record<string, number | undefined>;
  changes?: Change[];
  costs?: Data[];
  started?: Data[];
  expired?: Data[];
  refusal?: Refusal;
}

/** One line of an explanation. `step` is an index into `steps`. */
export interface Line {
  step: number;
  topic: string;
  who?: string;
  key: string;
  arguments?: Json[];
  text: string;
  origin: Origin;
  citation: Citation;
}

/** What play waits for: `dice` with their `purpose`, or a `choice` among `options`. */
export interface Pending {
  who: string;
  prompt?: string;
  dice?: string;
  purpose?: string;
  choice?: string;
  options?: string[];
  default?: string;
}

/** Play that is done has `values`, and play that waits has `pending`. */
export interface Play {
  values?: Data;
  pending?: Pending;
  dice?: number[];
  steps?: StepResult[];
  log?: Line[];
  /** The game afterwards: add `ask` and `steps` to play on. */
  next?: Data & { system: string };
}

/** The same dice under one value of a ruling. */
export interface Reading extends Play {
  meaning: string;
  odds?: ByValue<Fraction>;
  shift?: Record<string, Fraction | undefined>;
}

/** A ruling that changes the verdict. */
export interface Point {
  ruling: string;
  question: string;
  citation: Citation;
  default: string;
  reason: string;
  inForce: string;
  readings: Record<string, Reading>;
  /** Why any other value cannot be tried on this question. */
  unplayable?: Record<string, string>;
}

export interface Claim {
  conditions: string[];
  upheld: boolean;
  supportedBy: (Play & { rulings: Record<string, string> })[];
  undecided: (Play & { rulings: Record<string, string> })[];
  exhaustive: boolean;
}

export interface Option {
  do: string;
  /** The id of the action, or of the spell or ability that this row is for. */
  label: string;
  step: Data;
  purpose: string;
  recipient: string;
  takesMany: boolean;
  range?: { distance: number; unit: string };
  timing: string;
  /** False if its damage or healing is only reported, for the host to apply. */
  applied: boolean;
  expected?: Record<string, Fraction>;
  summary: string;
  allowed: boolean;
  chance?: Fraction;
  refusal?: Refusal;
  cost: string;
  costs?: Data[];
  parameters?: Json;
  needs?: string[];
}

/** One thing that a creature could do in a fight, with its side's chance of winning afterwards. */
export interface Advice {
  step: Data;
  chance: Interval;
  method: 'exact' | 'sampled';
  winner?: Data;
}

/** The answer to any ask. A failure has `error` and no other key but `id`. Later releases may add keys. */
export interface Answer extends Play {
  id?: Json;
  error?: Failure;
  seed?: number | string;
  views?: Data[];
  /** With `viewer`, the step that waits. */
  unfinished?: Data;
  /** With `viewer`, how a fight came out. */
  winner?: string;
  /** What had to be done to open a game that an earlier release saved. */
  notices?: string[];

  odds?: ByValue<Fraction>;
  meanRepeats?: Fraction | Interval;
  counts?: ByValue<number>;
  intervals?: ByValue<Interval>;
  means?: Record<string, Fraction | Interval | undefined>;
  neverEnds?: Fraction | number;
  trials?: number;
  method?: 'exact' | 'sampled';
  within?: number;
  closeEnough?: boolean;
  meanSeconds?: Fraction | Interval;
  endlessChance?: Interval;

  /** The verdict, the answer to any claim, and a line for each other reading. */
  brief?: string[];
  verdict?: Play;
  disputes?: Point[];
  unused?: number[];
  claim?: Claim;

  actor?: string;
  options?: Option[];
  side?: string;
  /** The best first. */
  advice?: Advice[];
}

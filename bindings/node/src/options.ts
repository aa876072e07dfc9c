// The option types that several functions share.
import { createError } from './errors';
import type { WarningHandler } from './warnings';

/** Selects the game data, and receives warnings. */
export interface DataOptions {
  /** A directory written by `dexsmith import-data`, or `builtin`. The default is `DEXSMITH_DATA`, then the data of `update-data`. */
  data?: string;
  /** A TOML file of custom formats. */
  formats?: string;
  /** A pokeplatinum checkout, which replaces generation 4. */
  hack?: string;
  /** Receives each warning that the return value does not carry. The default emits a process warning. */
  onWarning?: WarningHandler;
}

export interface BatchOptions {
  /** The number of threads. The default is one for each core. */
  jobs?: number;
}

/** Four numbers, or a string such as `1,2,3,4` or `sodium,HEX`. */
export type Seed = string | readonly number[];

export type TeamFormat = 'packed' | 'export' | 'json';

/** The result of a batch call: a string for string input, and a `Buffer` of UTF-8, which is faster, for bytes. */
export type BatchOutput<Text> = Text extends string ? string : Uint8Array;

/** @internal */
export function formatSeed(seed: Seed | null | undefined): string | undefined {
  if (seed === null || seed === undefined || typeof seed === 'string') return seed ?? undefined;
  if (!Array.isArray(seed)) throw new TypeError('`seed` must be a string or an array of four numbers');
  if (seed.length !== 4 || seed.some(part => typeof part === 'object')) {
    throw createError('DEXSMITH_USAGE', `\`seed\` must have four numbers; it has ${seed.length} elements`);
  }
  return seed.join(',');
}

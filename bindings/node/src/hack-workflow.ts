// Edits, checks and documents a pokeplatinum checkout.
import { checkStringArray } from './arguments';
import type { BatchOptions, DataOptions } from './options';
import type { CheckHackResponse, ExportTrainersResponse, FilesResponse } from './responses';
import { openWorkspaceWithoutHack } from './species';

export interface CheckoutOptions extends BatchOptions, Omit<DataOptions, 'hack'> {}

export interface ImportOptions extends CheckoutOptions {
  /** Returns the changed files without writing them. */
  check?: boolean;
}

export interface CheckHackOptions extends CheckoutOptions {
  /** The checkout that the hack started from. */
  base?: string;
}

export interface DocumentHackOptions extends CheckHackOptions {
  /** The site's title. */
  title?: string;
}

export interface ExportTrainersOptions extends CheckoutOptions {
  /** The names of the trainers' files. The default is all trainers. */
  names?: readonly string[];
  /** The default is `export`. */
  to?: 'export' | 'json' | 'calc';
}

const MAX_LIST_LENGTH = 100_000;

function importFiles(kind: string, checkout: string, inputs: string | readonly string[], options: ImportOptions | undefined): FilesResponse {
  const paths = checkStringArray('inputs', typeof inputs === 'string' ? [inputs] : inputs, MAX_LIST_LENGTH);
  return JSON.parse(openWorkspaceWithoutHack(options).importFiles(kind, checkout, paths, options?.check ?? false, options?.jobs));
}

/** Writes a checkout's species as CSV tables. */
export function exportSpecies(checkout: string, outputDirectory: string, options?: CheckoutOptions): FilesResponse {
  return JSON.parse(openWorkspaceWithoutHack(options).exportSpecies(checkout, outputDirectory, options?.jobs));
}

/** Applies tables, or directories of them, to a checkout, and returns the changed files. */
export function importSpecies(checkout: string, tables: string | readonly string[], options?: ImportOptions): FilesResponse {
  return importFiles('tables', checkout, tables, options);
}

/** Applies built archives to a checkout, and returns the changed files. */
export function unpackSpecies(checkout: string, archiveDirectory: string, options?: ImportOptions): FilesResponse {
  return importFiles('archives', checkout, archiveDirectory, options);
}

/** Applies files of export text to a checkout's trainers, and returns the changed files. */
export function importTrainers(checkout: string, files: string | readonly string[], options?: ImportOptions): FilesResponse {
  return importFiles('trainers', checkout, files, options);
}

/** Returns trainers' parties as the game builds them. */
export function exportTrainers(checkout: string, options?: ExportTrainersOptions): ExportTrainersResponse {
  const names = checkStringArray('names', options?.names ?? [], MAX_LIST_LENGTH);
  return JSON.parse(openWorkspaceWithoutHack(options).exportTrainers(checkout, names, options?.to ?? 'export', options?.jobs));
}

/** Checks a checkout's species, trainers and encounters against each other. */
export function checkHack(checkout: string, options?: CheckHackOptions): CheckHackResponse {
  return JSON.parse(openWorkspaceWithoutHack(options).checkHack(checkout, options?.base, options?.jobs));
}

/** Writes a static site for a hack's players. */
export function documentHack(checkout: string, outputDirectory: string, options?: DocumentHackOptions): FilesResponse {
  return JSON.parse(openWorkspaceWithoutHack(options).documentHack(checkout, outputDirectory, options?.base, options?.title, options?.jobs));
}

// The commands over many submissions, teams or replays.
import { checkBatchText, checkStringArray } from './arguments';
import type { BatchOptions, DataOptions } from './options';
import type { TextResponse, UsageCategory } from './responses';
import { getWarningHandler } from './warnings';
import { openWorkspace } from './workspace';

/** The contents of one file, or the paths of files and directories. */
export type BulkInput = string | Uint8Array | { paths: readonly string[] };

export interface BulkOptions extends DataOptions, BatchOptions {
  /** The column or key that holds the team, if several do. */
  teamField?: string;
  /** The column or key that names the team. */
  nameField?: string;
  /** The columns or keys to copy into each JSON or CSV result. */
  keepFields?: readonly string[];
}

/** The command line's output. An invalid team or file is counted and reported, and is not thrown. */
export interface BulkResult extends TextResponse {
  text: string;
}

const MAX_PATH_COUNT = 1_000_000;

function runBulkCommand(command: object, input: BulkInput, options: BulkOptions | undefined): BulkResult {
  const isText = typeof input === 'string' || ArrayBuffer.isView(input);
  const nativeInput = isText ? checkBatchText(input) : checkStringArray('paths', input?.paths, MAX_PATH_COUNT);
  const records = { teamField: options?.teamField, nameField: options?.nameField, keepFields: options?.keepFields ?? [] };
  const request = JSON.stringify({ ...command, ...records });
  const [text, response] = openWorkspace(options).native.runBulkCommand(nativeInput, request, options?.jobs, getWarningHandler(options));
  return { text, ...JSON.parse(response) };
}

/** Returns a JSON verdict line for each entry. `format` can be `auto` or `roster`. */
export function validateEntries(format: string, input: BulkInput, options?: BulkOptions & { sheet?: boolean; reportDir?: string }): BulkResult {
  return runBulkCommand({ command: 'validate-entries', format, sheet: options?.sheet ?? false, reportDir: options?.reportDir }, input, options);
}

/** Returns a team sheet for each entry, named after it. */
export function exportSheets(input: BulkInput, options?: BulkOptions & { format?: string; to?: 'text' | 'html'; closed?: boolean; language?: string }): BulkResult {
  return runBulkCommand({ command: 'export-sheets', format: options?.format, to: options?.to ?? 'text', closed: options?.closed ?? false, language: options?.language }, input, options);
}

/** Returns a table with one row for each set. */
export function tabulateTeams(input: BulkInput, options?: BulkOptions & { format?: string; to?: 'csv' | 'jsonl' }): BulkResult {
  return runBulkCommand({ command: 'tabulate-teams', format: options?.format, to: options?.to ?? 'csv' }, input, options);
}

/** Returns usage statistics. With `to: 'json'`, the text is a `UsageResponse`. */
export function countUsage(
  input: BulkInput,
  options?: BulkOptions & { by?: UsageCategory | readonly UsageCategory[]; to?: 'markdown' | 'csv' | 'json' | 'html' },
): BulkResult {
  return runBulkCommand({ command: 'count-usage', by: [options?.by ?? []].flat(), to: options?.to ?? 'markdown' }, input, options);
}

/** Returns one packed line for each team, which is the same for teams that play alike. */
export function packCanonical(input: BulkInput, options?: BulkOptions & { unique?: boolean; ids?: boolean }): BulkResult {
  return runBulkCommand({ command: 'pack-canonical', unique: options?.unique ?? false, ids: options?.ids ?? false }, input, options);
}

/** Returns each player's team in each replay. With `to: 'jsonl'`, each line is a `ReplayTeam`. */
export function extractTeams(input: BulkInput, options?: DataOptions & BatchOptions & { to?: 'export' | 'packed' | 'jsonl' }): BulkResult {
  return runBulkCommand({ command: 'extract-teams', to: options?.to ?? 'export' }, input, options);
}

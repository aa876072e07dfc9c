// Converts and generates teams.
import { checkBatchText, omitNullOptions } from './arguments';
import { decodeTeam, getSourceFormat } from './decode-team';
import { encodeTeam, toPlainSets } from './encode-team';
import { type FormatInput, encodeFormat } from './format';
import { type BatchOptions, type BatchOutput, type DataOptions, type Seed, type TeamFormat, formatSeed } from './options';
import type { Problem } from './responses';
import type { PokemonSet, SetInput, TeamInput } from './sets';
import { TeamGenerator } from './team-generator';
import { processTeamList } from './team-lists';
import { packName, toID } from './to-id';
import { getWarningHandler } from './warnings';
import { openWorkspace } from './workspace';

export interface ExportOptions extends DataOptions {
  /** Omits EVs, IVs and the nature. */
  hideStats?: boolean;
  /** Omits nicknames, or replaces each with the result of this function. */
  removeNicknames?: boolean | ((nickname: string) => string | null);
  /** Omits the Tera type, as for Champions. */
  useStatPoints?: boolean;
}

export interface GenerateOptions extends DataOptions {
  /** The default is a new random seed for each call. */
  seed?: Seed | null;
}

export interface GenerateBatchOptions extends GenerateOptions, BatchOptions {
  to?: TeamFormat;
}

export interface ConvertOptions extends DataOptions, BatchOptions {
  /** Each line is one packed or JSON team. An invalid line gives an empty line and a warning instead of an error. */
  lines?: boolean;
  /** Keeps each team's name, folder and format in packed text and JSON. */
  backup?: boolean;
  /** Writes names as lowercase IDs. Requires `packed`. */
  ids?: boolean;
  /** Writes each field on its own line. Requires `json`. */
  pretty?: boolean;
  /** Writes only what an open team sheet shows. */
  sheet?: boolean;
  /** The language of the names and labels. Any but `en` requires `export`, and data that has translated names. */
  language?: 'en' | 'ja' | 'ko' | 'zh-Hans' | 'zh-Hant' | 'fr' | 'de' | 'es' | 'it';
}

/** A team with the metadata from its backup header. A field that is not specified is empty. */
export interface LabeledTeam {
  name: string;
  folder: string;
  format: string;
  sets: PokemonSet[];
}

/** Showdown compatibility: the fields that `Teams.import(text, true)` converts with `toID`, by input format. */
const AGGRESSIVE_FIELDS = {
  export: ['ability', 'pokeball', 'hpType', 'nature'],
  json: ['name', 'species', 'item', 'ability', 'gender', 'nature'],
  packed: [],
} as const;

function convertNamesToIds(sets: PokemonSet[], sourceFormat: TeamFormat): void {
  for (const set of sets) {
    for (const field of AGGRESSIVE_FIELDS[sourceFormat]) if (set[field]) set[field] = toID(set[field]);
    if (sourceFormat === 'json') set.moves = set.moves.map(toID);
  }
}

function parseTeam(text: string, mode: 'packed' | 'any' | 'aggressive', options?: DataOptions): PokemonSet[] | null {
  const { native, nameTables } = openWorkspace(options);
  const encodedTeam = native.parseTeam(text, mode === 'packed', getWarningHandler(options));
  if (encodedTeam === null) return null;
  const sets = decodeTeam(encodedTeam, nameTables);
  if (mode === 'aggressive') convertNamesToIds(sets, getSourceFormat(encodedTeam));
  return sets;
}

function applyExportOptions(set: SetInput, { hideStats, removeNicknames, useStatPoints }: ExportOptions): SetInput {
  const exportedSet = { ...set };
  if (hideStats) Object.assign(exportedSet, { evs: undefined, ivs: undefined, nature: undefined });
  if (useStatPoints) exportedSet.teraType = undefined;
  if (removeNicknames && set.name && set.name !== set.species) {
    exportedSet.name = typeof removeNicknames === 'function' ? (removeNicknames(set.name) ?? '') : '';
  }
  return exportedSet;
}

function formatTeam(team: readonly SetInput[], isPacked: boolean, options?: DataOptions): string {
  const { native, nameTables } = openWorkspace(options);
  return native.formatTeam(encodeTeam(team, nameTables), isPacked, getWarningHandler(options, 'sets'));
}

function exportTeam(team: readonly SetInput[], options?: ExportOptions): string {
  return formatTeam(options ? toPlainSets(team).map(set => applyExportOptions(set, options)) : team, false, options);
}

/** The functions of Showdown's `Teams`. */
export const Teams = {
  /** Returns packed text. */
  pack(this: void, team: readonly SetInput[] | null, options?: DataOptions): string {
    return team ? formatTeam(team, true, options) : '';
  },

  /** Parses a packed team, or returns null. An array is returned unchanged. */
  unpack(this: void, packed: string | PokemonSet[] | null, options?: DataOptions): PokemonSet[] | null {
    if (Array.isArray(packed)) return packed;
    return packed ? parseTeam(packed, 'packed', options) : null;
  },

  /**
   * Parses one team in any format, or returns null. `readTeams` reports the errors, and parses backups.
   * `true` as the second argument is Showdown's `aggressive`, which converts some names to IDs.
   */
  import(this: void, text: string, options?: DataOptions | boolean): PokemonSet[] | null {
    const sets = typeof options === 'boolean' ? parseTeam(text, options ? 'aggressive' : 'any') : parseTeam(text, 'any', options);
    return sets ?? (text.trim() ? null : []);
  },

  /** Returns export text. */
  export(this: void, team: readonly SetInput[], options?: ExportOptions): string {
    return exportTeam(team, options);
  },

  /** Returns the export text of one set. */
  exportSet(this: void, set: SetInput, options?: ExportOptions): string {
    return exportTeam([set], options).slice(0, -1);
  },

  /** Generates Showdown's team for a seed, or a legal team for a format such as OU. */
  generate(this: void, format: FormatInput, options?: GenerateOptions | null): PokemonSet[] {
    const { native, nameTables } = openWorkspace(options);
    return decodeTeam(native.generateTeam(encodeFormat(format), formatSeed(options?.seed), getWarningHandler(options)), nameTables);
  },

  /** Returns a generator whose `getTeam` gives successive teams from one seed. */
  getGenerator(this: void, format: FormatInput, seed?: Seed | null, options?: DataOptions): TeamGenerator {
    return new TeamGenerator(format, seed, options);
  },

  packName,
};

/** Returns a copy of `team` that shares no set, move list or stat table with it. */
export function copyTeam<Member extends SetInput>(team: readonly Member[]): Member[] {
  return toPlainSets(team).map(set => {
    const copy = { ...set };
    if (set.moves) copy.moves = [...set.moves];
    if (set.evs) copy.evs = { ...set.evs };
    if (set.ivs) copy.ivs = { ...set.ivs };
    return copy as Member;
  });
}

/** Returns the SHA-256 of the team's packed text, in hexadecimal. It does not depend on the spelling of names. */
export function hashTeam(team: readonly SetInput[], options?: DataOptions): string {
  return process.getBuiltinModule('node:crypto').hash('sha256', formatTeam(team, true, options));
}

/** Parses every team in `text`, such as a backup. If a team is invalid, throws an error that lists the problems. */
export function readTeams(text: string, options?: DataOptions): { teams: LabeledTeam[]; warnings: Problem[] } {
  const { native, nameTables } = openWorkspace(options);
  const [teams, warnings] = native.parseTeams(checkBatchText(text));
  return {
    teams: teams.map(([encodedTeam, name, folder, format]) => ({ name, folder, format, sets: decodeTeam(encodedTeam, nameTables) })),
    warnings: JSON.parse(warnings),
  };
}

/** Returns the output of `pack-team`, `export-team` or `json-team` for any number of teams. */
export function convertTeams<Text extends string | Uint8Array>(text: Text, to: TeamFormat, options?: ConvertOptions): BatchOutput<Text>;
/** Returns the text of each team. An invalid team throws. */
export function convertTeams(teams: readonly TeamInput[], to: TeamFormat, options?: ConvertOptions & { strict?: true }): string[];
/** Returns the text of each team. With `strict: false`, an invalid team gives null and a warning. */
export function convertTeams(teams: readonly TeamInput[], to: TeamFormat, options: ConvertOptions & { strict: boolean }): (string | null)[];
export function convertTeams(input: string | Uint8Array | readonly TeamInput[], to: TeamFormat, options?: ConvertOptions & { strict?: boolean }): unknown {
  const { native, nameTables } = openWorkspace(options);
  const nativeOptions = omitNullOptions(options);
  if (Array.isArray(input)) {
    const settings = { nameTables, onWarning: getWarningHandler(options, 'sets'), isStrict: options?.strict ?? true };
    return processTeamList(input, settings, chunk => native.convertTeamList(chunk, to, nativeOptions, nativeOptions.jobs));
  }
  return native.convertTeams(checkBatchText(input as string | Uint8Array), to, nativeOptions, nativeOptions, getWarningHandler(options));
}

function encodeGenerateOptions(count: number, options?: GenerateBatchOptions): object {
  return { seed: formatSeed(options?.seed), count, to: options?.to ?? 'packed', jobs: options?.jobs ?? undefined };
}

/** Returns the output of `generate-team --count`: one packed team on each line, unless `to` selects another format. */
export function generateTeams(format: FormatInput, count: number, options?: GenerateBatchOptions): string {
  return openWorkspace(options).native.generateTeams(encodeFormat(format), encodeGenerateOptions(count, options), getWarningHandler(options));
}

/** Returns the teams of `generateTeams` as an array, with the text of one team in each element. */
export function generateTeamList(format: FormatInput, count: number, options?: GenerateBatchOptions): string[] {
  return openWorkspace(options).native.generateTeamList(encodeFormat(format), encodeGenerateOptions(count, options), getWarningHandler(options));
}

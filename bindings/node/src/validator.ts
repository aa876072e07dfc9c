// Validates teams.
import { checkBatchText, checkOptions, checkStringArray, omitNullOptions } from './arguments';
import { decodeTeam } from './decode-team';
import { encodeTeam, serializeTeam } from './encode-team';
import { createError } from './errors';
import { type FormatInput, type FormatObject, encodeFormat } from './format';
import { ModdedDex } from './modded-dex';
import type { NativeValidator } from './native';
import type { BatchOptions, BatchOutput, DataOptions } from './options';
import type { Explanation, Format, Problem, Rule } from './responses';
import type { NameTables, PokemonSet, SetInput, TeamInput } from './sets';
import { processTeamList } from './team-lists';
import { getWarningHandler } from './warnings';
import { type Workspace, openWorkspace } from './workspace';

export interface ValidatorOptions extends DataOptions {
  /** Teams are open team sheets, which may omit EVs, IVs and natures. */
  sheet?: boolean;
}

/** `Dex`, one of its mods, or the `Dex` of Showdown itself. */
export interface DexInput {
  readonly formats: { get(name: string): FormatObject };
}

/** The options of Showdown's `validateTeam`. */
export interface ValidateTeamOptions extends Pick<DataOptions, 'onWarning'> {
  /** Replaces each nickname of a legal team with its base species' name. */
  removeNicknames?: boolean;
  /** Sets that are not validated, by nickname. Each has the keys that it contributes to team-wide bans, such as `ability:drizzle`. */
  skipSets?: Record<string, Record<string, boolean>>;
}

export type ValidateBatchOptions = BatchOptions & Pick<DataOptions, 'onWarning'>;

export interface Verdict {
  legal: boolean;
  problems: Problem[];
  warnings: Problem[];
  /** A legal team as a battle receives it. */
  team: PokemonSet[] | null;
}

const MAX_LEARN_MOVE_COUNT = 1000;
const CONSTRUCTOR_OPTION_KEYS = ['data', 'formats', 'hack', 'sheet'] as const;

function isDexInput(options: ValidatorOptions | DexInput | undefined): options is DexInput {
  return typeof (options as Partial<DexInput> | undefined)?.formats?.get === 'function';
}

function listSkippedSets(skipSets: ValidateTeamOptions['skipSets']): [string, string[]][] | undefined {
  if (!skipSets) return undefined;
  if (typeof skipSets !== 'object' || Symbol.iterator in skipSets) throw new TypeError('`skipSets` must be an object whose keys are nicknames');
  return Object.entries(skipSets).filter(([, banKeys]) => banKeys).map(([name, banKeys]) => [name, Object.keys(banKeys)]);
}

/** Validates teams for one format, like Showdown's class of this name. */
export class TeamValidator {
  readonly #validator: NativeValidator;
  readonly #workspace: Workspace;
  readonly #nameTables: NameTables;
  readonly #options: ValidatorOptions;
  #dex: ModdedDex | undefined;

  /** Throws if the format is unknown or not supported. The format `auto` uses the format in each team's header. */
  constructor(format: FormatInput, optionsOrDex?: ValidatorOptions | DexInput) {
    const options = isDexInput(optionsOrDex) ? undefined : optionsOrDex;
    this.#workspace = optionsOrDex instanceof ModdedDex ? optionsOrDex.getWorkspace() : openWorkspace(options);
    const { native, nameTables } = this.#workspace;
    // Showdown's own `Dex` can have formats that a server has added or changed.
    const resolvedFormat = isDexInput(optionsOrDex) && typeof format === 'string' ? optionsOrDex.formats.get(format) : format;
    this.#validator = native.createValidator(encodeFormat(resolvedFormat), options?.sheet ?? false, getWarningHandler(options));
    this.#nameTables = nameTables;
    this.#options = { ...options };
  }

  static get(this: void, format: FormatInput, optionsOrDex?: ValidatorOptions | DexInput): TeamValidator {
    return new TeamValidator(format, optionsOrDex);
  }

  get format(): Format {
    return JSON.parse(this.#validator.getFormat());
  }

  /** The data of the format's game. */
  get dex(): ModdedDex {
    this.#dex ??= ModdedDex.getOrCreate(this.#workspace, this.format.game);
    return this.#dex;
  }

  get gen(): number {
    return this.dex.gen;
  }

  /** Returns the problems as strings. For a legal team, returns null and changes its sets to what a battle receives. */
  validateTeam(team: SetInput[] | null, options?: ValidateTeamOptions): string[] | null {
    if (options) this.#checkMethodOptions(options);
    if (!team && this.format.suppliesTeams) return null;
    return this.#validateSets(team ?? [], 'team', options);
  }

  /** Like `validateTeam` for one set, without the team size and the team-wide clauses. `teamHas` is not used. */
  validateSet(set: SetInput | null, teamHas?: object): string[] | null;
  validateSet(set: SetInput | null): string[] | null {
    return set ? this.#validateSets([set], 'set') : [`\`set\` is ${String(set)}, which is not a Pokémon`];
  }

  /** Returns the problems as objects, and does not change `team`. Text that cannot be parsed is not legal. */
  judge(team: TeamInput): Verdict {
    const [messages, encodedTeam] = this.#validator.validateText(serializeTeam(team));
    const [problems, warnings]: Problem[][] = JSON.parse(messages);
    return { legal: encodedTeam !== null, problems, warnings, team: encodedTeam === null ? null : decodeTeam(encodedTeam, this.#nameTables) };
  }

  /** Returns the output of `validate-team --json` for any number of teams: one line of JSON for each. */
  validateTeams<Text extends string | Uint8Array>(text: Text, options?: ValidateBatchOptions & { lines?: boolean }): BatchOutput<Text>;
  /** Returns the problems of each team, and does not change the teams. A legal team has none. */
  validateTeams(teams: readonly TeamInput[], options?: ValidateBatchOptions): Problem[][];
  validateTeams(input: string | Uint8Array | readonly TeamInput[], options?: ValidateBatchOptions): unknown {
    if (options) this.#checkMethodOptions(options);
    const onWarning = options?.onWarning ?? getWarningHandler(this.#options, Array.isArray(input) ? 'sets' : 'text');
    const nativeOptions = omitNullOptions(options);
    if (Array.isArray(input)) {
      const settings = { nameTables: this.#nameTables, onWarning, isStrict: false };
      return processTeamList(input, settings, chunk => this.#validator.validateTeamList(chunk, nativeOptions.jobs));
    }
    return this.#validator.validateTeams(checkBatchText(input as string | Uint8Array), nativeOptions, onWarning);
  }

  #validateSets(sets: SetInput[], scope: 'team' | 'set', options?: ValidateTeamOptions): string[] | null {
    const onWarning = options?.onWarning ?? getWarningHandler(this.#options, 'sets');
    const encodedTeam = encodeTeam(sets, this.#nameTables);
    const skipSets = listSkippedSets(options?.skipSets);
    const result = this.#validator.validateSets(encodedTeam, scope === 'set', Boolean(options?.removeNicknames), skipSets, onWarning);
    if (typeof result !== 'string') return result;
    decodeTeam(result, this.#nameTables, sets);
    return null;
  }

  /** A method cannot apply a constructor option, so it rejects one that differs from the constructor's. */
  #checkMethodOptions(options: object): void {
    checkOptions(options);
    for (const key of CONSTRUCTOR_OPTION_KEYS) {
      const value = (options as ValidatorOptions)[key];
      if (value && value !== this.#options[key]) throw createError('DEXSMITH_USAGE', `pass \`${key}\` to the \`TeamValidator\` constructor`);
    }
  }
}

/** Explains how a species can have `moves` together, or why it cannot. */
export function learn(format: FormatInput, species: string, moves: readonly string[], options?: DataOptions): Explanation {
  checkStringArray('moves', moves, MAX_LEARN_MOVE_COUNT);
  return JSON.parse(openWorkspace(options).native.explainMoves(encodeFormat(format), species, moves, getWarningHandler(options)));
}

/** Returns every format, in Showdown's order. */
export function listFormats(options?: DataOptions): Format[] {
  return JSON.parse(openWorkspace(options).native.listFormats(getWarningHandler(options)));
}

/** Returns the rules and bans of `format`, including the inherited ones. */
export function listRules(format: FormatInput, options?: DataOptions): Rule[] {
  return JSON.parse(openWorkspace(options).native.listRules(encodeFormat(format), getWarningHandler(options)));
}

/** Returns the IDs of the formats in which `team` is legal. */
export function legalFormats(team: TeamInput, options?: ValidatorOptions): string[] {
  const onWarning = getWarningHandler(options, typeof team === 'string' ? 'text' : 'sets');
  return openWorkspace(options).native.listLegalFormats(serializeTeam(team), options?.sheet ?? false, onWarning);
}

// Looks up game data, and computes stats.
import type { DexTable, FormatTable } from './dex-table';
import { serializeTeam } from './encode-team';
import { type FormatInput, encodeFormat } from './format';
import { ModdedDex } from './modded-dex';
import type { NativeDexView } from './native';
import type { DataOptions } from './options';
import type { Ability, FormeRequirements, Item, Move, Nature, Species } from './responses';
import { type SetInput, type StatsTable, type TeamInput, toStatsTable } from './sets';
import { toID } from './to-id';
import { getWarningHandler } from './warnings';
import { openWorkspace } from './workspace';

let baseDex: ModdedDex | undefined;
const getBaseDex = (): ModdedDex => (baseDex ??= ModdedDex.getOrCreate(openWorkspace(undefined)));

/**
 * An instance is the data of a format's game, or of the current game if there is no format.
 * The static members are those of Showdown's `Dex`.
 */
export class Dex {
  static readonly toID = toID;
  readonly #view: NativeDexView;
  readonly #options: DataOptions;
  /** The version of Showdown that the data was extracted from. */
  readonly origin: string;

  constructor(format?: FormatInput | null, options?: DataOptions) {
    const { native } = openWorkspace(options);
    const encodedFormat = format === undefined || format === null ? undefined : encodeFormat(format);
    this.#view = native.createDexView(encodedFormat, getWarningHandler(options));
    this.#options = { ...options };
    this.origin = native.getDataVersion();
  }

  static get species(): DexTable<'species'> {
    return getBaseDex().species;
  }

  static get moves(): DexTable<'moves'> {
    return getBaseDex().moves;
  }

  static get items(): DexTable<'items'> {
    return getBaseDex().items;
  }

  static get abilities(): DexTable<'abilities'> {
    return getBaseDex().abilities;
  }

  static get natures(): DexTable<'natures'> {
    return getBaseDex().natures;
  }

  static get formats(): FormatTable {
    return getBaseDex().formats;
  }

  static get gen(): number {
    return getBaseDex().gen;
  }

  static get currentMod(): string {
    return getBaseDex().currentMod;
  }

  /** Returns the data of a game, such as `gen4` or `champions`. */
  static mod(this: void, mod?: string): ModdedDex {
    return getBaseDex().mod(mod);
  }

  /** Returns the data of a generation's main game. */
  static forGen(this: void, generation: number): ModdedDex {
    return getBaseDex().forGen(generation);
  }

  /** Returns the data of a format's game. */
  static forFormat(this: void, format: FormatInput): ModdedDex {
    return getBaseDex().forFormat(format);
  }

  /** Finds a species by its name, ID or alias. */
  species(name: string): Species | null {
    return JSON.parse(this.#view.findSpecies(name));
  }

  /** Finds a move by its name, ID or alias. */
  move(name: string): Move | null {
    return JSON.parse(this.#view.findMove(name));
  }

  /** Finds an item by its name, ID or alias. */
  getItem(name: string): Item | null {
    return JSON.parse(this.#view.findItem(name));
  }

  /** Finds an ability by its name, ID or alias. */
  getAbility(name: string): Ability | null {
    return JSON.parse(this.#view.findAbility(name));
  }

  /** Finds a nature by its name, ID or alias. */
  getNature(name: string): Nature | null {
    return JSON.parse(this.#view.findNature(name));
  }

  /** Finds the requirements of a forme by its name, ID or alias. */
  getFormeRequirements(name: string): FormeRequirements | null {
    return JSON.parse(this.#view.findFormeRequirements(name));
  }

  /** Returns the stats that `set` has in battle, at the format's level. */
  computeStats(set: SetInput): StatsTable {
    return this.computeTeamStats([set])[0];
  }

  /** Returns the stats of each set. In Godly Gift, they depend on the rest of the team. */
  computeTeamStats(team: TeamInput): StatsTable[] {
    const onWarning = getWarningHandler(this.#options, typeof team === 'string' ? 'text' : 'sets');
    return (JSON.parse(this.#view.computeStats(serializeTeam(team), onWarning)) as number[][]).map(toStatsTable);
  }

  /** Returns the names of the species that the format allows. The format must not generate its teams. */
  allowedSpecies(): string[] {
    return this.#view.listAllowedSpecies();
  }

  /** Returns the names of the moves that the format allows, or only those that `species` can have. */
  allowedMoves(species?: string): string[] {
    return this.#view.listAllowedMoves(species);
  }
}

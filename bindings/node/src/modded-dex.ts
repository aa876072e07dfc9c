// Showdown's `ModdedDex`: the tables of one game.
import { DexTable, FormatTable } from './dex-table';
import type { FormatInput } from './format';
import { toID } from './to-id';
import type { Workspace } from './workspace';

const BASE_MOD = 'gen9';
const dexesByWorkspace = new WeakMap<Workspace, Map<string, ModdedDex>>();

/** The data of one game, with Showdown's names for its tables and fields. */
export class ModdedDex {
  readonly gen: number;
  /** The name of the game, or `base` for generation 9. */
  readonly currentMod: string;
  readonly species: DexTable<'species'>;
  readonly moves: DexTable<'moves'>;
  readonly items: DexTable<'items'>;
  readonly abilities: DexTable<'abilities'>;
  readonly natures: DexTable<'natures'>;
  readonly formats: FormatTable;
  readonly toID = toID;
  readonly #workspace: Workspace;

  private constructor(workspace: Workspace, gameName: string) {
    const tables = workspace.native.createGameTables(gameName);
    this.#workspace = workspace;
    this.gen = tables.getGeneration();
    this.currentMod = gameName === BASE_MOD ? 'base' : gameName;
    this.species = new DexTable(tables, 'species');
    this.moves = new DexTable(tables, 'moves');
    this.items = new DexTable(tables, 'items');
    this.abilities = new DexTable(tables, 'abilities');
    this.natures = new DexTable(tables, 'natures');
    this.formats = new FormatTable(tables, 'formats');
  }

  /** @internal */
  static getOrCreate(workspace: Workspace, mod?: string): ModdedDex {
    const gameName = !mod || mod === 'base' ? BASE_MOD : mod;
    const dexes = dexesByWorkspace.getOrInsertComputed(workspace, () => new Map());
    return dexes.getOrInsertComputed(gameName, () => new ModdedDex(workspace, gameName));
  }

  /** @internal */
  getWorkspace(): Workspace {
    return this.#workspace;
  }

  /** Returns the data of a game, such as `gen4` or `champions`. */
  mod(mod?: string): ModdedDex {
    return ModdedDex.getOrCreate(this.#workspace, mod);
  }

  /** Returns the data of a generation's main game. */
  forGen(generation: number): ModdedDex {
    return generation ? this.mod(`gen${generation}`) : this;
  }

  /** Returns the data of a format's game. As in Showdown, an unknown format gives generation 9. */
  forFormat(format: FormatInput): ModdedDex {
    const { formats } = this.mod();
    return this.mod(typeof format === 'string' ? formats.get(format).mod : (format.mod ?? formats.get(format.id ?? format.name).mod));
  }
}

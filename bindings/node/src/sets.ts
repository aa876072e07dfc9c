// The types of a set, and the constants that its encoder and decoder share.

/** A value for each stat. */
export interface StatsTable {
  hp: number;
  atk: number;
  def: number;
  spa: number;
  spd: number;
  spe: number;
}

/** One Pokémon, with Showdown's fields. As in Showdown, unpacking omits blank `evs`, `ivs`, `gender` and `level`. */
export interface PokemonSet {
  /** The nickname. */
  name: string;
  species: string;
  item: string;
  ability: string;
  moves: string[];
  nature: string;
  /** `M`, `F`, `N` or empty. */
  gender: string;
  evs: StatsTable;
  ivs: StatsTable;
  level: number;
  shiny?: boolean;
  happiness?: number;
  pokeball?: string;
  hpType?: string;
  dynamaxLevel?: number;
  gigantamax?: boolean;
  teraType?: string;
  /** The role that a Random Battle set was generated for. */
  role?: string;
  /** For a set with a role, the ID of the forme that has that role, such as a Mega Evolution. */
  speciesId?: string;
}

/** A set as an argument: only `species` is required, and names may be IDs. */
export type SetInput = Pick<PokemonSet, 'species'> &
  Partial<Omit<PokemonSet, 'evs' | 'ivs'>> & { evs?: Partial<StatsTable>; ivs?: Partial<StatsTable> };

/** A team as sets, or as text in any team format. */
export type TeamInput = string | readonly SetInput[];

/** @internal */
export function toStatsTable([hp, atk, def, spa, spd, spe]: readonly number[]): StatsTable {
  return { hp, atk, def, spa, spd, spe };
}

/**
 * The display names of each kind, indexed by numeric ID. Index 0 is the empty string.
 * @internal
 */
export type NameTables = [species: string[], items: string[], abilities: string[], moves: string[], natures: string[], types: string[]];

/**
 * Indexed by the encoded gender.
 * @internal
 */
export const GENDERS = ['', 'M', 'F', 'N'];

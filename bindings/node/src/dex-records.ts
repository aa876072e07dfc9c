// The records of Showdown's `Dex`, with the fields that dexsmith has data for.
import type { FormatObject } from './format';
import type { AbilitySlots } from './responses';
import type { StatsTable } from './sets';

export interface DexRecord {
  readonly id: string;
  readonly name: string;
  /** False for the placeholder that `get` returns for an unknown name. */
  readonly exists: boolean;
  readonly effectType: string;
  readonly num: number;
  readonly gen: number;
  readonly isNonstandard: string | null;
  /** Returns the name. */
  toString(): string;
}

export interface SpeciesRecord extends DexRecord {
  readonly baseSpecies: string;
  readonly forme: string;
  readonly cosmeticFormes?: readonly string[];
  readonly otherFormes?: readonly string[];
  readonly isCosmeticForme?: boolean;
  readonly types: readonly string[];
  readonly abilities: Readonly<AbilitySlots & { 0: string }>;
  readonly baseStats: Readonly<StatsTable>;
  readonly bst: number;
  readonly maxHP?: number;
  readonly gender: '' | 'M' | 'F' | 'N';
  readonly genderRatio: { readonly M: number; readonly F: number };
  readonly weightkg: number;
  readonly weighthg: number;
  readonly heightm: number;
  readonly color: string;
  readonly tags: readonly string[];
  readonly eggGroups: readonly string[];
  readonly canHatch: boolean;
  readonly prevo: string;
  readonly evos: readonly string[];
  readonly evoLevel?: number;
  readonly nfe: boolean;
  readonly tier: string;
  readonly doublesTier: string;
  readonly natDexTier: string;
  readonly unreleasedHidden: boolean | 'Past';
  readonly maleOnlyHidden: boolean;
  readonly isMega?: boolean;
  readonly isPrimal?: boolean;
  readonly gmaxUnreleased: boolean;
  readonly battleOnly?: string | readonly string[];
  readonly changesFrom?: string;
  readonly requiredItem?: string;
  readonly requiredItems?: readonly string[];
  readonly requiredAbility?: string;
  readonly requiredMove?: string;
  readonly requiredTeraType?: string;
}

export interface MoveRecord extends DexRecord {
  readonly type: string;
  readonly category: 'Physical' | 'Special' | 'Status';
  readonly basePower: number;
  /** True if it never misses. */
  readonly accuracy: number | true;
  readonly pp: number;
  readonly priority: number;
  readonly target: string;
  readonly flags: Readonly<Partial<Record<string, 1>>>;
  readonly boosts?: Readonly<Partial<Record<Exclude<keyof StatsTable, 'hp'> | 'accuracy' | 'evasion', number>>>;
}

export interface ItemRecord extends DexRecord {
  readonly megaStone?: Readonly<Record<string, string>>;
  readonly forcedForme?: string;
  readonly itemUser?: readonly string[];
  readonly zMoveType?: string;
  readonly isGem: boolean;
  readonly isPokeball: boolean;
  readonly isPrimalOrb: boolean;
}

export interface AbilityRecord extends DexRecord {
  readonly rating: number;
}

export interface NatureRecord extends DexRecord {
  readonly plus?: Exclude<keyof StatsTable, 'hp'>;
  readonly minus?: Exclude<keyof StatsTable, 'hp'>;
}

/** A format or a rule. A format from a formats file has no `ruleset`. */
export interface FormatRecord extends DexRecord, Pick<FormatObject, 'team' | 'ruleset'> {
  readonly mod: string;
  readonly section?: string;
  readonly gameType: string;
  readonly debug: boolean;
  readonly banlist: readonly string[];
  readonly restricted: readonly string[];
  readonly unbanlist: readonly string[];
  readonly customRules: readonly string[] | null;
}

/** The record type of each table. */
export interface RecordTypes {
  species: SpeciesRecord;
  moves: MoveRecord;
  items: ItemRecord;
  abilities: AbilityRecord;
  natures: NatureRecord;
  formats: FormatRecord;
}

export type TableKind = keyof RecordTypes;

/**
 * The fields of an unknown name's placeholder. They are also the defaults of every other record.
 * @internal
 */
export const DEFAULT_FIELDS: { [Kind in TableKind]: Partial<RecordTypes[Kind]> } = {
  species: {
    effectType: 'Pokemon', isNonstandard: 'Custom', baseSpecies: '', forme: '', types: ['???'], abilities: { 0: '' },
    baseStats: { hp: 0, atk: 0, def: 0, spa: 0, spd: 0, spe: 0 }, bst: 0, gender: '', genderRatio: { M: 0.5, F: 0.5 },
    weightkg: 0, weighthg: 0, heightm: 0, color: '', tags: [], eggGroups: [], canHatch: false, prevo: '', evos: [], nfe: false,
    tier: 'Illegal', doublesTier: 'Illegal', natDexTier: 'Illegal', unreleasedHidden: false, maleOnlyHidden: false, gmaxUnreleased: false,
  },
  moves: { effectType: 'Move', type: '', basePower: NaN, pp: NaN, priority: 0, flags: {} },
  items: { effectType: 'Item', gen: 3, isGem: false, isPokeball: false, isPrimalOrb: false },
  abilities: { effectType: 'Ability', rating: 0 },
  natures: { effectType: 'Nature', gen: 3 },
  formats: {
    effectType: 'Condition', mod: 'gen9', gameType: 'singles', debug: false, banlist: [], restricted: [], unbanlist: [], customRules: null,
  },
};

// Decodes the 16-bit code units that native/encode_team.rs writes.
import { GENDERS, type NameTables, type PokemonSet, type SetInput, type StatsTable } from './sets';

/** Must match `Tag` in native/encode_team.rs. */
const enum Tag {
  Name, Species, Item, Ability, Moves, Nature, Evs, Gender, Ivs, Shiny, Level, Happiness, HiddenPower, Ball, Gigantamax,
  DynamaxLevel, Role, TeraType, UndefinedTeraType, End,
}

/** Replaces a name's index when its text follows. */
const INLINE_TEXT_TAG = 0xffff;
/** Indexed by the first code unit. */
const SOURCE_FORMATS = ['export', 'packed', 'json'] as const;

class TeamDecoder {
  /** The sets start after the source format. */
  offset = 1;

  constructor(readonly encodedTeam: string) {}

  readUint16(): number {
    return this.encodedTeam.charCodeAt(this.offset++);
  }

  readInt32(): number {
    return this.readUint16() | (this.readUint16() << 16);
  }

  readName(names: string[]): string {
    const index = this.readUint16();
    if (index !== INLINE_TEXT_TAG) return names[index];
    const length = this.readInt32();
    const start = this.offset;
    this.offset += length;
    return this.encodedTeam.slice(start, this.offset);
  }

  readNameList(names: string[]): string[] {
    const list = [];
    for (let remainingCount = this.readInt32(); remainingCount > 0; remainingCount--) list.push(this.readName(names));
    return list;
  }

  readStats(): StatsTable {
    return { hp: this.readInt32(), atk: this.readInt32(), def: this.readInt32(), spa: this.readInt32(), spd: this.readInt32(), spe: this.readInt32() };
  }
}

/**
 * Returns the team format that `encodedTeam` was parsed from.
 * @internal
 */
export function getSourceFormat(encodedTeam: string): (typeof SOURCE_FORMATS)[number] {
  return SOURCE_FORMATS[encodedTeam.charCodeAt(0)];
}

/**
 * Writes the encoded fields into the sets of `team`, and creates the sets that are missing.
 * @internal
 */
export function decodeTeam(encodedTeam: string, [species, items, abilities, moves, natures, types]: NameTables, team: SetInput[] = []): PokemonSet[] {
  const decoder = new TeamDecoder(encodedTeam);
  for (let slot = 0; decoder.offset < encodedTeam.length; slot++) {
    const set = (team[slot] ??= {} as SetInput);
    let hasTeraType = false;
    for (let tag: Tag = decoder.readUint16(); tag < Tag.End; tag = decoder.readUint16()) {
      switch (tag) {
        case Tag.Name: set.name = decoder.readName(species); break;
        case Tag.Species: set.species = decoder.readName(species); break;
        case Tag.Item: set.item = decoder.readName(items); break;
        case Tag.Ability: set.ability = decoder.readName(abilities); break;
        case Tag.Moves: set.moves = decoder.readNameList(moves); break;
        case Tag.Nature: set.nature = decoder.readName(natures); break;
        case Tag.Evs: set.evs = decoder.readStats(); break;
        case Tag.Gender: set.gender = decoder.readName(GENDERS); break;
        case Tag.Ivs: set.ivs = decoder.readStats(); break;
        case Tag.Shiny: set.shiny = decoder.readUint16() > 0; break;
        case Tag.Level: set.level = decoder.readInt32(); break;
        case Tag.Happiness: set.happiness = decoder.readInt32(); break;
        case Tag.HiddenPower: set.hpType = decoder.readName(types); break;
        case Tag.Ball: set.pokeball = decoder.readName(items); break;
        case Tag.Gigantamax: set.gigantamax = decoder.readUint16() > 0; break;
        case Tag.DynamaxLevel: set.dynamaxLevel = decoder.readInt32(); break;
        case Tag.Role:
          set.role = decoder.readName([]);
          set.speciesId = decoder.readName([]);
          break;
        case Tag.TeraType: set.teraType = decoder.readName(types); break;
        case Tag.UndefinedTeraType: set.teraType = undefined; break;
      }
      hasTeraType ||= tag >= Tag.TeraType;
    }
    // Showdown compatibility: `validateSet` deletes `teraType` in games without Terastallization.
    if (!hasTeraType && 'teraType' in set) delete set.teraType;
  }
  return team as PokemonSet[];
}

// Samples sets and legal teams for one format.
import { STAT_IDS } from './showdown.mjs';

/**
 * @import { Random } from './seeded-random.mjs'
 * @typedef {import('pokemon-showdown/dist/sim/team-validator.js').TeamValidator} Validator
 * @typedef {import('pokemon-showdown/dist/sim/teams.js').PokemonSet} PokemonSet
 * @typedef {import('pokemon-showdown/dist/sim/dex-species.js').Species} Species
 * @typedef {import('pokemon-showdown/dist/sim/dex-species.js').Learnset} Learnset
 */

/** Egg, event, Dream World, Virtual Console and restricted moves, in Showdown's notation. */
const RARE_LEARN_METHODS = 'ESDVR';
const MAX_EVENT_ATTEMPTS = 30;
const MAX_MEMBER_ATTEMPTS = 200;

/**
 * @param {() => number} getValue
 * @returns {StatsTable}
 */
export const createStats = getValue => /** @type {StatsTable} */ (Object.fromEntries(STAT_IDS.map(statId => [statId, getValue()])));

/**
 * @template {{ exists: boolean, isNonstandard: string | null }} T
 * @param {readonly T[]} entries
 * @returns {T[]}
 */
const filterStandard = entries => entries.filter(entry => entry.exists && !entry.isNonstandard);

export class SetSampler {
  /**
   * @param {Validator} validator
   * @param {Random} random
   */
  constructor(validator, random) {
    const { dex, ruleTable } = validator;
    this.validator = validator;
    this.random = random;
    this.dex = dex;
    this.allowedSpecies = dex.species.all().filter(species => species.gen <= dex.gen && !ruleTable.isBannedSpecies(species));
    this.items = filterStandard(dex.items.all());
    this.moves = filterStandard(dex.moves.all());
    this.abilities = filterStandard(dex.abilities.all());
    this.defaultLevel = ruleTable.maxTotalLevel ? ruleTable.minLevel : ruleTable.defaultLevel;
  }

  /**
   * @param {Species} species
   * @returns {Learnset[]}
   */
  listLearnsets(species) {
    try {
      return this.dex.species.getFullLearnset(species.id);
    } catch {
      return []; // Showdown throws for a species that has no learnset in this game.
    }
  }

  /**
   * Lists the moves that have a source accepted by `isSourceIncluded`, whether or not the format allows them.
   * @param {Species} species
   * @param {(source: string) => boolean} isSourceIncluded
   * @returns {string[]}
   */
  listMoves(species, isSourceIncluded) {
    const entries = this.listLearnsets(species).flatMap(({ learnset }) => Object.entries(learnset ?? {}));
    return entries.filter(([, sources]) => sources.some(isSourceIncluded)).map(([moveId]) => moveId);
  }

  /**
   * Returns EVs that the format accepts.
   * @returns {StatsTable}
   */
  sampleEvs() {
    if (this.dex.gen < 3) return createStats(() => 252);
    const { chooseElement, sampleIndex } = this.random;
    return { ...createStats(() => 0), [chooseElement(STAT_IDS)]: this.validator.ruleTable.evLimit === 0 ? 0 : 1 + sampleIndex(31) };
  }

  /**
   * Returns a set with the first ability of `species`, and no item unless its forme requires one.
   * @param {Species} species
   * @param {string[]} moveNames
   * @returns {PokemonSet}
   */
  createSet(species, moveNames) {
    const isMetronomeFormat = this.validator.format.id.includes('metronome');
    return {
      name: '',
      species: species.name,
      item: species.requiredItems?.[0] ?? '',
      ability: species.abilities[0],
      moves: isMetronomeFormat ? ['Metronome'] : [...new Set(moveNames.map(name => this.dex.moves.get(name).name))],
      nature: this.random.chooseElement(this.dex.natures.all()).name,
      gender: '',
      evs: this.sampleEvs(),
      ivs: createStats(() => 31),
      level: this.defaultLevel,
    };
  }

  /**
   * @param {Species} species
   * @param {string[]} movePool
   * @param {number} moveCount
   * @returns {PokemonSet}
   */
  sampleSet(species, movePool, moveCount = 1 + this.random.sampleIndex(4)) {
    const { chooseElement, sampleBool } = this.random;
    const moveNames = Array.from({ length: moveCount }, () => chooseElement(movePool) ?? chooseElement(this.moves).name);
    const set = this.createSet(species, moveNames);
    if (!set.item && this.items.length && sampleBool(0.5)) set.item = chooseElement(this.items).name;
    set.ability = chooseElement(Object.values(species.abilities));
    return set;
  }

  /**
   * Returns a set whose moves are learned in the format's generation.
   * @returns {PokemonSet}
   */
  sampleBasicSet() {
    const species = this.random.chooseElement(this.allowedSpecies);
    return this.sampleSet(species, this.listMoves(species, source => source.startsWith(String(this.dex.gen))));
  }

  /**
   * Returns a set whose moves are likely to have incompatible sources.
   * @returns {PokemonSet}
   */
  sampleRareMoveSet() {
    const { chooseElement, sampleBool, sampleIndex } = this.random;
    const species = chooseElement(this.allowedSpecies);
    const rareMoves = this.listMoves(species, source => RARE_LEARN_METHODS.includes(source[1]));
    const set = this.sampleSet(species, rareMoves.length && sampleBool(0.7) ? rareMoves : this.listMoves(species, () => true));
    if (sampleBool(0.15)) set.level = 1 + sampleIndex(this.validator.ruleTable.maxLevel);
    if (sampleBool(0.15)) set.gender = chooseElement(['M', 'F']);
    return set;
  }

  /**
   * Returns a set that matches an event in most attributes.
   * @returns {PokemonSet}
   */
  sampleEventSet() {
    const { chooseElement, sampleBool, sampleIndex } = this.random;
    for (let attempt = 0; attempt < MAX_EVENT_ATTEMPTS; attempt++) {
      const species = chooseElement(this.allowedSpecies);
      const event = chooseElement(this.listLearnsets(species).flatMap(({ eventData }) => eventData ?? []));
      if (!event?.moves?.length) continue;
      const set = this.sampleSet(species, event.moves, 4);
      if (event.nature && sampleBool(0.8)) set.nature = event.nature;
      if (sampleBool(0.8)) set.shiny = event.shiny === true;
      if (event.ivs && sampleBool(0.8)) Object.assign(set.ivs, event.ivs);
      if (sampleBool(0.3)) set.level = Math.max(1, (event.level ?? 5) - sampleIndex(2));
      return set;
    }
    return this.sampleRareMoveSet();
  }

  /**
   * @param {PokemonSet[]} team
   * @param {PokemonSet} set
   * @returns {boolean}
   */
  isValidAddition(team, set) {
    const { validator } = this;
    try {
      // An incomplete team has a size problem, and a single legal set can also violate a rule about team composition.
      let allowedProblemCount = 0;
      if (team.length + 1 < validator.ruleTable.minTeamSize) {
        allowedProblemCount = !team.length && !validator.validateSet(structuredClone(set), {}) ? 2 : 1;
      }
      return (validator.validateTeam(structuredClone([...team, set]))?.length ?? 0) <= allowedProblemCount;
    } catch {
      // Showdown's validator throws on a few species, such as Zarude-Alchemist, so they have no verdict to compare.
      return false;
    }
  }

  /**
   * Builds a team by adding only members that cause no problem. It is illegal if too few such members are found.
   * @param {number} teamSize
   * @returns {PokemonSet[]}
   */
  sampleLegalTeam(teamSize) {
    /** @type {PokemonSet[]} */
    const team = [];
    for (let attempt = 0; team.length < teamSize && attempt < MAX_MEMBER_ATTEMPTS; attempt++) {
      const set = this.sampleBasicSet();
      if (this.isValidAddition(team, set)) team.push(set);
    }
    return team.length ? team : [this.sampleBasicSet()];
  }
}

// The sets that random teams are drawn from. A scalar is a fixed value; a list is sampled, even if it has one element.
import { createGenerator, extractGeneratorEntry } from './generators.mjs';
import { STAT_IDS, toId } from './showdown.mjs';

/**
 * @import { Entry, Showdown, Table } from './showdown.mjs'
 * @import { Generator } from './generators.mjs'
 * @typedef {Record<string, any>} Source
 * @typedef {(generator: Generator, showdown: Showdown) => Record<string, Table>} ListExtractor Returns each list by the suffix that follows the generator's name.
 * @typedef {{ name: string, directory: string, gameId: string, method: string, extractLists: ListExtractor, isDoubles?: boolean }} GeneratorDefinition
 */

/**
 * @template T
 * @param {Source} source
 * @param {(entry: any, key: string) => T} convertEntry
 * @returns {Record<string, T>}
 */
const mapValues = (source, convertEntry) => Object.fromEntries(Object.entries(source).map(([key, entry]) => [key, convertEntry(entry, key)]));

/**
 * Lists the formes that the species `id` can have, by calling `getForme` with each result of its random choice.
 * @param {Generator} generator
 * @param {string} id
 * @returns {string | string[]}
 */
function listFormes(generator, id) {
  let choiceCount = 0;
  /** @type {(index: number) => string} */
  const getForme = index => {
    /** @type {(names: string[]) => string} */
    const sample = names => {
      choiceCount = names.length;
      return names[index];
    };
    return generator.getForme.call(Object.assign(Object.create(generator), { sample }), generator.dex.species.get(id));
  };
  const firstForme = getForme(0);
  return choiceCount ? Array.from({ length: choiceCount }, (_, index) => getForme(index)) : firstForme;
}

/**
 * @param {string} field
 * @param {boolean} [isDoubles]
 * @returns {ListExtractor}
 */
const createRoleExtractor = (field, isDoubles) => generator => ({
  '': mapValues(generator[field], ({ sets }, id) => ({
    level: generator.getLevel(generator.dex.species.get(id), isDoubles),
    // Free-for-all gives each Basculin sets of its own.
    formes: generator.randomFFATeam && id.startsWith('basculin') ? id : listFormes(generator, id),
    roles: sets.map((/** @type {Source} */ set) => ({
      role: set.role,
      moves: set.movepool.map(toId),
      abilities: set.abilities,
      types: set.teraTypes ?? set.preferredTypes,
    })),
  })),
});

/** @type {ListExtractor} */
const extractGen1Sets = generator => ({
  '': mapValues(generator.randomData, (entry, id) => ({
    level: generator.getLevel(generator.dex.species.get(id)),
    moves: entry.moves,
    combo: entry.comboMoves,
    exclusive: entry.exclusiveMoves,
    essential: entry.essentialMoves,
  })),
});

/** @type {ListExtractor} */
function extractBdspSets(generator) {
  const ids = Object.keys(generator.randomData).filter(id => generator.randomData[id].moves);
  const getLevel = (/** @type {string} */ id) => generator.getLevel(generator.dex.species.get(id));
  return { '': Object.fromEntries(ids.map(id => [id, { level: getLevel(id), formes: listFormes(generator, id), moves: generator.randomData[id].moves }])) };
}

/** @type {ListExtractor} */
function extractLetsGoSets({ dex, randomData }) {
  const allSpecies = Object.keys(dex.data.FormatsData).map(id => dex.species.get(id));
  const availableSpecies = allSpecies.filter(({ id, num, gen, nfe }) => randomData[id]?.moves && !nfe && gen <= 7 && num > 0 && (num <= 151 || num === 808 || num === 809));
  return { '': Object.fromEntries(availableSpecies.map(({ id, battleOnly }) => [id, { level: 100, formes: battleOnly ?? id, moves: randomData[id].moves }])) };
}

/**
 * @param {Source} set
 * @returns {Entry}
 */
const convertSetTemplate = set => ({
  species: set.species,
  nickname: set.nickname,
  item: Array.isArray(set.item) ? set.item.map(item => item || null) : set.item || undefined,
  ability: set.ability,
  moves: set.moves,
  nature: set.nature || undefined,
  teraType: set.teraType || undefined,
  evs: STAT_IDS.map(stat => set.evs?.[stat] ?? 0),
  ivs: set.ivs && STAT_IDS.map(stat => set.ivs[stat] ?? null),
  gender: set.gender || undefined,
  level: set.level,
  unhappiness: set.happiness === undefined ? undefined : 255 - set.happiness || undefined,
  shiny: set.shiny,
  gigantamax: set.gigantamax || undefined,
  wantsTera: set.wantsTera,
  weight: set.weight,
});

/**
 * @param {Source} source
 * @returns {Table}
 */
const convertFactorySets = source => mapValues(source, entry => ({
  weight: entry.weight ?? entry.usage,
  megaOnly: Boolean(entry.flags?.megaOnly) || undefined,
  withheld: Boolean(entry.flags?.limEevee) || undefined,
  sets: (entry.sets ?? entry).map(convertSetTemplate),
}));

/** @type {(field: string) => ListExtractor} */
const createFactoryExtractor = field => generator => ({ '': convertFactorySets(generator[field]) });

/** @type {(field: string) => ListExtractor} */
const createTieredFactoryExtractor = field => generator => Object.fromEntries(Object.entries(generator[field]).map(([tier, source]) => [`-${toId(tier)}`, convertFactorySets(source)]));

/** @type {ListExtractor} */
function extractDraftTeams(generator, { Teams }) {
  const teams = generator.randomDraftFactoryMatchups.flat().map((/** @type {string} */ packed) => ({ sets: Teams.unpack(packed)?.map(convertSetTemplate) }));
  return { '': { ...teams } };
}

/**
 * Lists every move that each species can learn, in the order that Challenge Cup samples from.
 * @type {ListExtractor}
 */
function extractMovePools({ dex }) {
  const availableSpecies = dex.species.all().filter((/** @type {Source} */ { isNonstandard }) => !isNonstandard || isNonstandard === 'Unobtainable');
  return { '': Object.fromEntries(availableSpecies.map((/** @type {Source} */ { id }) => [id, { moves: [...dex.species.getMovePool(id)] }])) };
}

/**
 * @param {string} name
 * @param {string} gameId
 * @param {string} method
 * @param {ListExtractor} extractLists
 * @param {Partial<GeneratorDefinition>} [overrides]
 * @returns {GeneratorDefinition}
 */
const defineGenerator = (name, gameId, method, extractLists, overrides) => ({ name, gameId, directory: gameId, method, extractLists, ...overrides });

/** @type {ListExtractor} */
const extractNoLists = () => ({});

const GENERATORS = [
  ...['gen9', 'champions', 'gen8', 'gen7', 'gen6', 'gen5', 'gen4', 'gen3', 'gen2'].map(game => defineGenerator(game, game, 'randomTeam', createRoleExtractor('randomSets'))),
  defineGenerator('gen9-doubles', 'gen9', 'randomTeam', createRoleExtractor('randomDoublesSets', true), { isDoubles: true }),
  defineGenerator('gen9-ffa', 'gen9', 'randomFFATeam', createRoleExtractor('randomSets'), { directory: 'gen9ffa' }),
  defineGenerator('gen9-baby', 'gen9', 'randomBabyTeam', createRoleExtractor('randomSets'), { directory: 'gen9baby' }),
  defineGenerator('gen9-cap', 'gen9', 'randomTeam', createRoleExtractor('randomCAPSets'), { directory: 'gen9cap' }),
  defineGenerator('gen1', 'gen1', 'randomTeam', extractGen1Sets),
  defineGenerator('bdsp', 'gen8bdsp', 'randomTeam', extractBdspSets),
  defineGenerator('lets-go', 'gen7letsgo', 'randomTeam', extractLetsGoSets),
  defineGenerator('gen9-factory', 'gen9', 'randomFactoryTeam', createTieredFactoryExtractor('randomFactorySets')),
  ...['gen8', 'gen7', 'gen6'].map(game => defineGenerator(`${game}-factory`, game, 'randomFactoryTeam', createTieredFactoryExtractor('randomOldGenFactorySets'))),
  ...['gen9', 'gen8', 'gen7'].map(game => defineGenerator(`${game}-bss`, game, 'randomBSSFactoryTeam', createFactoryExtractor('randomBSSFactorySets'))),
  defineGenerator('gen9-1v1', 'gen9', 'random1v1FactoryTeam', createFactoryExtractor('random1v1FactorySets')),
  defineGenerator('gen8-cap-1v1', 'gen8', 'randomCAP1v1Team', createFactoryExtractor('randomCAP1v1Sets')),
  defineGenerator('gen9-draft', 'gen9', 'randomDraftFactoryTeam', extractDraftTeams),
  ...['gen9', 'gen1'].map(game => defineGenerator(`${game}-challenge-cup`, game, 'randomCCTeam', extractMovePools)),
  defineGenerator('hackmons-cup', 'gen9', 'randomHCTeam', extractNoLists),
  defineGenerator('gen1-hackmons-cup', 'gen1', 'randomHCTeam', extractNoLists),
];

/**
 * Returns a table for each list of sets, and the table `generators` with each generator's other lists.
 * A generator that this copy of Showdown does not have is omitted, so its formats are rejected.
 * @param {Showdown} showdown
 * @returns {Record<string, Table>}
 */
export function extractSetLists(showdown) {
  /** @type {Record<string, Table>} */
  const tables = { generators: {} };
  for (const definition of GENERATORS) {
    const { name, directory, gameId, extractLists } = definition;
    try {
      const generator = createGenerator(showdown, directory, gameId);
      const setLists = extractLists(generator, showdown);
      tables.generators[name] = extractGeneratorEntry(showdown, generator, definition);
      for (const [suffix, table] of Object.entries(setLists)) tables[name + suffix] = table;
    } catch (error) {
      console.error(`warning: cannot extract the generator ${name}: ${error}`);
    }
  }
  return tables;
}

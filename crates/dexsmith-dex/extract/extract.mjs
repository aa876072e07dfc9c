// Writes dexsmith's data files from a built copy of Pokémon Showdown.
// node extract.mjs SHOWDOWN_DIR OUTPUT_DIR [--previous RULES_JSON] [--date YYYY-MM-DD]
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { parseArgs } from 'node:util';
import { diffTables, findReorderedPrefix } from './differences.mjs';
import { extractAbilities, extractItems, extractLearnsets, extractMoves, extractNatures, extractSpecies, extractTypes } from './entries.mjs';
import { computeFingerprint } from './fingerprint.mjs';
import { computeModuleFingerprints } from './module-fingerprints.mjs';
import { extractSetLists } from './random.mjs';
import { registerRetiredFormats } from './retired-formats.mjs';
import { extractRules } from './rules.mjs';
import { loadShowdown, toId } from './showdown.mjs';

/** @import { Entry, Game, Showdown, Table } from './showdown.mjs' */

/** Parents come first. BDSP and Legends: Arceus are included for the moves that HOME transfers from them. */
const GAME_IDS = [
  'gen9', 'gen9dlc1', 'gen9predlc', 'champions', 'championsregma', 'randomroulette', 'sharedpower', 'gen8', 'gen8dlc1', 'gen8bdsp',
  'gen8legends', 'gen7', 'gen7sm', 'gen7letsgo', 'gen6', 'gen6xy', 'gen5', 'gen5bw1', 'gen4', 'gen4pt', 'gen3', 'gen2', 'gen1',
  'gen3frlg', 'gen3rs', 'gen3colosseum', 'gen2stadium2', 'gen1jpn', 'gen1stadium', 'biomechmons', 'ccapm2025', 'fullpotential',
  'linked', 'mixandmega', 'partnersincrime', 'passiveaggressive', 'pokebilities', 'pokemoves', 'sharingiscaring',
  'teraoverride', 'thecardgame', 'trademarked', 'woomod',
];
const TABLE_EXTRACTORS = {
  species: extractSpecies,
  moves: extractMoves,
  items: extractItems,
  abilities: extractAbilities,
  natures: extractNatures,
  types: extractTypes,
  learnsets: extractLearnsets,
  rules: extractRules,
};
const ORDERED_TABLES = /** @type {const} */ (['species', 'moves', 'items', 'abilities', 'natures', 'types']);

/**
 * Returns the nearest ancestor of `game` that is also extracted.
 * @param {Game} game
 * @returns {string | undefined}
 */
function findParentId(game) {
  if (!game.parentMod) return undefined;
  const parentId = game.parentMod === 'base' ? GAME_IDS[0] : game.parentMod;
  return GAME_IDS.includes(parentId) ? parentId : findParentId(game.mod(parentId));
}

/**
 * Lists the games that a later Showdown has added for players' own teams, such as a new Champions regulation.
 * @param {Showdown} showdown
 * @returns {string[]}
 */
function listNewGameIds({ Dex, retiredFormats }) {
  /** @type {(id: string | undefined) => boolean} */
  const inheritsChampions = id => id !== undefined && (id === 'champions' || inheritsChampions(findParentId(Dex.mod(id))));
  const usedIds = new Set([...Dex.formats.all(), ...retiredFormats].filter(format => !format.team).map(format => format.mod));
  // Showdown's validator recognizes Champions by name, whereas dexsmith has only a game's data and parents.
  return [...usedIds].filter(id => !GAME_IDS.includes(id) && inheritsChampions(id) === id.startsWith('champions'));
}

/**
 * Returns, for each table, the name that each alias refers to.
 * @param {Showdown} showdown
 * @returns {Record<string, Record<string, string>>}
 */
function extractAliases({ Dex }) {
  const berryAliases = Dex.items.all().map(({ id }) => id.replace(/berry$/, ''));
  const formatAliases = Dex.formats.all().map(({ id }) => id.replace(/^gen9/, ''));
  const candidates = [...new Set([...Dex.loadAliases().keys(), ...berryAliases, ...formatAliases])].sort();
  const tables = { species: Dex.species, moves: Dex.moves, items: Dex.items, abilities: Dex.abilities, natures: Dex.natures, rules: Dex.formats };
  return Object.fromEntries(Object.entries(tables).map(([tableName, table]) => {
    const lookups = candidates.map(alias => /** @type {const} */ ([alias, table.get(alias)]));
    const aliases = lookups.filter(([alias, entry]) => entry.exists && toId(entry.name) !== alias);
    return [tableName, Object.fromEntries(aliases.map(([alias, entry]) => [alias, entry.name]))];
  }));
}

/**
 * Writes `entries` with one entry per line, so that a change of data is a small diff. An empty file is removed.
 * @param {string} path
 * @param {object} entries
 */
function writeEntries(path, entries) {
  const lines = Object.entries(entries).map(([key, entry]) => `${JSON.stringify(key)}:${JSON.stringify(entry)}`);
  if (!lines.length) return rmSync(path, { force: true });
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, `{\n${lines.join(',\n')}\n}\n`);
}

/**
 * Writes the files of the game `gameId`, and returns its entry in `games.json`.
 * @param {Showdown} showdown
 * @param {string} gameId
 * @param {Record<string, Table>} completeTables Each table so far by `GAME/TABLE`. This game's are added.
 * @param {string} outputDirectory
 * @returns {Entry}
 */
function writeGame(showdown, gameId, completeTables, outputDirectory) {
  const game = showdown.Dex.mod(gameId);
  const parentId = findParentId(game);
  const learnsFromPrevos = game.species.getFullLearnset(game.species.get('Venusaur').id).length > 1;
  for (const [tableName, extractTable] of Object.entries(TABLE_EXTRACTORS)) {
    const table = extractTable(showdown, game);
    completeTables[`${gameId}/${tableName}`] = table;
    writeEntries(join(outputDirectory, gameId, `${tableName}.json`), diffTables(table, completeTables[`${parentId}/${tableName}`] ?? {}));
  }
  const prefixes = ORDERED_TABLES.map(tableName => {
    /** @type {(sourceGame: Game) => string[]} */
    const listIds = sourceGame => sourceGame[tableName].all().map(entry => toId(entry.name));
    return /** @type {const} */ ([tableName, findReorderedPrefix(listIds(game), parentId ? listIds(showdown.Dex.mod(parentId)) : [])]);
  });
  writeEntries(join(outputDirectory, gameId, 'order.json'), Object.fromEntries(prefixes.filter(([, prefix]) => prefix.length)));
  return { generation: game.gen, parent: parentId, learnsFromPrevos };
}

/**
 * @param {Showdown} showdown
 * @param {string} outputDirectory
 */
function writeGames(showdown, outputDirectory) {
  /** @type {Table} */
  const games = {};
  /** @type {Record<string, Table>} */
  const completeTables = {};
  // A later Showdown may have removed a game.
  for (const gameId of GAME_IDS.filter(id => id in showdown.Dex.includeMods().dexes)) {
    games[gameId] = writeGame(showdown, gameId, completeTables, outputDirectory);
  }
  for (const gameId of listNewGameIds(showdown)) {
    try {
      games[gameId] = writeGame(showdown, gameId, completeTables, outputDirectory);
    } catch (error) {
      console.error(`warning: cannot extract the game ${gameId}: ${error}`);
      rmSync(join(outputDirectory, gameId), { recursive: true, force: true });
    }
  }
  writeEntries(join(outputDirectory, 'games.json'), games);
}

/**
 * @param {Showdown} showdown
 * @param {string} outputDirectory
 */
function writeDataFiles(showdown, outputDirectory) {
  writeGames(showdown, outputDirectory);
  const tags = Object.entries(showdown.Tags).filter(([, tag]) => tag.speciesFilter ?? tag.moveFilter ?? tag.genericFilter);
  writeEntries(join(outputDirectory, 'tags.json'), Object.fromEntries(tags.map(([id, { name }]) => [id, name])));
  for (const [name, aliases] of Object.entries(extractAliases(showdown))) writeEntries(join(outputDirectory, 'aliases', `${name}.json`), aliases);
  for (const [name, setList] of Object.entries(extractSetLists(showdown))) writeEntries(join(outputDirectory, 'random', `${name}.json`), setList);
  const { version, commit, date, validatorClasses } = showdown;
  writeEntries(join(outputDirectory, 'origin.json'), {
    showdown: version,
    ...(commit && { commit }),
    ...(date && { date }),
    validator: computeFingerprint(validatorClasses.join('')),
    ...computeModuleFingerprints(showdown),
  });
}

const { values: options, positionals: [showdownDirectory, outputDirectory] } = parseArgs({
  allowPositionals: true,
  options: { previous: { type: 'string' }, date: { type: 'string' } },
});
if (!showdownDirectory || !outputDirectory) {
  console.error('usage: node extract.mjs SHOWDOWN_DIR OUTPUT_DIR [--previous RULES_JSON] [--date YYYY-MM-DD]');
  process.exit(2);
}
const showdown = loadShowdown(showdownDirectory);
// An npm package does not record its date.
showdown.date ??= options.date;
registerRetiredFormats(showdown, options.previous);
writeDataFiles(showdown, outputDirectory);

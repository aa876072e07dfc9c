// Extracts the lists of names in Showdown's team generators, and a fingerprint of their remaining source.
import { readFileSync } from 'node:fs';
import { runInNewContext } from 'node:vm';
import { COMMENT_PATTERN, computeFingerprint } from './fingerprint.mjs';

/**
 * @import { Entry, Showdown } from './showdown.mjs'
 * @typedef {Record<string, any>} Generator
 */

const LIST_PATTERN = /^ *const (\w+) = ((?:this\.gen === \d+ \? )?\[[^;()]*);/gm;

/** The key of each list in `generators.json`, with the name of Showdown's constant. */
const LIST_CONSTANTS = {
  recovery: 'RECOVERY_MOVES', contrary: 'CONTRARY_MOVES', setup: 'SETUP', physicalSetup: 'PHYSICAL_SETUP',
  specialSetup: 'SPECIAL_SETUP', mixedSetup: 'MIXED_SETUP', speedSetup: 'SPEED_SETUP', speedControl: 'SPEED_CONTROL',
  hazards: 'HAZARDS', protection: 'PROTECT_MOVES', pivots: 'PIVOT_MOVES', spread: 'SPREAD', partners: 'MOVE_PAIRS',
  inflictStatus: 'statusInflictingMoves', defensiveTeraBlast: 'DEFENSIVE_TERA_BLAST_USERS',
};

/**
 * Evaluates each list that `source` declares from literals and earlier lists, and adds it to `listsByName`.
 * @param {string} source
 * @param {Generator} generator
 * @param {Record<string, any>} listsByName
 */
function collectLists(source, generator, listsByName) {
  for (const [, name, list] of source.replace(COMMENT_PATTERN, '').matchAll(LIST_PATTERN)) {
    const referencedNames = list.replace(/"[^"]*"|this\.gen/g, '').match(/[A-Za-z_]\w*/g) ?? [];
    if (list !== '[]' && referencedNames.every(referencedName => referencedName in listsByName)) listsByName[name] = runInNewContext(list, { ...listsByName, gen: generator.gen });
  }
}

/**
 * Returns the source of `method` and of each method that it calls, transitively.
 * @param {Generator} generator
 * @param {string} method
 * @returns {string}
 */
function collectReachableSource(generator, method) {
  const names = new Set([method]);
  let source = '';
  for (const name of names) {
    const member = generator[name];
    const functions = name === 'moveEnforcementCheckers' ? Object.values(member) : [member];
    const memberSource = functions.filter(value => typeof value === 'function').join('\n');
    for (const [, usedName] of memberSource.matchAll(/this\.(\w+)/g)) names.add(usedName);
    source += `${memberSource}\n`;
  }
  return source;
}

/**
 * @param {Showdown} showdown
 * @param {string} directory
 * @param {string} gameId
 * @returns {Generator}
 */
export function createGenerator({ load, Dex }, directory, gameId) {
  const format = Dex.formats.all().find(({ mod }) => mod === gameId);
  return new (load(`./dist/data/random-battles/${directory}/teams`).default)(format, '1,2,3,4');
}

/**
 * Returns a generator's entry in `generators.json`: its lists of names, and the fingerprint of its logic without them.
 * @param {Showdown} showdown
 * @param {Generator} generator
 * @param {{ directory: string, method: string, isDoubles?: boolean }} definition
 * @returns {Entry}
 */
export function extractGeneratorEntry(showdown, generator, { directory, method, isDoubles }) {
  const source = collectReachableSource(generator, method);
  if (!source.includes('this.randomSet(')) return { logic: computeFingerprint(source) };

  /** @type {Record<string, any>} */
  const listsByName = { statusMoves: generator.cachedStatusMoves };
  const moduleSource = readFileSync(showdown.load.resolve(`./dist/data/random-battles/${directory}/teams`), 'utf8');
  collectLists(moduleSource.slice(0, moduleSource.search(/^class Random/m)), generator, listsByName);
  const methodSources = ['cullMovePool', 'getPokemonCompatibility'].filter(name => source.includes(`this.${name}(`)).map(name => String(generator[name]));
  for (const methodSource of methodSources) collectLists(methodSource, generator, listsByName);

  /** @type {(pairs: (string | string[])[][] | undefined) => string[][][]} */
  const normalizePairs = pairs => (pairs ?? []).map(pair => pair.map(side => [side].flat()));
  let sourceWithoutLists = source;
  for (const methodSource of methodSources) {
    sourceWithoutLists = sourceWithoutLists.replace(methodSource, () => methodSource.replace(COMMENT_PATTERN, '').replace(LIST_PATTERN, ''));
  }
  return {
    logic: computeFingerprint(sourceWithoutLists),
    ...Object.fromEntries(Object.entries(LIST_CONSTANTS).map(([key, constant]) => [key, listsByName[constant]])),
    noStab: generator.noStab,
    priorityUsers: generator.priorityPokemon,
    neverLead: isDoubles ? listsByName.DOUBLES_NO_LEAD_POKEMON : listsByName.NO_LEAD_POKEMON,
    clashes: normalizePairs(listsByName.incompatiblePairs),
    doublesClashes: normalizePairs(isDoubles ? listsByName.doublesIncompatiblePairs : []),
    rivals: normalizePairs(isDoubles ? listsByName.doublesIncompatiblePokemon : listsByName.incompatiblePokemon ?? listsByName.incompatibilityList),
  };
}

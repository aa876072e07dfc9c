// Formats and rules: what each one includes and bans, and a fingerprint of any logic it has.
import { createTable, listAllSpecies } from './entries.mjs';
import { computeFingerprint } from './fingerprint.mjs';
import { resolveLine } from './rule-lines.mjs';
import { toId } from './showdown.mjs';

/**
 * @import { Entry, Game, Showdown, Table } from './showdown.mjs'
 * @typedef {import('pokemon-showdown/dist/sim/dex-formats.js').Format} Rule
 */

const VALIDATION_HOOKS = /** @type {const} */ ([
  'validateTeam', 'validateSet', 'checkCanLearn', 'onChangeSet', 'onValidateSet', 'onValidateTeam', 'getEvoFamily',
]);
const NAME_LIST_PATTERN = /(?<=const \w+ = )\[(?:\s*"[^"]*",?)+\s*\]/g;
const TABLE_PATTERN = /(?<=const \w+ = )\{(?:\s*\w+: (?:"\w+"|\{[\w\s:,"]+\}),?)+\s*\}/;

/**
 * Resolves the array `literal` from a rule's source to species, moves, items and abilities.
 * @param {Game} game
 * @param {string} literal
 * @returns {string[]}
 */
function resolveNameList(game, literal) {
  const tables = { pokemon: game.data.Pokedex, move: game.data.Moves, item: game.data.Items, ability: game.data.Abilities };
  const ids = /** @type {string[]} */ (JSON.parse(literal)).map(toId);
  return ids.flatMap(id => Object.entries(tables).flatMap(([kind, table]) => (id in table ? [`${kind}:${id}`] : [])));
}

/**
 * Lists the species that a regional Pokédex rule allows, by calling its hook with each species.
 * @param {Game} game
 * @param {Rule} rule
 * @returns {string[]}
 */
function listAllowedSpecies(game, rule) {
  const validator = { dex: game, gen: game.gen, ruleTable: new Map() };
  const validateSet = /** @type {Function} */ (rule.onValidateSet);
  return listAllSpecies(game).filter(({ name }) => !validateSet.call(validator, { species: name })).map(({ id }) => id).sort();
}

/**
 * Converts the object `literal` from a rule's source to rows, each with a path of keys and then the value.
 * @param {string} literal
 * @returns {string[][]}
 */
function parseTableRows(literal) {
  /** @type {(value: unknown) => string[][]} */
  const flattenValue = value => (typeof value === 'object'
    ? Object.entries(value ?? {}).flatMap(([key, inner]) => flattenValue(inner).map(row => [key, ...row]))
    : [[String(value)]]);
  return flattenValue(JSON.parse(literal.replace(/(\w+):/g, '"$1":')));
}

/**
 * Lists the species, level, EVs, IVs and moves of each rental set, by calling the rule's hook with each species.
 * @param {Game} game
 * @param {Rule} rule
 * @returns {string[][]}
 */
function listRentalSets(game, rule) {
  return listAllSpecies(game).flatMap(({ id, name }) => {
    /** @type {{ species: string, level?: number, evs?: object, ivs?: object, moves?: string[] }} */
    const set = { species: name };
    /** @type {Function} */ (rule.onChangeSet).call({ dex: game }, set);
    const numbers = [set.level, ...Object.values(set.evs ?? {}), ...Object.values(set.ivs ?? {})];
    return set.moves ? [[id, ...numbers.map(String), ...set.moves.map(toId)]] : [];
  });
}

/**
 * Returns the type of value that `rule` takes, and which behaviour it overrides.
 * @param {Rule} rule
 * @returns {Entry}
 */
const extractSignature = rule => ({
  takesValue: Boolean(rule.hasValue),
  wholeValue: typeof rule.hasValue === 'string',
  positiveValue: rule.hasValue === 'positive-integer',
  decidesMoves: Boolean(rule.checkCanLearn),
  decidesPicks: Boolean(rule.onChooseTeam),
  changesSpecies: Boolean(rule.onModifySpecies),
  conditions: rule.onValidateRule && computeFingerprint(String(rule.onValidateRule)),
});

/**
 * @param {Game} game
 * @param {Rule} rule
 * @returns {Entry}
 */
function extractLogic(game, rule) {
  const source = VALIDATION_HOOKS.map(hook => rule[hook] ?? '').join('');
  if (!source) return {};
  if (rule.id.endsWith('pokedex')) return { pokedex: listAllowedSpecies(game, rule) };
  // The lists are data, so a new name in one does not change the fingerprint.
  const lists = (source.match(NAME_LIST_PATTERN) ?? []).map(literal => resolveNameList(game, literal));
  const table = rule.id.endsWith('rentals') ? listRentalSets(game, rule) : parseTableRows(TABLE_PATTERN.exec(source)?.[0] ?? '{}');
  return { logic: computeFingerprint(source.replace(NAME_LIST_PATTERN, '[]').replace(TABLE_PATTERN, '{}')), lists, table };
}

/**
 * @param {Showdown} showdown
 * @param {Game} game
 * @returns {Table}
 */
export function extractRules({ Dex, retiredFormats }, game) {
  const rules = Object.keys(game.data.Rulesets).map(id => game.formats.get(id));
  return createTable([...rules, ...retiredFormats], rule => {
    const isFormat = rule.effectType === 'Format';
    const ruleGame = isFormat ? Dex.mod(rule.mod) : game;
    const lines = [
      ...rule.ruleset,
      ...rule.banlist.map(name => `-${name}`),
      ...rule.restricted.map(name => `*${name}`),
      ...rule.unbanlist.map(name => `+${name}`),
    ];
    const formatFields = { game: rule.mod, section: rule.section, gameType: rule.gameType, generator: rule.team, debug: rule.debug };
    return {
      ...(isFormat ? formatFields : { excludes: rule.mutuallyExclusiveWith }),
      lines: lines.map(line => resolveLine(ruleGame, line)),
      retired: retiredFormats.includes(rule),
      ...extractSignature(rule),
      ...extractLogic(ruleGame, rule),
    };
  });
}

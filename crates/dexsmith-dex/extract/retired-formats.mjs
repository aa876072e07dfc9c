// Registers formats that Showdown has removed, so that they are extracted and compared like its own.
import { readFileSync } from 'node:fs';
import { restoreRuleText } from './rule-lines.mjs';

/**
 * @import { Game, Showdown } from './showdown.mjs'
 *
 * @typedef {object} Definition
 * @property {string} name
 * @property {string} mod
 * @property {string} gameType
 * @property {string[]} ruleset Its rules, bans and unbans, in Showdown's syntax.
 *
 * @typedef {object} PreviousRule An entry of `rules.json`.
 * @property {string} [game]
 * @property {string} [gameType]
 * @property {string[]} [lines]
 * @property {string} [generator]
 * @property {string} [logic]
 */

const SECTION = 'Retired formats';
/** The prefix that each list of a formats file gives its entries. */
const LIST_PREFIXES = { rules: '', bans: '-', restricted: '*', unbans: '+' };

/**
 * Reads `retired-formats.toml`, in which each value is JSON on one line.
 * @returns {Definition[]}
 */
export function readRetiredDefinitions() {
  const text = readFileSync(new URL('retired-formats.toml', import.meta.url), 'utf8');
  return text.split(/^\[\[format\]\]$/m).slice(1).map(table => {
    const fields = Object.fromEntries(table.matchAll(/^([\w-]+) = (.*)$/gm).map(([, key, value]) => [key, JSON.parse(value)]));
    const ruleset = Object.entries(LIST_PREFIXES).flatMap(([key, prefix]) => /** @type {string[]} */ (fields[key] ?? []).map(name => prefix + name));
    return { name: fields.name, mod: fields.game, gameType: fields['game-type'] ?? 'singles', ruleset };
  });
}

/**
 * Returns the game that has the data of the format `name` now, with any bans that it needs there. The game `champions`
 * is always the newest regulation, so a format for an earlier regulation cannot keep it.
 * @param {Game} Dex
 * @param {string} name
 * @param {string} previousGameId
 * @returns {{ mod: string, bans: string[] }}
 */
function findCurrentGame(Dex, name, previousGameId) {
  const regulation = previousGameId.startsWith('champions') && /Reg [A-Z]-[A-Z]\b/.exec(name)?.[0];
  if (!regulation) return { mod: previousGameId, bans: [] };
  const sibling = Dex.formats.all().find(format => /VGC|BSS/.test(format.name) && format.name.includes(regulation) && !format.team);
  if (sibling) return { mod: sibling.mod, bans: sibling.banlist.map(banned => `-${banned}`) };
  return { mod: `champions${Dex.toID(regulation)}`, bans: [] };
}

/**
 * @param {Game} Dex
 * @param {string} name
 * @param {PreviousRule & { game: string }} rule
 * @returns {Definition}
 */
function restoreDefinition(Dex, name, { game, gameType = 'singles', lines = [] }) {
  const { mod, bans } = findCurrentGame(Dex, name, game);
  const ruleset = lines.map(line => restoreRuleText(Dex.mod(mod), line));
  const newBans = bans.filter(ban => !lines.includes(String(Dex.mod(mod).formats.validateRule(ban))));
  return { name, mod, gameType, ruleset: [...ruleset, ...newBans] };
}

/**
 * Adds the format `name`, unless Showdown uses that name or no longer has the format's game or one of its rules.
 * @param {Showdown} showdown
 * @param {string} name
 * @param {() => Definition} createDefinition
 */
function registerFormat({ Dex, load, retiredFormats }, name, createDefinition) {
  if (Dex.formats.get(name).exists) return;
  const { Format } = load('./dist/sim/dex-formats');
  try {
    const format = new Format({ ...createDefinition(), effectType: 'Format', section: SECTION });
    Dex.mod(format.mod).includeData().formats.getRuleTable(format);
    Dex.formats.rulesetCache.set(format.id, format);
    retiredFormats.push(format);
  } catch (error) {
    console.error(`warning: cannot keep the retired format ${name}: ${error}`);
  }
}

/**
 * Adds the formats of `retired-formats.toml`, then those of the earlier `rules.json` at `previousRulesPath`.
 * @param {Showdown} showdown
 * @param {string} [previousRulesPath]
 */
export function registerRetiredFormats(showdown, previousRulesPath) {
  for (const definition of readRetiredDefinitions()) registerFormat(showdown, definition.name, () => definition);
  /** @type {Record<string, PreviousRule>} */
  const previousRules = previousRulesPath ? JSON.parse(readFileSync(previousRulesPath, 'utf8')) : {};
  for (const [name, { game, generator, logic, ...fields }] of Object.entries(previousRules)) {
    // Showdown removes a format's generator and its own validation hooks together with the format.
    if (game && !generator && !logic) registerFormat(showdown, name, () => restoreDefinition(showdown.Dex, name, { game, ...fields }));
  }
}

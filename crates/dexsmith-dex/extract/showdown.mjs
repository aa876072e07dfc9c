// Loads a built copy of Pokémon Showdown.
import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join, resolve } from 'node:path';

/**
 * @typedef {import('pokemon-showdown/dist/sim/dex.js').ModdedDex} Game
 * @typedef {Record<string, unknown>} Entry
 * @typedef {Record<string, Entry>} Table
 *
 * @typedef {object} Tag
 * @property {string} name
 * @property {(entry: unknown) => boolean} [speciesFilter]
 * @property {(entry: unknown) => boolean} [moveFilter]
 * @property {(entry: unknown) => boolean} [genericFilter]
 *
 * @typedef {object} Showdown
 * @property {string} version
 * @property {string} [commit] Its commit, if it is a git checkout.
 * @property {string} [date] The date of that commit, as `YYYY-MM-DD`.
 * @property {NodeJS.Require} load Loads one of its modules.
 * @property {Game} Dex
 * @property {typeof import('pokemon-showdown/dist/sim/teams.js').Teams} Teams
 * @property {typeof import('pokemon-showdown/dist/sim/team-validator.js').TeamValidator} TeamValidator
 * @property {Record<string, Tag>} Tags
 * @property {import('pokemon-showdown/dist/sim/dex-formats.js').Format[]} retiredFormats Filled by `registerRetiredFormats`.
 * @property {Function[]} validatorClasses The classes whose source identifies the validator's version.
 */

/**
 * @param {string} directory
 * @returns {{ commit?: string, date?: string }}
 */
function findCommit(directory) {
  // Git would otherwise report the commit of an enclosing repository.
  if (!existsSync(join(directory, '.git'))) return {};
  try {
    const gitArguments = ['log', '-1', '--no-show-signature', '--abbrev=8', '--format=%h %cs'];
    const [commit, date] = execFileSync('git', gitArguments, { cwd: directory, encoding: 'utf8', stdio: 'pipe' }).trim().split(' ');
    return { commit, date };
  } catch {
    return {}; // The commit is informational, so Git is optional.
  }
}

/**
 * @param {string} directory
 * @returns {Showdown}
 */
export function loadShowdown(directory) {
  const load = createRequire(join(resolve(directory), 'package.json'));
  const { TeamValidator, PokemonSources } = load('./dist/sim/team-validator');
  const { RuleTable, DexFormats } = load('./dist/sim/dex-formats');
  return {
    version: load('./package.json').version,
    ...findCommit(directory),
    load,
    Dex: load('./dist/sim/dex').Dex,
    Teams: load('./dist/sim/teams').Teams,
    TeamValidator,
    Tags: load('./dist/data/tags').Tags,
    retiredFormats: [],
    validatorClasses: [TeamValidator, PokemonSources, RuleTable, DexFormats],
  };
}

export const STAT_IDS = /** @type {const} */ (['hp', 'atk', 'def', 'spa', 'spd', 'spe']);

/**
 * @param {string} name
 * @returns {string}
 */
export const toId = name => name.toLowerCase().replace(/[^a-z0-9]/g, '');

// Loads the reference implementation: the pinned Showdown, or the built checkout at the path in SHOWDOWN.
import { createRequire } from 'node:module';
import { resolve } from 'node:path';
import { readRetiredDefinitions } from '../../crates/dexsmith-dex/extract/retired-formats.mjs';

const loadModule = createRequire(import.meta.url);

/** @type {typeof import('pokemon-showdown/dist/sim/index.js')} */
const showdown = loadModule(process.env.SHOWDOWN ? resolve(process.env.SHOWDOWN) : 'pokemon-showdown');
export const { Battle, Dex, Teams, TeamValidator } = showdown;
// Some formats use these globals, which Showdown's server defines.
Object.assign(globalThis, { Dex, toID: showdown.toID });

/** Event formats whose team generators dexsmith does not implement. */
const ONE_OFF_MODS = ['woomod', 'ccapm2025', 'chatbats', 'gen9ssb', 'afd'];
const FORMATS = Dex.formats.all().filter(format => format.effectType === 'Format');

/** The IDs of the formats in which players build their teams. */
export const PLAYER_TEAM_FORMAT_IDS = FORMATS.filter(format => !format.team).map(format => format.id);

/** The IDs of the formats that generate their teams. */
export const RANDOM_TEAM_FORMAT_IDS = FORMATS.filter(format => format.team && !ONE_OFF_MODS.includes(format.mod)).map(
  format => format.id,
);

/**
 * Adds each retired format that Showdown does not have to it, and returns their IDs.
 * @returns {string[]}
 */
export function addRetiredFormats() {
  const definitions = readRetiredDefinitions().filter(({ name }) => !Dex.formats.get(name).exists);
  const formats = definitions.map(definition => new Dex.Format({ ...definition, effectType: 'Format' }));
  for (const format of formats) Dex.formats.rulesetCache.set(format.id, format);
  return formats.map(format => format.id);
}

/**
 * Repacks `packedTeam` so that equal teams have equal text: one form for each name, and explicit abilities.
 * @param {string} packedTeam
 * @returns {string}
 */
export function canonicalizeTeam(packedTeam) {
  return Teams.pack(Teams.unpack(packedTeam));
}

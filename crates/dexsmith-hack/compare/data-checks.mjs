// Compares the species and moves that Showdown loads from a mod with the checkout's own files.
import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { readJson } from './checkout.mjs';
import { runDexsmith } from './showdown.mjs';

/**
 * @import { Checkout, Entry } from './checkout.mjs'
 * @typedef {{ stats: number[], types: string[], abilities: string[] }} SpeciesSummary
 */

/** Retail repeats these species' only ability in both slots. It has no other difference from Showdown in stats, types or abilities. */
const REPEATED_ABILITY_SPECIES = [
  'vaporeon', 'jolteon', 'flareon', 'espeon', 'umbreon', 'vibrava', 'flygon', 'weavile', 'leafeon', 'glaceon', 'gallade', 'froslass',
];

/** @type {Record<string, string>} The constants whose Showdown IDs are not derived from their names. */
const RENAMED_IDS = { mystery: '', smellingsalt: 'smellingsalts', zard: 'zardhack', flygonmega: 'flygonmegahack', rocks: 'rockshack' };

/** @type {(name: string) => string} */
export function toShowdownId(name) {
  const id = name.replace(/^(TYPE|ABILITY|CLASS)_|\/forms/, '').toLowerCase().replace(/[^a-z0-9]/g, '');
  return RENAMED_IDS[id] ?? id;
}

/** @type {(entry: Entry) => SpeciesSummary} */
const summarizeFile = ({ data }) => ({
  stats: ['hp', 'attack', 'defense', 'special_attack', 'special_defense', 'speed'].map(stat => data.base_stats[stat]),
  types: [...new Set(data.types)].map(toShowdownId),
  abilities: data.abilities.map(toShowdownId).filter((/** @type {string} */ id) => id !== 'none'),
});

/** @type {(species: Species) => SpeciesSummary} */
const summarizeSpecies = species => ({
  stats: Object.values(species.baseStats),
  types: species.types.map(toShowdownId),
  abilities: Object.values(species.abilities).map(toShowdownId).filter(id => id !== 'noeffect'),
});

/**
 * Asserts that `modDex` has the data of `checkout`.
 * @param {ModdedDex} modDex
 * @param {Checkout} checkout
 * @returns {string} A summary.
 */
export function checkModData(modDex, checkout) {
  const entries = checkout.listSpecies();
  for (const entry of entries) {
    const species = modDex.species.get(toShowdownId(entry.directory));
    const expected = summarizeFile(entry);
    assert.deepEqual(summarizeSpecies(species), { ...expected, abilities: [...new Set(expected.abilities)] }, entry.directory);
    assert.equal(species.isNonstandard, null, entry.directory);
    const sources = modDex.species.getFullLearnset(species.id).flatMap(({ learnset }) => Object.values(learnset).flat());
    assert.deepEqual(sources.filter(source => !/^4[LMTER]/.test(source)), [], `${entry.directory} has an event or a transfer`);
  }
  const moves = checkout.listMoves();
  for (const { directory, data } of moves) {
    const move = modDex.moves.get(toShowdownId(directory));
    const numbers = [move.basePower || Math.min(data.power, 1), move.accuracy === true ? 0 : move.accuracy, move.pp];
    const expected = [data.power, data.accuracy, data.pp, toShowdownId(data.type), toShowdownId(data.class)];
    assert.deepEqual([...numbers, toShowdownId(move.type), toShowdownId(move.category)], expected, directory);
  }
  if (checkout.listConstants('pokemon_types').includes('TYPE_FAIRY')) {
    const { damageTaken } = modDex.types.get('Steel');
    for (const [attacker, code] of Object.entries({ ...modDex.mod('gen4').types.get('Steel').damageTaken, Fairy: 2 })) {
      assert.equal(damageTaken[attacker] ?? 0, code, `${attacker} against Steel`);
    }
  }
  return `${entries.length} species and forms and ${moves.length} moves match their files`;
}

/**
 * Asserts that every retail constant is matched, and that retail has only the known differences from Showdown.
 * @param {ModdedDex} gen4Dex
 * @param {Checkout} retail
 * @param {string} modDirectory The mod exported from `retail`.
 * @returns {string} A summary.
 */
export function checkRetailData(gen4Dex, retail, modDirectory) {
  const { diagnostics } = runDexsmith(['learn', 'gen4ou', 'Latios', 'Draco Meteor', '--hack', retail.rootDirectory]);
  assert.equal(diagnostics, '', 'retail has an unmatched, assumed or ignored value');
  const entries = retail.listSpecies();
  const differentEntries = entries.filter(entry =>
    JSON.stringify(summarizeFile(entry)) !== JSON.stringify(summarizeSpecies(gen4Dex.species.get(toShowdownId(entry.directory)))));
  assert.deepEqual(differentEntries.map(entry => entry.directory), REPEATED_ABILITY_SPECIES);
  for (const { directory, data } of differentEntries) assert.equal(data.abilities[0], data.abilities[1], directory);

  /** @type {(fileName: string) => Record<string, any>} */
  const readTable = fileName => Object.values(readJson(join(modDirectory, fileName)))[0];
  const differenceFiles = readdirSync(modDirectory).filter(name => /^[^.]+\.json$/.test(name) && !/^(learnsets|scripts|formats|move-effects)\.json/.test(name));
  // Spiky-eared Pichu was added in HeartGold and SoulSilver.
  assert.deepEqual(differenceFiles.flatMap(name => Object.keys(readTable(name))), ['pichuspikyeared']);
  assert.deepEqual(Object.values(readTable('move-effects.json')).filter(effect => effect.effectOf), []);
  assert.deepEqual(runDexsmith(['diff-species', retail.rootDirectory, retail.rootDirectory]).outputLines, []);
  const abilityCount = retail.listConstants('abilities').length - 1;
  return `all ${entries.length} species and forms, ${retail.listMoves().length} moves and ${abilityCount} abilities are matched, with ${differentEntries.length} known differences`;
}

// Compares computed stats with those of Showdown's battles.
// DEXSMITH_TEST_SEED replaces the seed, and DEXSMITH_TEST_FORMATS=all selects every format.
import { test } from 'node:test';
import * as dexsmith from 'dexsmith';
import { createComparison, showdown, skip } from './comparison.mjs';

const STATS = ['hp', 'atk', 'def', 'spa', 'spd', 'spe'];
const CUSTOM_FORMATS = [
  'gen9ou@@@Scalemons Mod,Flipped Mod', 'gen9nationaldex@@@Re-Evolution Mod', 'gen9nationaldex@@@Tier Shift Mod', 'gen8ou@@@Tier Shift Mod',
  'gen8ubers@@@Godly Gift Mod', 'gen1ou@@@350 Cup Mod', 'gen1ou@@@Flipped Mod', 'gen1ou@@@Scalemons Mod', 'gen9championsou@@@Level Clause Mod',
  'gen9anythinggoes@@@Max Level = 9999', 'gen9anythinggoes@@@Max Level = 9999,Overflow Stat Mod',
];

/** Returns one format for each combination of a game and the rules that affect stats. */
function listFormats() {
  const formatIds = showdown.formatIds('all');
  if (process.env.DEXSMITH_TEST_FORMATS === 'all') return formatIds;
  const groups = Map.groupBy(formatIds, id => {
    const format = showdown.Dex.formats.get(id);
    const ruleTable = showdown.Dex.formats.getRuleTable(format);
    const rules = [format, ...ruleTable.keys().filter(key => /^\w/.test(key)).map(key => showdown.Dex.formats.get(key))];
    const hasOwnStats = format.battle ?? format.onChangeSet ?? rules.find(rule => rule.onModifySpecies);
    return hasOwnStats ? id : [format.mod, ruleTable.adjustLevel, ruleTable.adjustLevelDown].join();
  });
  return [...groups.values()].map(([id]) => id);
}

/** Replaces the fields that determine stats with seeded values, which are often illegal. */
function randomizeSet(set, format, prng) {
  const dex = showdown.Dex.forFormat(format);
  const createSpread = upperBound => Object.fromEntries(STATS.map(stat => [stat, prng.random(upperBound)]));
  return {
    ...set,
    name: prng.randomChance(1, 2) ? '' : prng.sample(dex.species.all()).name.slice(0, 18),
    level: prng.sample([100, 50, prng.random(1, 100), prng.random(101, 9999)]),
    nature: prng.sample(dex.natures.all()).name,
    evs: prng.sample([undefined, createSpread(33), createSpread(256)]),
    ivs: prng.sample([undefined, createSpread(32)]),
  };
}

/** Returns the stats of `team` in a battle, after the changes that validation makes to each set. */
function computeBattleStats(team, format) {
  const validator = new showdown.TeamValidator(format);
  const { adjustLevel, adjustLevelDown, defaultLevel } = validator.ruleTable;
  const sets = showdown.Teams.unpack(showdown.Teams.pack(team)).map(set => {
    const validatedSet = structuredClone(set);
    validator.validateSet(validatedSet, {});
    // Showdown adjusts the level only if the set is legal.
    const level = set.level ?? defaultLevel;
    const battleLevel = adjustLevelDown && level >= adjustLevelDown ? adjustLevelDown : (adjustLevel ?? validatedSet.level);
    return { ...validatedSet, species: set.species, level: battleLevel, moves: ['tackle'] };
  });
  const battle = new (showdown.load('pokemon-showdown').Battle)({ formatid: format, seed: '1,2,3,4' });
  battle.setPlayer('p1', { team: sets });
  return battle.p1.pokemon.map(pokemon => ({ ...pokemon.baseStoredStats }));
}

test("computed stats equal those of Showdown's battles in every game", { skip }, t => {
  const { compareValues, assertAllEqual } = createComparison(t);
  const seed = process.env.DEXSMITH_TEST_SEED ?? '1,2,3,4';
  const prng = new (showdown.load('pokemon-showdown').PRNG)(seed);
  const games = new Set();
  for (const format of [...listFormats(), ...CUSTOM_FORMATS]) {
    const dex = new dexsmith.Dex(format);
    const legalTeam = dexsmith.Teams.generate(format, { seed });
    games.add(showdown.Dex.formats.get(format).mod);
    for (const isRandomized of [false, true, true]) {
      const team = legalTeam.map(set => (isRandomized ? randomizeSet(set, format, prng) : set));
      const expectedStats = computeBattleStats(team, format);
      for (const [slot, stats] of dex.computeTeamStats(team).entries()) {
        compareValues(`${format}: ${showdown.Teams.pack([team[slot]])}`, stats, expectedStats[slot]);
      }
    }
  }
  t.diagnostic(`${games.size} games`);
  assertAllEqual(1000);
});

// Installs exported mods in the pokemon-showdown package, compares its validator with `validate-team --hack`, and plays battles.
// node compare.mjs --scratch DIRECTORY [--teams COUNT] [--seed SEED] NAME=CHECKOUT...
import assert from 'node:assert/strict';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { generateBoundaryTeams } from '../../dexsmith-dex/extract/boundary-teams.mjs';
import { createRandom, generateShowdownSeed } from '../../dexsmith-dex/extract/seeded-random.mjs';
import { checkBattleBehavior } from './battle-behavior.mjs';
import { Checkout } from './checkout.mjs';
import { checkModData, checkRetailData } from './data-checks.mjs';
import { playRandomBattle } from './random-battle.mjs';
import { getExportedFormat, installMods, loadModule, runDexsmith } from './showdown.mjs';

/** @import { FormatPair, Showdown } from './showdown.mjs' */

const MAX_TEAM_SIZE = 6;

const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: { scratch: { type: 'string', default: '' }, teams: { type: 'string', default: '2000' }, seed: { type: 'string', default: '1' } },
});
const checkoutDirectories = Object.fromEntries(positionals.map(argument => argument.split('=')));
const showdownDirectory = resolve(options.scratch, 'showdown');
const pairsByHack = installMods(showdownDirectory, checkoutDirectories);
const showdown = /** @type {Showdown} */ (loadModule(showdownDirectory));
const { Dex, Teams, TeamValidator } = showdown;
const gen4Dex = Dex.mod('gen4');

/** @type {(packedTeam: string) => string} Gives equal teams equal text. */
const repackTeam = packedTeam => Teams.pack(Teams.unpack(packedTeam));

/**
 * Generates teams of one forme, added or removed species, or evolved species. A hack changes these the most.
 * @param {string} format
 * @param {number} teamCount
 * @param {ReturnType<typeof createRandom>} random
 */
function generateTargetedTeams(format, teamCount, { chooseElement, sampleIndex, sampleBool }) {
  const dex = Dex.forFormat(format);
  const allSpecies = dex.species.all().flatMap(species => [species, ...(species.cosmeticFormes ?? []).slice(0, 2).map(name => dex.species.get(name))]);
  const pools = [
    allSpecies.filter(species => !species.isNonstandard !== !gen4Dex.species.get(species.id).isNonstandard),
    allSpecies.filter(species => species.forme && !species.isNonstandard),
    allSpecies.filter(species => species.prevo && !species.isNonstandard),
  ].filter(pool => pool.length);
  return Array.from({ length: teamCount }, () => {
    const species = chooseElement(chooseElement(pools));
    const learnableMoves = dex.species.getFullLearnset(species.id).flatMap(({ learnset }) => Object.entries(learnset));
    const restrictedMoves = learnableMoves.filter(([, sources]) => sources.some(source => 'ELR'.includes(source[1])));
    const moveIds = Array.from({ length: 1 + sampleIndex(4) }, () => chooseElement(sampleBool(0.7) ? restrictedMoves : learnableMoves)?.[0] ?? 'tackle');
    return /** @type {PokemonSet[]} */ ([{
      species: species.name,
      item: species.requiredItems?.[0] ?? chooseElement(['', '', 'Leftovers', 'Eviolite', 'Moss Charm']),
      ability: chooseElement(Object.values(species.abilities)),
      level: sampleBool(0.3) ? 1 + sampleIndex(60) : 100,
      moves: [...new Set(moveIds)].map(id => dex.moves.get(id).name),
      evs: { hp: 1 },
    }]);
  });
}

/**
 * Validates seeded teams in both programs, and prints each disagreement.
 * @param {Checkout} checkout
 * @param {FormatPair} pair
 * @param {number} teamCount
 * @returns {{ isLegal: boolean, isEqual: boolean }[]}
 */
function compareVerdicts(checkout, { baseFormat, exportedFormat }, teamCount) {
  const random = createRandom(`${options.seed} ${exportedFormat}`);
  const targetedCount = Math.floor(teamCount / 4);
  const teams = [
    ...generateBoundaryTeams(showdown, exportedFormat, teamCount - targetedCount, random),
    ...generateTargetedTeams(exportedFormat, targetedCount, random),
  ];
  const packedTeams = teams.map(team => repackTeam(Teams.pack(team)));
  const { outputLines } = runDexsmith(['validate-team', baseFormat, '--hack', checkout.rootDirectory, '--lines', '--json'], `${packedTeams.join('\n')}\n`);
  return packedTeams.map((packedTeam, index) => {
    const team = Teams.unpack(packedTeam);
    const problems = new TeamValidator(exportedFormat).validateTeam(team);
    const verdict = JSON.parse(outputLines[index]);
    const isEqual = problems ? !verdict.legal : verdict.legal && repackTeam(verdict.team) === repackTeam(Teams.pack(team));
    if (!isEqual) console.log(`${exportedFormat}: ${packedTeam}\n  Showdown: ${problems?.join(' ') ?? Teams.pack(team)}\n  dexsmith: ${outputLines[index]}`);
    return { isLegal: !problems, isEqual };
  });
}

/**
 * Plays a battle between two teams from `generate-team`, which Showdown must accept.
 * @param {Checkout} checkout
 * @param {FormatPair} pair
 */
function playGeneratedTeams(checkout, { baseFormat, exportedFormat }) {
  const seed = /** @type {PRNGSeed} */ (generateShowdownSeed(createRandom(`${options.seed} ${exportedFormat}`)));
  const packedTeams = runDexsmith(['generate-team', baseFormat, seed, '--count', '2', '--hack', checkout.rootDirectory]).outputLines;
  for (const team of packedTeams) assert.equal(new TeamValidator(exportedFormat).validateTeam(Teams.unpack(team)), null, team);
  return playRandomBattle(showdownDirectory, exportedFormat, packedTeams, seed);
}

/**
 * Plays each added species with the added moves, abilities and items, which generated teams rarely include.
 * @param {string} format A format that allows any set.
 */
async function playAddedEntries(format) {
  const dex = Dex.forFormat(format);
  /** @type {(table: 'species' | 'moves' | 'abilities' | 'items') => string[]} */
  const listAddedNames = table =>
    dex[table].all().filter(entry => !entry.isNonstandard && (!gen4Dex[table].get(entry.id).exists || gen4Dex[table].get(entry.id).isNonstandard)).map(entry => entry.name);
  const moves = ['Tackle', ...listAddedNames('moves')];
  const abilities = [...listAddedNames('abilities'), 'Levitate'];
  const items = [...listAddedNames('items'), 'Leftovers'];
  const sets = ['Ditto', ...listAddedNames('species')].map((species, index) =>
    ({ species, ability: abilities[index % abilities.length], item: items[index % items.length], moves }));
  while (sets.length) {
    const packedTeam = Teams.pack(/** @type {PokemonSet[]} */ (sets.splice(0, MAX_TEAM_SIZE)));
    await playRandomBattle(showdownDirectory, format, [packedTeam, packedTeam], '1,2,3,4');
  }
}

for (const [hackName, pairs] of Object.entries(pairsByHack)) {
  const checkout = new Checkout(checkoutDirectories[hackName]);
  /** @type {(summary: string) => void} */
  const printSummary = summary => console.log(`${hackName}: ${summary}`);
  if (hackName === 'retail') printSummary(checkRetailData(gen4Dex, checkout, join(showdownDirectory, 'dist/data/mods/gen4retail')));
  printSummary(checkModData(Dex.mod(`gen4${hackName}`), checkout));

  const results = pairs.flatMap(pair => compareVerdicts(checkout, pair, Math.ceil(Number(options.teams) / pairs.length)));
  const equalCount = results.filter(result => result.isEqual).length;
  const legalCount = results.filter(result => result.isLegal).length;
  printSummary(`${equalCount} of ${results.length} teams agree (${legalCount} legal), in ${pairs.length} formats`);
  if (equalCount < results.length) process.exitCode = 1;

  let turnCount = 0;
  for (const pair of pairs) turnCount += await playGeneratedTeams(checkout, pair);
  printSummary(`${pairs.length} battles between generated teams completed, in ${turnCount} turns`);
  // The battle hack adds more moves than one set can have, and its own check plays each of them.
  if (hackName === 'battle') printSummary(checkBattleBehavior(showdownDirectory, checkout, pairs));
  else await playAddedEntries(getExportedFormat(pairs, 'gen4customgame'));
}

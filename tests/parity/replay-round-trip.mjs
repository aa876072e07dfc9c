// Plays four-player battles in Showdown with random choices. Each log must survive `import-replay` and `build-replay`.
// usage: node replay-round-trip.mjs [--formats ID,ID] [--cases N] [--seed SEED] [--show N]
import { parseArgs } from 'node:util';
import { createRandom, generateShowdownSeed } from '../../crates/dexsmith-dex/extract/seeded-random.mjs';
import { COMMON_OPTIONS, ComparisonReport, runDexsmith } from './harness.mjs';
import { Battle, Dex } from './showdown.mjs';

/** @import { PRNGSeed } from 'pokemon-showdown/dist/sim/prng.js' */
/** @import { Random } from '../../crates/dexsmith-dex/extract/seeded-random.mjs' */

const PLAYER_IDS = /** @type {const} */ (['p1', 'p2', 'p3', 'p4']);
const MAX_DECISION_COUNT = 300;
const CHOICE_ATTEMPT_COUNT = 5;
const FORFEIT_PROBABILITY = 0.003;

/**
 * Returns a choice that may be invalid.
 * @param {Random} random
 * @returns {string}
 */
function generateChoice({ sampleBool, sampleIndex, chooseElement }) {
  if (sampleBool(0.1)) return `switch ${2 + sampleIndex(5)}`;
  const mechanic = sampleBool(0.2) ? chooseElement([' terastallize', ' dynamax']) : '';
  return `move ${1 + sampleIndex(4)}${chooseElement(['', '', ' 1', ' 2', ' -1', ' -2'])}${mechanic}`;
}

/**
 * Returns the non-empty lines that a spectator receives.
 * @param {string} formatId
 * @param {Random} random
 * @returns {string[]}
 */
function playBattle(formatId, random) {
  const generateSeed = () => /** @type {PRNGSeed} */ (generateShowdownSeed(random));
  const battle = new Battle({ formatid: Dex.toID(formatId), seed: generateSeed() });
  for (const id of PLAYER_IDS) battle.setPlayer(id, { name: `Player ${id}`, seed: generateSeed() });
  for (let decisionCount = 0; decisionCount < MAX_DECISION_COUNT && !battle.ended; decisionCount++) {
    for (const side of battle.sides) {
      if (battle.ended || side.isChoiceDone()) continue;
      if (random.sampleBool(FORFEIT_PROBABILITY)) {
        battle.add('-message', `${side.name} forfeited.`);
        battle.lose(side);
        continue;
      }
      const choices = [...Array.from({ length: CHOICE_ATTEMPT_COUNT }, () => generateChoice(random)), 'default'];
      choices.some(choice => battle.choose(side.id, choice));
    }
  }
  // A `split` line is followed by the private version of a line, and then by the public version.
  const isPublic = (/** @type {string} */ line, /** @type {number} */ index) =>
    line !== '' && !line.startsWith('|split|') && !battle.log[index - 1]?.startsWith('|split|');
  return battle.log.filter(isPublic);
}

const { values: options } = parseArgs({ options: COMMON_OPTIONS });
const report = new ComparisonReport(Number(options.show));
const fourPlayerFormats = Dex.formats.all().filter(format => format.team && format.playerCount === 4);
for (const formatId of options.formats?.split(',') ?? fourPlayerFormats.map(format => format.id)) {
  const random = createRandom(`${options.seed} ${formatId}`);
  for (let caseIndex = 0; caseIndex < Number(options.cases); caseIndex++) {
    const expectedLines = playBattle(formatId, random);
    const script = runDexsmith(['import-replay'], expectedLines);
    const { outputLines, stderr } = runDexsmith(['build-replay', '--to', 'log'], script.outputLines);
    const lineIndex = [...expectedLines, undefined].findIndex((line, index) => line !== outputLines[index]);
    const mismatchLines = [
      `battle ${caseIndex}, line ${lineIndex + 1}`,
      `Showdown: ${expectedLines[lineIndex]}`,
      `dexsmith: ${outputLines[lineIndex] ?? script.stderr + stderr}`,
    ];
    report.recordCase(formatId, lineIndex < 0 ? undefined : mismatchLines);
  }
}
report.printSummary('logs survive import and build');

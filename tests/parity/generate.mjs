// Compares `dexsmith generate-team` with Showdown's `Teams.generate`. Each seed must give an identical team.
// usage: node generate.mjs [--formats ID,ID] [--cases N] [--seed SEED] [--show N]
import { parseArgs } from 'node:util';
import { createRandom, generateShowdownSeed } from '../../crates/dexsmith-dex/extract/seeded-random.mjs';
import { COMMON_OPTIONS, ComparisonReport, runDexsmith } from './harness.mjs';
import { RANDOM_TEAM_FORMAT_IDS, Teams, canonicalizeTeam } from './showdown.mjs';

/** @import { PRNGSeed } from 'pokemon-showdown/dist/sim/prng.js' */

/**
 * Generates the expected team with Showdown. Returns no case if Showdown finds no team for `seed`.
 * @param {string} formatId
 * @param {string} seed
 * @returns {{ seed: string, expectedTeam: string }[]}
 */
function createTestCase(formatId, seed) {
  try {
    const team = Teams.generate(formatId, { seed: /** @type {PRNGSeed} */ (seed) });
    return [{ seed, expectedTeam: canonicalizeTeam(Teams.pack(team)) }];
  } catch {
    return [];
  }
}

const { values: options } = parseArgs({ options: COMMON_OPTIONS });
const report = new ComparisonReport(Number(options.show));
for (const formatId of options.formats?.split(',') ?? RANDOM_TEAM_FORMAT_IDS) {
  const random = createRandom(`${options.seed} ${formatId}`);
  const seeds = Array.from({ length: Number(options.cases) }, () => generateShowdownSeed(random));
  const testCases = seeds.flatMap(seed => createTestCase(formatId, seed));
  if (testCases.length === 0) report.recordCase(formatId, [`Showdown generated no team from ${seeds.length} seeds`]);
  const inputLines = testCases.map(testCase => testCase.seed);
  const { outputLines, stderr } = runDexsmith(['generate-team', formatId, '--seeds', '-'], inputLines);
  for (const [index, { seed, expectedTeam }] of testCases.entries()) {
    const outputLine = outputLines.at(index);
    const isMatch = outputLine !== undefined && canonicalizeTeam(outputLine) === expectedTeam;
    const mismatchLines = [`seed ${seed}`, `Showdown: ${expectedTeam}`, `dexsmith: ${outputLine ?? stderr}`];
    report.recordCase(formatId, isMatch ? undefined : mismatchLines);
  }
}
report.printSummary('generated teams are identical');

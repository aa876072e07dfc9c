// Compares `dexsmith validate-team` with Showdown on seeded teams at the boundary of legality. Both the verdict and
// the normalized form of a legal team must match.
// usage: node validate.mjs [--formats ID,ID] [--cases N] [--seed SEED] [--custom-rules | --retired] [--show N]
import { parseArgs } from 'node:util';
import { generateBoundaryTeams } from '../../crates/dexsmith-dex/extract/boundary-teams.mjs';
import { createRandom } from '../../crates/dexsmith-dex/extract/seeded-random.mjs';
import { addRandomCustomRules } from './custom-rules.mjs';
import { COMMON_OPTIONS, ComparisonReport, runDexsmith } from './harness.mjs';
import { Dex, PLAYER_TEAM_FORMAT_IDS, TeamValidator, Teams, addRetiredFormats, canonicalizeTeam } from './showdown.mjs';

/**
 * @typedef {object} TestCase
 * @property {string} packedTeam
 * @property {string[] | null} expectedProblems `null` if the team is legal.
 * @property {string} expectedTeam The team after Showdown's normalization.
 */

/**
 * Validates `packedTeam` with Showdown. Returns no case if Showdown throws, because there is then no expected result.
 * @param {string} formatName
 * @param {string} packedTeam
 * @returns {TestCase[]}
 */
function createTestCase(formatName, packedTeam) {
  try {
    const team = Teams.unpack(packedTeam);
    if (!team) return [];
    const expectedProblems = new TeamValidator(formatName).validateTeam(team);
    // Showdown's Inheritance format prepends the text `undefined` to the Poké Ball.
    for (const set of team) set.pokeball &&= set.pokeball.replace(/^undefined/, '');
    return [{ packedTeam, expectedProblems, expectedTeam: expectedProblems ? '' : canonicalizeTeam(Teams.pack(team)) }];
  } catch {
    return [];
  }
}

/**
 * @param {TestCase} testCase
 * @param {string} outputLine
 * @returns {boolean}
 */
function matchesExpectedResult({ expectedProblems, expectedTeam }, outputLine) {
  /** @type {{ legal: boolean, team: string, problems: unknown[] }} */
  const actual = JSON.parse(outputLine);
  if (expectedProblems) return actual.legal === false && actual.problems.length > 0;
  return actual.legal === true && canonicalizeTeam(actual.team) === expectedTeam;
}

const { values: options } = parseArgs({
  options: { ...COMMON_OPTIONS, 'custom-rules': { type: 'boolean' }, retired: { type: 'boolean' } },
});
const defaultFormatIds = options.retired ? addRetiredFormats() : PLAYER_TEAM_FORMAT_IDS;
const report = new ComparisonReport(Number(options.show));
let legalTeamCount = 0;
for (const formatId of options.formats?.split(',') ?? defaultFormatIds) {
  const random = createRandom(`${options.seed} ${formatId}`);
  const formatName = options['custom-rules'] ? addRandomCustomRules(formatId, random) : formatId;
  let teams;
  try {
    teams = generateBoundaryTeams({ Dex, TeamValidator }, formatName, Number(options.cases), random);
  } catch (error) {
    // Some rule combinations crash Showdown's validator. An unmodified format must not.
    if (!options['custom-rules']) throw error;
    console.log(`${formatName}: skipped, because Showdown throws ${error}`);
    continue;
  }
  const testCases = teams.flatMap(team => createTestCase(formatName, canonicalizeTeam(Teams.pack(team))));
  const inputLines = testCases.map(testCase => testCase.packedTeam);
  const { outputLines, stderr } = runDexsmith(['validate-team', formatName, '--lines', '--json'], inputLines);
  for (const [index, testCase] of testCases.entries()) {
    const outputLine = outputLines.at(index);
    const isMatch = outputLine !== undefined && matchesExpectedResult(testCase, outputLine);
    const expected = testCase.expectedProblems?.join(' ') ?? testCase.expectedTeam;
    const mismatchLines = [testCase.packedTeam, `Showdown: ${expected}`, `dexsmith: ${outputLine ?? stderr}`];
    report.recordCase(formatName, isMatch ? undefined : mismatchLines);
    if (!testCase.expectedProblems) legalTeamCount++;
  }
}
report.printSummary(`validation results match (${legalTeamCount} legal teams)`);

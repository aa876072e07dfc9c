// Checks the teams that `dexsmith generate-team` generates for formats in which players build their teams. They must
// be full, distinct and legal according to Showdown.
// usage: node generate-legal.mjs [--formats ID,ID] [--cases N] [--seed 1,2,3,4] [--show N]
import { parseArgs } from 'node:util';
import { COMMON_OPTIONS, ComparisonReport, runDexsmith } from './harness.mjs';
import { PLAYER_TEAM_FORMAT_IDS, TeamValidator, Teams } from './showdown.mjs';

const STANDARD_TEAM_SIZE = 6;

/**
 * Returns the problems of `packedTeam`, or `null` if it is full and legal.
 * @param {InstanceType<typeof TeamValidator>} validator
 * @param {string} packedTeam
 * @returns {string[] | null}
 */
function findProblems(validator, packedTeam) {
  const expectedSize = Math.min(validator.ruleTable.maxTeamSize, STANDARD_TEAM_SIZE);
  const team = Teams.unpack(packedTeam) ?? [];
  if (team.length < expectedSize) return [`expected ${expectedSize} members, found ${team.length}`];
  return validator.validateTeam(team);
}

const { values: options } = parseArgs({
  options: { ...COMMON_OPTIONS, cases: { type: 'string', default: '30' }, seed: { type: 'string', default: '1,2,3,4' } },
});
const report = new ComparisonReport(Number(options.show));
for (const formatId of options.formats?.split(',') ?? PLAYER_TEAM_FORMAT_IDS) {
  const validator = new TeamValidator(formatId);
  const { outputLines, stderr } = runDexsmith(['generate-team', formatId, options.seed, '--count', options.cases]);
  const distinctTeams = new Set(outputLines);
  if (distinctTeams.size !== Number(options.cases)) {
    report.recordCase(formatId, [`expected ${options.cases} distinct teams, found ${distinctTeams.size}`, stderr]);
  }
  for (const packedTeam of distinctTeams) {
    const problems = findProblems(validator, packedTeam);
    report.recordCase(formatId, problems ? [packedTeam, ...problems] : undefined);
  }
}
report.printSummary('generated teams are full, distinct and legal');

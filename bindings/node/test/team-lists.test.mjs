import assert from 'node:assert/strict';
import { test } from 'node:test';
import { TeamValidator, Teams, convertTeams, copyTeam, generateTeamList, generateTeams, hashTeam } from 'dexsmith';
import { ILLEGAL_TEAM, LEGAL_TEAM } from './helpers.mjs';

test('validateTeams returns the problems of each element, across chunks', () => {
  const validator = new TeamValidator('gen9ou');
  const variants = [LEGAL_TEAM, ILLEGAL_TEAM, Teams.unpack(LEGAL_TEAM), Teams.unpack(ILLEGAL_TEAM), 'Mew||x'];
  const teams = Array.from({ length: 2500 }, (_, index) => variants[index % variants.length]);
  const expected = variants.map(team => validator.judge(team).problems);
  assert.deepEqual(validator.validateTeams(teams), teams.map((_, index) => expected[index % variants.length]));
  assert.deepEqual(variants[2], Teams.unpack(LEGAL_TEAM));
  assert.deepEqual(validator.validateTeams([]), []);
  assert.throws(() => validator.validateTeams(new Array(2 ** 31)), { name: 'TypeError', message: /teams\[0\]/ });
});

test('convertTeams throws for an invalid element, or gives null and a warning', () => {
  const teams = [Teams.unpack(LEGAL_TEAM), 'Mew||x'];
  assert.throws(() => convertTeams(teams, 'packed'), { code: 'DEXSMITH_INPUT', message: /^`teams\[1\]` is invalid/ });
  const teamIndexes = [];
  assert.deepEqual(convertTeams(teams, 'packed', { strict: false, onWarning: warning => teamIndexes.push(warning.teamIndex) }), [LEGAL_TEAM, null]);
  assert.deepEqual(teamIndexes, [1]);
});

test('an array gives at most 1,000 warnings and a count', () => {
  const warnings = [];
  convertTeams(Array(1200).fill('Mew||x'), 'packed', { strict: false, onWarning: warning => warnings.push(warning) });
  assert.equal(warnings.length, 1001);
  assert.equal(warnings.at(-1).message, '200 more warnings are not shown');
});

test('generateTeamList has the lines of generateTeams', () => {
  const options = { seed: [1, 2, 3, 4] };
  assert.deepEqual(generateTeamList('gen9randombattle', 20, options), generateTeams('gen9randombattle', 20, options).trim().split('\n'));
});

test('a copy is independent, and a hash depends on values but not on spelling', () => {
  const team = Teams.unpack(LEGAL_TEAM);
  const copy = copyTeam(team);
  assert.deepEqual(copy, team);
  copy[0].moves[0] = 'thunderbolt';
  assert.equal(hashTeam(copy), hashTeam(team));
  copy[0].evs.hp = 4;
  assert.notEqual(hashTeam(copy), hashTeam(team));
  assert.deepEqual(team, Teams.unpack(LEGAL_TEAM));
});

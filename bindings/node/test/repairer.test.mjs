import assert from 'node:assert/strict';
import { test } from 'node:test';
import { TeamRepairer, TeamValidator } from '../dist/index.js';

const createTeam = () => [{ species: 'Garchomp', ability: 'Rough Skin', moves: ['Earthquke'], evs: { atk: 252 } }];

test('fixTeam returns new legal sets and the changes', () => {
  const input = createTeam();
  const { legal, team, changes } = new TeamRepairer('gen9ou').fixTeam(input);
  assert.deepEqual([legal, team[0].moves, input], [true, ['Earthquake'], createTeam()]);
  assert.deepEqual(changes.map(change => [change.old, change.new, change.code]), [['Earthquke', 'Earthquake', 'unknown-move']]);
});

test('fixTeam completes a team from a seed', () => {
  const completeTeam = seed => new TeamRepairer('gen9ou').fixTeam(createTeam(), { complete: true, seed }).team;
  assert.deepEqual(completeTeam([1, 2, 3, 4]), completeTeam('1,2,3,4'));
  assert.notDeepEqual(completeTeam([1, 2, 3, 4]), completeTeam([4, 3, 2, 1]));
  assert.equal(new TeamValidator('gen9ou').judge(completeTeam()).team.length, 6);
});

test('fixTeam reports rules that allow no team', () => {
  const { legal, team, problems } = new TeamRepairer('gen9ou@@@-All Pokemon').fixTeam(createTeam());
  assert.deepEqual([legal, team, problems[0].code], [false, null, 'no-legal-team']);
});

test('suggestFixes pairs each problem with an edit', () => {
  const [{ problem, fix }] = new TeamRepairer('gen9ou').suggestFixes(createTeam());
  assert.deepEqual([problem.code, fix.description, fix.safe], ['unknown-move', 'replace Earthquke with Earthquake', false]);
});

test('listOptions lists allowed and rejected values', () => {
  const repairer = new TeamRepairer('gen9ou');
  const { allowed, rejected } = repairer.listOptions(createTeam(), 0, 'ability', { rejected: true });
  assert.deepEqual(allowed, ['Rough Skin']);
  assert.equal(rejected.find(option => option.name === 'Sand Veil').code, 'banned-ability');
  assert.ok(repairer.listOptions([], 0, 'species').allowed.includes('Garchomp'));
  assert.throws(() => repairer.listOptions(createTeam(), 1, 'item'), { code: 'DEXSMITH_USAGE' });
});

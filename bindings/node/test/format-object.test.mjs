import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Dex, TeamValidator, Teams, learn } from 'dexsmith';
import { LEGAL_TEAM } from './helpers.mjs';

const MEWTWO = 'Mewtwo||||Psystrike||4,,,,,|||||';
const listProblemCodes = (format, team) => new TeamValidator(format).judge(team).problems.map(({ code }) => code);

test('lists without a ruleset are added to the named format', () => {
  for (const lists of [{ customRules: ['-Pikachu'] }, { banlist: ['Pikachu'] }]) {
    for (const team of [LEGAL_TEAM, MEWTWO]) assert.deepEqual(listProblemCodes({ id: 'gen9ou', ...lists }, team), ['banned-species']);
  }
  assert.deepEqual(listProblemCodes({ id: 'gen9ou', unbanlist: ['Mewtwo'] }, MEWTWO), []);
  assert.deepEqual(listProblemCodes(new TeamValidator('gen9ou').format, MEWTWO), ['banned-species']);
});

test('a ruleset replaces the lists of the named format', () => {
  for (const identity of [{ id: 'gen9ou' }, { name: 'Office League', mod: 'gen9' }]) {
    const format = { ...identity, ruleset: ['Standard'], banlist: ['Pikachu', 'Surf'] };
    assert.deepEqual([LEGAL_TEAM, MEWTWO].map(team => listProblemCodes(format, team)), [['banned-species'], []]);
    assert.deepEqual(['Surf', 'Psychic'].map(move => learn(format, 'Mew', [move]).warnings[0]?.code), ['banned-move', undefined]);
    assert.deepEqual(['Pikachu', 'Mewtwo'].map(name => new Dex(format).allowedSpecies().includes(name)), [false, true]);
  }
  const { id, name, game } = new TeamValidator({ name: 'Old Cup', mod: 'gen4', ruleset: ['Standard'] }).format;
  assert.deepEqual([id, name, game], ['oldcup', 'Old Cup', 'gen4']);
  assert.deepEqual(new Dex({ name: 'Old', mod: 'gen4', ruleset: ['Standard'] }).species('Clefable').types, ['Normal']);
});

test('a generator applies the lists', () => {
  const team = Teams.generate({ name: 'Fire Cup', ruleset: ['Standard', 'Force Monotype = Fire'] }, { seed: [1, 2, 3, 4] });
  assert.deepEqual(team.map(({ species }) => new Dex().species(species).types.includes('Fire')), Array(6).fill(true));
});

test('a field that cannot be applied is an error', () => {
  for (const format of [
    { id: 'gen9ou', onValidateSet: () => ['Rejected'] },
    { id: 'gen9ou', ruleset: ['Standard'], onValidateTeam: () => ['Rejected'] },
    { id: 'gen9ou', mod: 'gen4' },
    { id: 'gen9ou', ruleset: ['No Such Clause'] },
    { id: 'nosuchformat', effectType: 'Condition', ruleset: [] },
  ]) {
    for (const call of [TeamValidator.get, Teams.generate]) assert.throws(() => call(format), { code: 'DEXSMITH_FORMAT' });
  }
});

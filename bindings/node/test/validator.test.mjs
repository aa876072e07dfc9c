import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Dex, TeamValidator, Teams, learn, legalFormats, listFormats } from 'dexsmith';
import { ILLEGAL_TEAM, LEGAL_TEAM } from './helpers.mjs';

test('a legal team is normalized in place and keeps unknown keys', () => {
  const set = { species: 'charizardmegay', item: 'charizarditey', ability: 'Drought', moves: ['fireblast'], evs: { spa: 252 }, teraType: 'Fire', note: 1 };
  const team = [set];
  assert.equal(new TeamValidator('gen6ou').validateTeam(team), null);
  assert.equal(team[0], set);
  assert.deepEqual([set.species, set.ability, set.nature, set.moves, set.note, 'teraType' in set], ['Charizard', 'Blaze', 'Serious', ['fireblast'], 1, false]);
});

test('an illegal team returns strings and is not modified', () => {
  const team = Teams.unpack(ILLEGAL_TEAM);
  assert.deepEqual(TeamValidator.get({ id: 'gen9ou' }).validateTeam(team), ['there is no move called `Earthquke` (did you mean Earthquake?)']);
  assert.deepEqual(team, Teams.unpack(ILLEGAL_TEAM));
  assert.equal(TeamValidator.get('gen9ou').validateTeam([{ species: 'Mew', level: 'fifty' }]).length, 1);
});

test('a null team is legal only if the format supplies teams', () => {
  assert.equal(new TeamValidator('gen9randombattle').validateTeam(null), null);
  assert.equal(new TeamValidator('gen9ou').validateTeam(null).length, 1);
});

test('removeNicknames replaces nicknames with base species', () => {
  const team = Teams.unpack('Rude|RotomWash||Levitate|Thunderbolt||4,,,,,|||||');
  assert.equal(new TeamValidator('gen9ou').validateTeam(team, { removeNicknames: true }), null);
  assert.deepEqual([team[0].name, team[0].species], ['Rotom', 'Rotom-Wash']);
});

test('skipSets exempts a set, whose keys still count in team-wide bans', () => {
  const validate = (format, skipSets) => new TeamValidator(format).validateTeam(Teams.unpack(`${LEGAL_TEAM}]Rental|Mewtwo|||Spore|||||||`), { skipSets });
  assert.notEqual(validate('gen9ou', { Other: {} }), null);
  assert.equal(validate('gen9ou', { Rental: {} }), null);
  assert.equal(validate('gen9ou@@@-Static ++ Drizzle', { Rental: { 'ability:drizzle': true } }).length, 1);
});

test('a problem has a position only for text input', () => {
  const validator = new TeamValidator('gen9ou');
  const problem = {
    code: 'unknown-move', slot: 1, field: 'move', index: 0, message: 'there is no move called `Earthquke`', hint: 'did you mean Earthquake?',
    file: null, line: null, column: null, endLine: null, endColumn: null, severity: 'error',
  };
  const column = ILLEGAL_TEAM.indexOf('Earthquke') + 1;
  const range = { line: 1, column, endLine: 1, endColumn: column + 'Earthquke'.length };
  assert.deepEqual(validator.judge(ILLEGAL_TEAM), { legal: false, problems: [{ ...problem, ...range }], warnings: [], team: null });
  assert.deepEqual(validator.judge(Teams.unpack(ILLEGAL_TEAM)).problems, [problem]);
  assert.equal(Teams.pack(validator.judge(LEGAL_TEAM).team), LEGAL_TEAM);
  const verdicts = validator.validateTeams([LEGAL_TEAM, 'Mew||x', ILLEGAL_TEAM].join('\n'), { lines: true }).trim().split('\n');
  assert.deepEqual(verdicts.map(line => JSON.parse(line).problems[0]?.code), [undefined, 'bad-packed-set', 'unknown-move']);
});

test('a sheet may omit its EVs', () => {
  const sheet = 'Ditto\nAbility: Limber\n- Transform';
  assert.deepEqual([false, true].map(isSheet => new TeamValidator('gen9ou', { sheet: isSheet }).judge(sheet).legal), [false, true]);
});

test('formats are listed, and moves explained', () => {
  assert.deepEqual(listFormats().find(({ id }) => id === 'gen9ou'), new TeamValidator('ou').format);
  assert.deepEqual(['gen9ou', 'gen9lc'].map(id => legalFormats(LEGAL_TEAM).includes(id)), [true, false]);
  assert.deepEqual(learn('gen3ou', 'Skarmory', ['Drill Peck', 'Spikes', 'Whirlwind']).conflict, ['Drill Peck', 'Whirlwind']);
});

test("a dex has its format's game and bans", () => {
  assert.deepEqual([new Dex().species('clefable').types, new Dex('gen4ou').species('clefable').types], [['Fairy'], ['Normal']]);
  assert.deepEqual([new Dex('gen4ou').move('surf').basePower, new Dex().move('nothing')], [95, null]);
  const ou = new Dex('gen9ou');
  assert.deepEqual(['Garchomp', 'Mewtwo', 'Pidgey'].map(name => ou.allowedSpecies().includes(name)), [true, false, false]);
  assert.deepEqual(['Surf', 'Baton Pass'].map(name => ou.allowedMoves().includes(name)), [true, false]);
  assert.deepEqual(ou.allowedMoves('Ditto'), ['Transform']);
  assert.deepEqual(['Pidgey', 'Syclant'].map(name => ou.allowedMoves(name)), [[], []]);
});

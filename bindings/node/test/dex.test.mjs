import assert from 'node:assert/strict';
import { join } from 'node:path';
import { test } from 'node:test';
import { Dex, TeamValidator, Teams, toID } from 'dexsmith';
import { LEGAL_TEAM, PROJECT_ROOT } from './helpers.mjs';

test('each spelling of a name gives the same frozen record', () => {
  const tyranitar = Dex.species.get('ttar');
  assert.equal(Dex.species.get('Tyranitar'), tyranitar);
  assert.equal(Dex.species.get(tyranitar), tyranitar);
  assert.ok(Dex.species.all().includes(tyranitar));
  assert.deepEqual([`${tyranitar}`, toID(tyranitar)], ['Tyranitar', 'tyranitar']);
  assert.throws(() => tyranitar.types.push('Fire'), TypeError);
  assert.equal(Dex.species.get('Tyrantiar').exists, false);
  assert.throws(() => Dex.mod('gen0'), { code: 'DEXSMITH_USAGE', message: 'there is no mod called `gen0`' });
});

test('a format record keeps its custom rules, and a copy can be changed', () => {
  const listCodes = format => new TeamValidator(format, Dex).judge(LEGAL_TEAM).problems.map(problem => problem.code);
  const format = Dex.formats.get('gen9ou');
  assert.deepEqual(listCodes(format), []);
  assert.deepEqual(listCodes('gen9ou@@@-Pikachu'), ['banned-species']);
  assert.deepEqual(listCodes({ ...format, banlist: [...format.banlist, 'Pikachu'] }), ['banned-species']);
  assert.throws(() => listCodes('gen9oo'), { code: 'DEXSMITH_FORMAT' });
});

test("a validator's dex has the validator's data", () => {
  const { dex } = new TeamValidator('gen4ou', { hack: join(PROJECT_ROOT, 'examples/platinum') });
  assert.equal(dex.species.get('Oakhorn').prevo, 'Mossling');
  assert.equal(new TeamValidator('gen4uu', dex).dex, dex);
  assert.equal(Dex.mod('gen4').species.get('Oakhorn').exists, false);
});

test('validateSet skips the team size and normalizes a legal set', () => {
  const validator = new TeamValidator('gen9vgc2025regi');
  const [set] = Teams.unpack(LEGAL_TEAM);
  assert.equal(validator.validateTeam([{ ...set }]).length, 1);
  assert.equal(validator.validateSet(set), null);
  assert.equal(set.level, 50);
  assert.deepEqual(validator.validateSet({ ...set, moves: ['Spore'] }), ['Pikachu cannot learn Spore']);
  assert.equal(validator.validateSet(null).length, 1);
});

test('the role of a generated set gives no warning when the set is passed back', () => {
  const team = Teams.generate('gen9randombattle', { seed: [1, 2, 3, 4] });
  assert.equal(team[0].speciesId, 'orthworm');
  assert.deepEqual(new TeamValidator('gen9customgame').judge(team).warnings, []);
  assert.deepEqual(Teams.getGenerator('gen9randombattle', [1, 2, 3, 4]).getTeam(), team);
});

test('looks up items, abilities, natures and forme requirements', () => {
  const dex = new Dex();
  assert.deepEqual(dex.getItem('Charizardite X').megaEvolutions, { Charizard: 'Charizard-Mega-X' });
  assert.equal(dex.getAbility('static').generation, 3);
  assert.equal(dex.getNature('Jolly').decreasedStat, 'spa');
  assert.deepEqual(dex.getFormeRequirements('Zygarde-Complete').startingFormes, ['Zygarde', 'Zygarde-10%']);
  assert.equal(dex.getItem('Leftover Pizza'), null);
  assert.throws(() => dex.computeStats({ species: 'Garchmop' }), { code: 'DEXSMITH_NAME' });
});

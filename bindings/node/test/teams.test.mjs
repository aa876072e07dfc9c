import assert from 'node:assert/strict';
import { test } from 'node:test';
import { TeamValidator, Teams, convertTeams, generateTeams, readTeams } from 'dexsmith';
import { LEGAL_TEAM, readExample } from './helpers.mjs';

const fillStats = value => ({ hp: value, atk: value, def: value, spa: value, spd: value, spe: value });

test("each team format gives the fields that Showdown's parser gives", () => {
  const mew = { species: 'Mew', item: '', moves: ['Surf'], nature: '' };
  assert.deepEqual(Teams.unpack('Mew||||surf|||||||'), [{ ...mew, name: 'Mew', ability: 'Synchronize' }]);
  assert.deepEqual(Teams.unpack('Mew||||surf|||||||0')[0], {
    ...Teams.unpack('Mew||||surf|||||||')[0], happiness: 0, hpType: '', pokeball: '', gigantamax: false, dynamaxLevel: 10, teraType: undefined,
  });
  const imported = { ...mew, name: '', ability: '', gender: '', evs: fillStats(0), ivs: fillStats(31) };
  assert.deepEqual(Teams.import('Mew\n- Surf'), [{ ...imported, level: 100 }]);
  assert.deepEqual(Teams.import('[{"species": "mew", "moves": ["surf"]}]'), [imported]);
});

test('every field round-trips, with unknown names, any script and numbers out of range', () => {
  const packed = '🐸 Pip|Slowbro|MadeUp|Regenerator|Scald,NoSuchMove|Bold|-4,,70000,,4,|F|,0,,,,|S|50|70,Fire,DiveBall,G,3,Steel';
  const team = Teams.unpack(packed);
  assert.deepEqual([team[0].name, team[0].item, team[0].evs.hp, team[0].evs.def], ['🐸 Pip', 'Made Up', -4, 70000]);
  assert.equal(Teams.pack(team), packed);
  assert.equal(Teams.pack(Teams.import(Teams.export(team))), packed);
});

test('invalid text gives null, and empty input gives empty output', () => {
  assert.deepEqual(['Mew||x', '', null].map(Teams.unpack), [null, null, null]);
  assert.deepEqual(['Mew\nLevel: fifty', '[{"species": ', ' \n'].map(Teams.import), [null, null, []]);
  assert.deepEqual([Teams.pack(null), Teams.pack([]), Teams.export([])], ['', '', '']);
});

test('aggressive import converts names to IDs', () => {
  const text = 'Mew @ Life Orb\nAbility: Synchronize\nBold Nature\n- Ice Beam';
  const selectNames = ([{ species, item, ability, nature, moves }]) => [species, item, ability, nature, ...moves];
  assert.deepEqual(selectNames(Teams.import(text, true)), ['Mew', 'Life Orb', 'synchronize', 'bold', 'Ice Beam']);
  assert.deepEqual(selectNames(Teams.import(convertTeams(text, 'json'), true)), ['mew', 'lifeorb', 'synchronize', 'bold', 'icebeam']);
  assert.deepEqual(Teams.import(text, false), Teams.import(text));
});

test("export takes Showdown's options", () => {
  const set = { name: 'Pip', species: 'mew', evs: { hp: 4 }, nature: 'Bold', teraType: 'Fire' };
  assert.equal(Teams.exportSet(set), 'Pip (Mew)  \nTera Type: Fire  \nEVs: 4 HP  \nBold Nature  \n');
  assert.equal(Teams.exportSet(set, { hideStats: true, removeNicknames: true, useStatPoints: true }), 'Mew  \n');
  assert.match(Teams.export([set], { removeNicknames: name => name.toUpperCase() }), /^PIP \(Mew\)/);
});

test('readTeams returns the metadata of a backup, and the line number of an error', () => {
  const { teams } = readTeams(readExample('backup.txt'));
  assert.deepEqual(teams.map(({ format, folder, sets }) => [format, folder, sets[0].species]), [['gen1ou', 'Classics', 'Tauros'], ['gen1ubers', '', 'Mewtwo']]);
  assert.throws(() => readTeams('Mew\nLevel: fifty'), ({ code, problems }) => code === 'DEXSMITH_INPUT' && problems[0].line === 2);
});

test('a batch keeps its order on any number of threads', () => {
  const lines = Array.from({ length: 9000 }, (_, number) => (number === 7 ? 'Mew||x' : `N${number}|Mew||Synchronize|Surf|||||||`));
  const expected = lines.map((line, number) => (number === 7 ? '\n' : `${line}\n`)).join('');
  for (const jobs of [1, 3]) assert.equal(convertTeams(lines.join('\n'), 'packed', { lines: true, jobs }), expected);
  assert.throws(() => convertTeams(lines.join('\n'), 'packed'), { code: 'DEXSMITH_INPUT', message: /^line 8: / });
  assert.equal(convertTeams(LEGAL_TEAM, 'export'), Teams.export(Teams.unpack(LEGAL_TEAM)));
  assert.equal(JSON.parse(convertTeams(readExample('backup.txt'), 'json', { backup: true }))[1].name, 'Too strong');
});

test("bytes in any supported encoding give UTF-8 bytes", () => {
  for (const encoding of ['utf8', 'utf16le']) {
    const file = Buffer.from('\ufeffZoé (Mew)\r\n- Surf', encoding);
    assert.deepEqual(convertTeams(file, 'packed'), Buffer.from('Zoé|Mew|||Surf|||||||\n'));
  }
  assert.throws(() => convertTeams(Buffer.from('Flabébé\n- Tackle', 'latin1'), 'packed'), { code: 'DEXSMITH_INPUT', message: /UTF-8/ });
  assert.throws(() => convertTeams('', 'packed'), ({ problems }) => problems[0].code === 'empty-input');
});

test('a seed is four numbers or text, and the first team of a batch is the team for that seed', () => {
  const team = Teams.generate('gen9randombattle', { seed: [1, 2, 3, 4] });
  assert.deepEqual([team.length, team[0].species, team[0].level], [6, 'Orthworm', 88]);
  assert.deepEqual(Teams.generate({ id: 'gen9randombattle' }, { seed: '1,2,3,4' }), team);
  assert.notDeepEqual(Teams.generate('gen9randombattle'), Teams.generate('gen9randombattle'));
  const batch = generateTeams('gen9randombattle', 3000, { seed: [1, 2, 3, 4] });
  assert.deepEqual([batch.split('\n')[0], new Set(batch.trim().split('\n')).size], [Teams.pack(team), 3000]);
  assert.equal(generateTeams('gen9randombattle', 3000, { seed: [1, 2, 3, 4], jobs: 1 }), batch);
  assert.equal(readTeams(generateTeams('gen9randombattle', 3, { to: 'export' })).teams.length, 3);
});

test("getters are read, and a sparse team is an error", () => {
  class SetWithGetter {
    species = 'Mew';
    get item() { return 'Leftovers'; }
  }
  for (const move of ['Surf', 'surf']) {
    const set = Object.assign(new SetWithGetter(), { moves: [move] });
    assert.equal(Teams.pack([set]), 'Mew||Leftovers||Surf|||||||');
    assert.match(Teams.export([set], { hideStats: true }), /^Mew @ Leftovers/);
  }
  const sparseTeam = Teams.unpack(`${LEGAL_TEAM}]${LEGAL_TEAM}`);
  delete sparseTeam[0];
  for (const call of [Teams.pack, team => new TeamValidator('gen9ou').validateTeam(team)]) assert.throws(() => call(sparseTeam), TypeError);
});

test('a string round-trips in any script and at any length', () => {
  const lines = Array.from({ length: 9000 }, (_, number) => `${number === 8000 ? '🐸 Zoé ミュウ' : 'Pip'}|Mew||Synchronize|Surf|||||||\n`).join('');
  for (const text of [lines, `\ufeff${lines}`]) assert.equal(convertTeams(text, 'packed', { lines: true }), lines);
  assert.ok(convertTeams(lines.repeat(5), 'packed', { lines: true }) === lines.repeat(5), 'external UTF-16 string');
  const latin1Lines = lines.replace('🐸 Zoé ミュウ', 'Zoé').repeat(5);
  assert.ok(convertTeams(latin1Lines, 'packed', { lines: true }) === latin1Lines, 'external Latin-1 string');
  assert.equal(convertTeams('', 'packed', { lines: true }), '');
});

test('the binary and JSON encodings of a team give the same results', () => {
  const validator = new TeamValidator('gen9ou');
  const listResults = (set, extra) => [Teams.pack, Teams.export, team => [validator.validateTeam(team), { ...team[0], remark: 0 }]].map(call => {
    try {
      return call([{ ...set, ...extra }], { onWarning() {} });
    } catch (error) {
      return error.message;
    }
  });
  const canonicalSet = { ...Teams.import(LEGAL_TEAM)[0], shiny: false, happiness: 255, hpType: '', pokeball: '', gigantamax: false, dynamaxLevel: 10 };
  const values = [undefined, null, true, false, 0, 1, 50, -1, 1.5, 65535, 70000, '', '50', 'H', 'F', 'Mew', 'Fire', 'Bold', 'Dive Ball', 'Static', ' Pip', 'a|b', 'é',
    [], ['Surf'], ['Surf', ''], ['surf', null], {}, fillStats(4), fillStats(-4), fillStats('4'), { ...fillStats(4), spe: undefined }, { ...fillStats(4), spc: 1 }];
  for (const key of Object.keys(canonicalSet)) {
    for (const value of values) {
      // An unknown key, here `remark`, forces the JSON encoding.
      const [binaryResults, jsonResults] = [{}, { remark: undefined }].map(extra => listResults({ ...canonicalSet, [key]: value }, extra));
      assert.deepEqual(binaryResults, jsonResults, `${key}: ${JSON.stringify(value)}`);
    }
  }
});

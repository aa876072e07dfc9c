import assert from 'node:assert/strict';
import { once } from 'node:events';
import { readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { Dex, TeamValidator, Teams, buildReplay, buildSpecies, importReplay, learn, listFormats } from 'dexsmith';
import { LEGAL_TEAM, readExample, PROJECT_ROOT, createTemporaryDirectory } from './helpers.mjs';

const hack = join(PROJECT_ROOT, 'examples/platinum');

test('an option or the environment selects the data directory', async t => {
  const data = createTemporaryDirectory(t, 'crates/dexsmith/tests/format-1');
  const warning = once(process, 'warning');
  assert.ok(learn('gen9pond', 'Psyduck', ['Ripple'], { data }).possible);
  assert.equal((await warning)[0].code, 'validator-changed');
  assert.throws(() => new TeamValidator('gen9pond'), { code: 'DEXSMITH_FORMAT' });

  process.env.DEXSMITH_DATA = data;
  t.after(() => delete process.env.DEXSMITH_DATA);
  assert.deepEqual(listFormats().map(({ id, refusal }) => [id, refusal !== null]), [['gen9pond', false], ['gen9sea', true]]);
  assert.deepEqual([Teams.unpack('puddlet|||||||||||')[0].species, new Dex().origin], ['Puddlet', 'Pokémon Showdown 0.0.1 at 0123abcd']);
  process.env.DEXSMITH_DATA = join(data, 'gen9');
  assert.throws(() => Teams.unpack(LEGAL_TEAM), { code: 'DEXSMITH_DATA', message: /is not a data / });
});

test('a formats file is reloaded when it changes', t => {
  const formats = join(createTemporaryDirectory(t), 'league.toml');
  const isLegal = ban => {
    writeFileSync(formats, `[[format]]\nname = "Cup"\nbase = "gen9ou"\nbans = ["${ban}"]\n`);
    return new TeamValidator('Cup', { formats }).judge(LEGAL_TEAM).legal;
  };
  assert.deepEqual([isLegal('Mew'), isLegal('Pikachu')], [true, false]);
  assert.throws(() => isLegal('Pikachoo'), /Pikachu/);
});

test('a hack replaces only generation 4', () => {
  const team = 'Oakhorn\nAbility: Damp Coat\nEVs: 1 HP\n- Moss Toss';
  assert.deepEqual([{ hack }, {}].map(options => new TeamValidator('gen4ou', options).judge(team).legal), [true, false]);
  assert.equal(new Dex(null, { hack }).species('oakhorn').prevo, 'Mossling');
  assert.throws(() => new TeamValidator('gen9ou', { hack }), { code: 'DEXSMITH_FORMAT' });

  assert.throws(() => buildReplay(readExample('battles/first.json'), { hack }), ({ problems }) => problems[0].code === 'hack-not-applied');
  const createBattler = (name, species) => ({ name, stats: 'https://example.org', icon: 1, team: [species] });
  const script = {
    battler1: createBattler('Red', 'Oakhorn'),
    battler2: createBattler('Blue', 'Mossling'),
    referee: { name: 'Oak', log: 'https://example.org' },
    rules: { size: '1v1', style: 'DPPt Public Open', generation: 4 },
    battle: [[{ who: 'Oakhorn', move: 'Moss Toss', hp: 0 }]],
  };
  assert.match(buildReplay(script, { hack, to: 'log' }).text, /\|move\|p1a: Oakhorn\|Moss Toss\|/);
});

test('a cached hack is compiled again when one of its files changes', t => {
  const checkout = createTemporaryDirectory(t, 'examples/platinum');
  const path = join(checkout, 'res/pokemon/mossling/data.json');
  const species = JSON.parse(readFileSync(path, 'utf8'));
  for (const attack of [11, 122]) {
    writeFileSync(path, JSON.stringify({ ...species, base_stats: { ...species.base_stats, attack } }));
    assert.equal(new Dex(null, { hack: checkout }).species('Mossling').baseStats.atk, attack);
  }
});

test('a replay round-trips', () => {
  const script = readExample('battles/sandstorm.json');
  const log = buildReplay(`\ufeff${script}`, { to: 'log' }).text;
  const listMoveLines = text => text.split('\n').filter(line => line.startsWith('|move|'));
  assert.ok(listMoveLines(log).length > 3);
  assert.deepEqual(listMoveLines(buildReplay(importReplay(log).text, { to: 'log' }).text), listMoveLines(log));
  assert.match(buildReplay(script).text, /^<!doctype html>/i);
  assert.ok(buildReplay(script, { to: 'text' }).text.includes(buildReplay(script, { turn: 1 }).text.trim()));
});

test('species are compiled, and an error names its file', t => {
  const checkout = createTemporaryDirectory(t, 'examples/platinum');
  const outDir = join(createTemporaryDirectory(t), 'build');
  const { files } = buildSpecies(checkout, { outDir });
  assert.equal(readdirSync(outDir).length, 40);
  assert.deepEqual(readFileSync(join(outDir, 'pl_personal.narc')), files['pl_personal.narc']);
  const file = join(checkout, 'res/pokemon/mossling/data.json');
  writeFileSync(file, '{');
  assert.throws(() => buildSpecies(checkout), ({ code, problems }) => code === 'DEXSMITH_INPUT' && problems[0].file === file);
});

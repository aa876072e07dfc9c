import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { createRequire } from 'node:module';
import { test } from 'node:test';
import { Worker } from 'node:worker_threads';
import * as dexsmith from 'dexsmith';
import { LEGAL_TEAM } from './helpers.mjs';

const { Dex, TeamValidator, Teams } = dexsmith;

test('an invalid value throws an error with a code', () => {
  for (const [call, code, message] of [
    [() => new TeamValidator('gen9uo'), 'DEXSMITH_FORMAT', /did you mean/],
    [() => Teams.generate('gen9randombattle', { seed: [1, 2, 3] }), 'DEXSMITH_USAGE', /seed/],
    [() => Teams.pack([{ species: 'Mew', level: 'fifty' }]), 'DEXSMITH_INPUT', /`fifty`/],
    [() => new Dex('gen9ou').allowedMoves('Garchmop'), 'DEXSMITH_NAME', /Garchomp/],
    [() => dexsmith.convertTeams(LEGAL_TEAM, 'xml'), 'DEXSMITH_USAGE', /export, packed or json/],
    [() => dexsmith.convertTeams(LEGAL_TEAM, 'json', { jobs: -1 }), 'DEXSMITH_USAGE', /jobs/],
    [() => dexsmith.generateTeams('gen9randombattle', 1e12), 'DEXSMITH_USAGE', /1,?000,?000/],
    [() => dexsmith.buildReplay('{}', { to: 'log', offline: true }), 'DEXSMITH_USAGE', /offline/],
    [() => dexsmith.buildSpecies('nowhere'), 'DEXSMITH_DATA', /cannot read nowhere/],
    [() => new TeamValidator('gen9ou', { sheets: true }), 'DEXSMITH_USAGE', /`sheets`/],
    [() => new TeamValidator('gen9ou', new Dex()), 'DEXSMITH_USAGE', /no option/],
    [() => new TeamValidator('gen4ou').validateTeams(LEGAL_TEAM, { hack: 'checkout' }), 'DEXSMITH_USAGE', /constructor/],
  ]) assert.throws(call, { code, message });
});

test('any value in any position gives a result or an Error', () => {
  const circularTeam = [{ species: 'Mew' }];
  circularTeam[0].self = circularTeam;
  const invalidValues = [undefined, null, true, -1, NaN, 10n, Symbol('odd'), '', '\0', '\ud800', '['.repeat(9999), () => {}, {}, [], [null], [[]], [{}], [1], circularTeam,
    [{ species: {}, moves: 'Surf', evs: 4 }], Array(2000).fill({ species: 'Mew' }), Buffer.from('Mew'), { id: 1 }, { seed: {}, jobs: 'x', turn: 1.5, to: 3 }, { data: 1 }];
  const validator = new TeamValidator('gen9ou');
  const dex = new Dex('gen9ou');
  const bindMethods = (object, ...names) => names.map(name => object[name].bind(object));
  const calls = [
    ...Object.values(Teams), TeamValidator.get, (...args) => new Dex(...args),
    ...bindMethods(dexsmith, 'readTeams', 'convertTeams', 'generateTeams', 'learn', 'legalFormats', 'buildReplay', 'importReplay'),
    ...bindMethods(validator, 'validateTeam', 'judge', 'validateTeams'), ...bindMethods(dex, 'species', 'move', 'allowedMoves'),
  ];
  let errorCount = 0;
  for (const call of calls) {
    for (const args of invalidValues.flatMap(value => [[value], [LEGAL_TEAM, value], ['gen9randombattle', value], ['gen9ou', 'Mew', value]])) {
      try {
        call(...args);
      } catch (error) {
        errorCount++;
        assert.ok(error instanceof Error && !/panic|GenericFailure/i.test(`${error.code} ${error.message}`), error);
      }
    }
  }
  assert.ok(errorCount > 500);
});

test('every function enforces the limits', () => {
  const validator = new TeamValidator('gen9ou');
  const isOverLimit = ({ problems }) => problems.some(({ code }) => code === 'over-limit');
  const sets = Array(1001).fill(Teams.unpack(LEGAL_TEAM)[0]);
  for (const text of ['x'.repeat(2 << 20), '['.repeat(500_000), Array(1001).fill(LEGAL_TEAM).join(']'), JSON.stringify(sets)]) {
    assert.deepEqual([Teams.import(text), Teams.unpack(text)], [null, null]);
    for (const call of [dexsmith.readTeams, dexsmith.legalFormats, input => dexsmith.convertTeams(input, 'json')]) assert.throws(() => call(text), isOverLimit);
    assert.ok(isOverLimit(validator.judge(text)) && isOverLimit(JSON.parse(validator.validateTeams(text))));
  }
  for (const call of [Teams.pack, Teams.export]) assert.throws(() => call(sets), isOverLimit);
  assert.match(validator.validateTeam(sets)[0], /1,?000/);
  for (const call of [dexsmith.buildReplay, dexsmith.importReplay]) assert.throws(() => call(' '.repeat((64 << 20) + 1)), /64 MiB/);
  assert.throws(() => new TeamValidator(`gen9ou@@@${Array(5001).fill('-Mew')}`), /5,?000/);
});

test('huge sparse arrays and shared references are rejected before they are copied', () => {
  const sparse = Array(2 ** 32 - 1);
  const shared = Array(1000).fill(Array(1000).fill('x'.repeat(2 ** 20)));
  for (const [call, code] of [
    [() => dexsmith.learn('gen9ou', 'Mew', sparse), 'DEXSMITH_USAGE'],
    [() => dexsmith.learn('gen9ou', 'Mew', shared[0]), 'DEXSMITH_USAGE'],
    [() => Teams.generate('gen9ou', { seed: sparse }), 'DEXSMITH_USAGE'],
    [() => new TeamValidator({ id: 'gen9ou', customRules: sparse }), 'DEXSMITH_USAGE'],
    [() => Teams.pack([{ species: 'Mew', moves: sparse }]), 'DEXSMITH_INPUT'],
    [() => Teams.pack([{ species: 'Mew', moves: shared }]), 'DEXSMITH_INPUT'],
    [() => dexsmith.buildReplay({ battle: sparse }), 'DEXSMITH_INPUT'],
    [() => dexsmith.importReplay({ log: shared }), 'DEXSMITH_INPUT'],
  ]) assert.throws(call, { code });
});

test('a call that would need too much memory stops below 1 GB', () => {
  const source = `try {
      require('dexsmith').readTeams((Array(1000).fill('Mew|||||||||||').join(']') + '\\n').repeat(301));
    } catch ({ problems }) {
      console.log(JSON.stringify([problems[0].code, process.resourceUsage().maxRSS * 1024 < 1e9]));
    }`;
  assert.deepEqual(JSON.parse(execFileSync(process.execPath, ['-e', source], { cwd: import.meta.dirname })), ['over-limit', true]);
});

test('the package loads by require, and in a worker', async () => {
  const require = createRequire(import.meta.url);
  assert.equal(require('dexsmith').Teams, Teams);
  const source = `const { parentPort, workerData } = require('node:worker_threads');
    parentPort.postMessage(require(workerData).Teams.import('Ttar')[0].species);`;
  const [species] = await once(new Worker(source, { eval: true, workerData: require.resolve('dexsmith') }), 'message');
  assert.equal(species, 'Tyranitar');
});

// No function discards a parser warning or part of a set.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { test } from 'node:test';
import { TeamValidator, Teams, convertTeams, legalFormats, readTeams } from 'dexsmith';
import { LEGAL_TEAM } from './helpers.mjs';

const ALTERNATIVES = 'Garchomp\nAbility: Rough Skin\nEVs: 252 Atk\n- Earthquake / Recover';

function collectWarnings(call) {
  const warnings = [];
  call({ onWarning: warning => warnings.push(warning) });
  return warnings;
}

test('each conversion reports parser warnings', () => {
  for (const [text, code] of [[ALTERNATIVES, 'first-choice'], ['Mew\n- Surff', 'unknown-name'], ['Basculegion (F)\n- Wave Crash', 'male-forme']]) {
    for (const warnings of [
      collectWarnings(options => Teams.import(text, options)),
      collectWarnings(options => convertTeams(text, 'packed', options)),
      readTeams(text).warnings,
    ]) assert.deepEqual(warnings.map(warning => warning.code), [code]);
  }
});

test('the default handler emits a process warning', async () => {
  const warningEvent = once(process, 'warning');
  assert.deepEqual(Teams.import(ALTERNATIVES)[0].moves, ['Earthquake']);
  const [{ name, code, message }] = await warningEvent;
  assert.deepEqual([name, code, message.startsWith('line 4: ')], ['DexsmithWarning', 'first-choice', true]);
});

test('validation checks every alternative', () => {
  const validator = new TeamValidator('gen9ou');
  for (const { problems } of [validator.judge(ALTERNATIVES), JSON.parse(validator.validateTeams(ALTERNATIVES))]) {
    assert.deepEqual(problems.map(({ code }) => code), ['cannot-learn']);
  }
  assert.ok(!legalFormats(ALTERNATIVES, { onWarning() {} }).includes('gen9ou'));
  assert.ok(validator.judge(ALTERNATIVES.replace('Recover', 'Outrage')).legal);
});

test('an unrecognized line in a set is an error', () => {
  const text = 'Mew\nAbility: Synchronize\nEVs: 4 HP\n- Surf\nSprinkle Beam';
  assert.deepEqual([Teams.import(text), new TeamValidator('gen9ou').judge(text).legal], [null, false]);
  for (const call of [readTeams, input => convertTeams(input, 'packed')]) assert.throws(() => call(text), { code: 'DEXSMITH_INPUT' });
});

test('a batch reports invalid lines, and counts warnings beyond its limit', () => {
  const warnings = collectWarnings(options => convertTeams(`${LEGAL_TEAM}\n${'Mew||x\n'.repeat(1200)}`, 'json', { ...options, lines: true }));
  assert.deepEqual([warnings.length, warnings[0].code, warnings[0].line, warnings[1000].code], [1001, 'bad-packed-set', 2, 'too-many-messages']);
  assert.match(warnings[1000].message, /200/);
});

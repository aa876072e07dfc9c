// Runs the same calls through Showdown and this package. It needs ../shared, whose teams are other people's.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { test } from 'node:test';
import { fileURLToPath } from 'node:url';
import { runInNewContext } from 'node:vm';
import * as dexsmith from 'dexsmith';
import { createComparison, shared, showdown, skip } from './comparison.mjs';

const rows = skip ? [] : showdown.readJsonLines(fileURLToPath(new URL('teams/real.jsonl', shared)));

const sortLines = text => text.split('\n').map(line => line.trim()).filter(Boolean).sort().join('\n');

/** Returns true if Showdown drops no line of `text`, and every name in it is a display name. */
function isParsedLosslessly(text) {
  const team = showdown.Teams.import(text);
  if (!team || team.some(set => set.moves.includes(''))) return false;
  return sortLines(showdown.Teams.export(showdown.Teams.unpack(showdown.Teams.pack(team)))) === sortLines(text);
}

test('real pastes convert identically', { skip }, t => {
  const { compareCall, assertAllEqual } = createComparison(t);
  for (const { text } of rows.filter(row => isParsedLosslessly(row.text))) {
    const team = showdown.Teams.import(text);
    const packed = showdown.Teams.pack(team);
    compareCall(text, ({ Teams }) => Teams.import(text));
    compareCall(text, ({ Teams }) => Teams.import(text, true));
    compareCall(text, ({ Teams }) => Teams.pack(team));
    compareCall(packed, ({ Teams }) => Teams.unpack(packed));
    compareCall(packed, ({ Teams }) => Teams.import(packed));
    compareCall(packed, ({ Teams }) => Teams.export(Teams.unpack(packed)));
    compareCall(text, ({ Teams }) => Teams.exportSet(team[0]));
    compareCall(text, ({ Teams }) => Teams.export(team, { hideStats: true, removeNicknames: true, useStatPoints: true }));
  }
  assertAllEqual(8 * 6000);
});

test('real teams get the same verdict, and legal ones the same changes', { skip }, t => {
  const { compareCall, assertAllEqual } = createComparison(t);
  const known = new Set(showdown.formatIds('all'));
  for (const { format, text } of rows.filter(row => known.has(row.format) && isParsedLosslessly(row.text))) {
    const packed = showdown.Teams.pack(showdown.Teams.import(text));
    compareCall(`${format}: ${packed}`, ({ Teams, TeamValidator }) => {
      const team = Teams.unpack(packed);
      const problems = TeamValidator.get(showdown.Dex.formats.get(format)).validateTeam(team);
      return problems ? problems.length > 0 && problems.every(problem => typeof problem === 'string') : team;
    });
  }
  assertAllEqual(5000);
});

test("each of Showdown's format objects has the rules of its ID", { skip }, () => {
  for (const id of showdown.formatIds('all')) {
    const team = rows.find(row => row.format === id)?.text ?? 'Mew||||Surf|||||||';
    const [actual, expected] = [showdown.Dex.formats.get(id), id].map(format => new dexsmith.TeamValidator(format).judge(team));
    assert.deepEqual(actual, expected, id);
  }
});

test('modified format objects and validateTeam options give the same results', { skip }, t => {
  const { compareCall, assertAllEqual } = createComparison(t);
  const baseFormat = showdown.Dex.formats.get('gen9ou');
  const formats = [{}, { banlist: ['Great Tusk', 'Drizzle ++ Leftovers'] }, { ruleset: ['Standard', 'Item Clause = 1'] }, { unbanlist: ['Tera Blast'] }]
    .map(changes => ({ ...baseFormat, ruleTable: null, ...changes }));
  const teams = ['gen9ou', 'gen9ubers'].flatMap(id => dexsmith.generateTeams(id, 50, { seed: [1, 2, 3, 4] }).trim().split('\n'));
  for (const [index, text] of teams.entries()) {
    const packed = showdown.Teams.pack(showdown.Teams.unpack(text).map((set, slot) => ({ ...set, name: `N${index}-${slot}` })));
    const skipSets = { [showdown.Teams.unpack(packed)[0].name]: { 'ability:drizzle': true } };
    for (const format of formats) {
      for (const options of [{}, { removeNicknames: true }, { skipSets }]) {
        compareCall(`${packed} ${JSON.stringify(options)}`, ({ Teams, TeamValidator }) => {
          const team = Teams.unpack(packed);
          return new TeamValidator(format).validateTeam(team, options) ? 'illegal' : showdown.Teams.pack(team);
        });
      }
    }
  }
  assertAllEqual(1200);
});

test('a seed gives the same team', { skip }, t => {
  const { compareCall, assertAllEqual } = createComparison(t);
  for (const format of ['gen9randombattle', 'gen9battlefactory', 'gen4randombattle', 'gen1randombattle']) {
    for (const seed of [[1, 2, 3, 4], '5,6,7,8', 'gen5,00090008000700ff', `sodium,${'5a'.repeat(16)}`]) {
      compareCall(`${format} ${seed}`, ({ Teams }) => showdown.canonical(Teams.pack(Teams.generate(format, { seed }))));
    }
    compareCall(format, ({ Teams }) => showdown.canonical(Teams.pack(Teams.generate(showdown.Dex.formats.get(format), { seed: [4, 3, 2, 1] }))));
    const team = showdown.Teams.generate(format, { seed: [1, 1, 1, 1] });
    compareCall(format, ({ Teams }) => showdown.canonical(Teams.pack(team)));
  }
  assertAllEqual(20);
});

test("the examples in Showdown's TEAMS.md run with only the package's name changed", { skip }, () => {
  const document = readFileSync(new URL('specs/teams.txt', shared), 'utf8');
  const [unpacking, validating] = document.match(/^const \{Teams.*\n[^]*?^\)+;$/gm);
  const runExample = (source, name) => {
    let logged;
    const require = name === 'dexsmith' ? createRequire(import.meta.url) : showdown.load;
    const console = { log: text => (logged = text) };
    return runInNewContext(source.replace('pokemon-showdown', name), { require, console }) ?? logged;
  };
  assert.equal(runExample(unpacking, 'dexsmith'), runExample(unpacking, 'pokemon-showdown'));
  assert.equal(runExample(`${validating} output`, 'dexsmith').length, 3);
});

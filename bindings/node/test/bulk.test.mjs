// The commands over many submissions.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { countUsage, exportSheets, extractTeams, packCanonical, tabulateTeams, validateEntries } from 'dexsmith';
import { LEGAL_TEAM, PROJECT_ROOT, createTemporaryDirectory, readExample } from './helpers.mjs';

const input = { paths: [join(PROJECT_ROOT, 'examples/entries.csv')] };

test('validates the entries of a file, and writes reports', t => {
  const reportDir = createTemporaryDirectory(t);
  const { text, counts } = validateEntries('gen9ou', input, { reportDir, keepFields: ['player'] });
  assert.deepEqual([counts.teamCount, counts.invalidCount], [2, 1]);
  assert.deepEqual(JSON.parse(text.split('\n')[1]).fields, { player: 'Valley Owls' });
  assert.match(readFileSync(join(reportDir, 'report-Valley-Owls.txt'), 'utf8'), /cannot learn Spore/);
});

test('accepts text, bytes and paths', () => {
  for (const source of [input, readExample('entries.csv'), Buffer.from(readExample('entries.csv'))]) {
    assert.equal(countUsage(source, { by: 'species', to: 'csv' }).text, 'name,teams,percent\nGarchomp,2,100.00\nPelipper,1,50.00\n');
  }
  assert.match(exportSheets(input, { format: 'gen9ou' }).text, /^=== Harbour Gulls ===/);
  assert.equal(packCanonical(`${LEGAL_TEAM}\n${LEGAL_TEAM}`, { unique: true }).text, `${LEGAL_TEAM}\n`);
});

test('reports invalid input, and throws for an invalid option', () => {
  assert.equal(extractTeams('no log').problems[0].code, 'not-a-replay');
  assert.throws(() => tabulateTeams(input, { to: 'xml' }), { code: 'DEXSMITH_USAGE' });
});

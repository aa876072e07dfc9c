// Checks the round trips of tables, archives and trainers on full-size checkouts.
// node workflow.mjs SCRATCH_DIRECTORY RETAIL [HACK...]
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';

const [scratchDirectory, retail, ...hacks] = process.argv.slice(2);

/** @type {(...args: string[]) => string} */
const runDexsmith = (...args) =>
  execFileSync(process.env.DEXSMITH ?? 'dexsmith', args, { encoding: 'utf8', stdio: 'pipe', maxBuffer: 1 << 26 });

/** @type {(source: string, target: string) => void} */
function copyWritable(source, target) {
  cpSync(source, target, { recursive: true });
  execFileSync('chmod', ['-R', 'u+w', target]);
}

/** @type {(checkout: string, directory: string) => Map<string, Buffer>} */
function buildArchives(checkout, directory) {
  mkdirSync(directory);
  runDexsmith('build-species', checkout, '-o', directory, '-M', `${directory}.d`);
  const names = readdirSync(directory).filter((name) => name.endsWith('.narc'));
  return new Map(names.map((name) => [name, readFileSync(join(directory, name))]));
}

/** @type {(checkout: string, copy: string, changedPaths: string) => void} */
function assertOneChangedLine(checkout, copy, changedPaths) {
  const [oldLines, newLines] = [checkout, copy].map((root) => readFileSync(join(root, changedPaths.trim()), 'utf8').split('\n'));
  assert.deepEqual([newLines.length, newLines.filter((line, index) => line !== oldLines[index]).length], [oldLines.length, 1]);
}

for (const checkout of [retail, ...hacks]) {
  const prefix = join(scratchDirectory, `workflow-${basename(checkout)}`);
  const copy = `${prefix}-copy`;
  // A generated hack has only species, so the trainers are retail's.
  for (const source of new Set([retail, checkout])) copyWritable(source, copy);

  runDexsmith('export-species', copy, '--out-dir', `${prefix}-tables`);
  assert.equal(runDexsmith('import-species', copy, `${prefix}-tables`), '');
  const table = join(`${prefix}-tables`, 'species.csv');
  writeFileSync(table, readFileSync(table, 'utf8').replace(/^torchic,(\d+)/m, (_, hp) => `torchic,${(hp % 255) + 1}`));
  assertOneChangedLine(checkout, copy, runDexsmith('import-species', copy, table));

  const teams = `${prefix}-trainers.txt`;
  runDexsmith('export-trainers', copy, '-o', teams);
  assert.equal(runDexsmith('import-trainers', copy, teams), '');
  writeFileSync(teams, readFileSync(teams, 'utf8').replace('Level: 5 ', 'Level: 50 '));
  assertOneChangedLine(retail, copy, runDexsmith('import-trainers', copy, teams));

  // Retail's species, with the hack's constants and limits.
  copyWritable(join(retail, 'res/pokemon'), join(`${prefix}-unpacked`, 'res/pokemon'));
  for (const directory of ['generated', 'include']) copyWritable(join(checkout, directory), join(`${prefix}-unpacked`, directory));
  const expectedArchives = buildArchives(checkout, `${prefix}-archives`);
  const changedPaths = runDexsmith('unpack-species', `${prefix}-unpacked`, `${prefix}-archives`);
  assert.equal(changedPaths === '', checkout === retail);
  const actualArchives = buildArchives(`${prefix}-unpacked`, `${prefix}-rebuilt`);
  assert.deepEqual([...expectedArchives].filter(([name, bytes]) => !actualArchives.get(name)?.equals(bytes)).map(([name]) => name), []);
  console.log(`${basename(checkout)}: tables, trainers and ${expectedArchives.size} archives round-trip`);
}

// Benchmarks the package against Showdown in this process, and its batch calls against the command line.
// node scripts/speed.mjs SHOWDOWN_DIR DEXSMITH_BINARY TEAMS_FILE, where the file has one packed gen9ou team on each line.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';

/** @typedef {Pick<typeof import('../src/index.js'), 'Dex' | 'Teams' | 'TeamValidator'>} Library */

const [showdownDirectory, binary, file] = process.argv.slice(2);
const require = createRequire(import.meta.url);
/** @type {typeof import('../src/index.js')} */
const dexsmith = require('dexsmith');
/** @type {Library} */
const showdown = require(resolve(showdownDirectory));
const text = readFileSync(file, 'utf8');
const packed = text.trim().split('\n');

/**
 * @param {number} count
 * @param {() => unknown} runBenchmark
 * @returns {number} The best time per item.
 */
function measureMicroseconds(count, runBenchmark) {
  const runs = Array.from({ length: 5 }, () => {
    const start = performance.now();
    runBenchmark();
    return performance.now() - start;
  });
  return (Math.min(...runs) * 1000) / count;
}

/** @type {(job: string, referenceTime: number, packageTime: number) => void} */
const printRow = (job, referenceTime, packageTime) => console.log(`| ${job} | ${referenceTime.toFixed(2)} | ${packageTime.toFixed(2)} | ${(referenceTime / packageTime).toFixed(2)} |`);

/**
 * @template T
 * @param {string} job
 * @param {T[]} inputs
 * @param {(library: Library) => (input: T) => unknown} prepare
 * @returns {number[]}
 */
function compareCalls(job, inputs, prepare) {
  const [referenceTime, packageTime] = [showdown, dexsmith].map(prepare).map(call => measureMicroseconds(inputs.length, () => inputs.forEach(input => call(input))));
  printRow(job, referenceTime, packageTime);
  return [referenceTime, packageTime];
}

// V8 concatenates a string lazily, on first use.
/** @type {(text: string) => number} */
const flattenString = text => text.charCodeAt(text.length >> 1);
const sample = packed.slice(0, 5000);
const teams = sample.map(team => showdown.Teams.unpack(team) ?? []);
console.log('| Call | Showdown | dexsmith | Ratio |\n|---|--:|--:|--:|');
const conversions = [
  compareCalls('`unpack`', sample, ({ Teams }) => team => Teams.unpack(team)),
  compareCalls('`import`', teams.map(team => dexsmith.Teams.export(team)), ({ Teams }) => team => Teams.import(team)),
  compareCalls('`pack`', teams, ({ Teams }) => team => flattenString(Teams.pack(team))),
  compareCalls('`export`', teams, ({ Teams }) => team => flattenString(Teams.export(team))),
];
const [referenceTime, packageTime] = [0, 1].map(side => conversions.reduce((sum, times) => sum + times[side], 0));
printRow('The four together', referenceTime, packageTime);
compareCalls('`unpack`, then `validateTeam`', sample.slice(0, 2000), ({ Teams, TeamValidator }) => {
  const validator = new TeamValidator('gen9ou');
  return team => validator.validateTeam(Teams.unpack(team));
});
const seeds = Array.from({ length: 1000 }, (_, number) => [1, 2, 3, number]);
compareCalls('`generate`', seeds, ({ Teams }) => seed => Teams.generate('gen9randombattle', { seed }));
const speciesNames = teams.flat().map(set => set.species);
compareCalls('`Dex.species.get`', speciesNames, ({ Dex }) => name => Dex.species.get(name));

const temporaryDirectory = mkdtempSync(join(tmpdir(), 'dexsmith-'));
const input = join(temporaryDirectory, 'in');
const output = join(temporaryDirectory, 'out');
writeFileSync(input, text);
/** @type {(...args: string[]) => number} */
const measureCommand = (...args) => measureMicroseconds(packed.length, () => {
  const run = spawnSync(binary, [...args, '-o', output]);
  if (run.status !== 0 && run.status !== 1) throw run.error ?? new Error(String(run.stderr));
});
console.log('\n| Batch call | Command | Package | Relative throughput |\n|---|--:|--:|--:|');
const validator = new dexsmith.TeamValidator('gen9ou');
for (const [kind, batchInput] of Object.entries({ string: text, Buffer: Buffer.from(text) })) {
  const convert = () => dexsmith.convertTeams(batchInput, 'export', { lines: true });
  const validate = () => validator.validateTeams(batchInput, { lines: true });
  printRow(`\`convertTeams\` to export, ${kind}`, measureCommand('export-team', '--lines', input), measureMicroseconds(packed.length, convert));
  printRow(`\`validateTeams\`, ${kind}`, measureCommand('validate-team', 'gen9ou', '--lines', '--json', input), measureMicroseconds(packed.length, validate));
}
printRow('`generateTeams`', measureCommand('generate-team', 'gen9randombattle', '--count', `${packed.length}`), measureMicroseconds(packed.length, () => dexsmith.generateTeams('gen9randombattle', packed.length)));
rmSync(temporaryDirectory, { recursive: true });

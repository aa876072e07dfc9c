// Builds the addon into dist/. DEXSMITH_PROFILE names a cargo profile other than release.
import { execFileSync } from 'node:child_process';
import { copyFileSync, mkdirSync, rmSync } from 'node:fs';

const profile = process.env.DEXSMITH_PROFILE ?? 'release';
const args = ['build', '--locked', '--profile', profile, '--message-format=json-render-diagnostics'];
const cargoOutput = execFileSync('cargo', args, { encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] });
/** @type {{ target?: { name: string }, filenames: string[] }[]} */
const messages = cargoOutput.trim().split('\n').map(line => JSON.parse(line));
const library = messages.find(message => message.target?.name === 'dexsmith_node')?.filenames[0];
if (!library) throw new Error('cargo built no library');

rmSync('dist', { recursive: true, force: true });
mkdirSync('dist');
copyFileSync(library, `dist/dexsmith.${process.platform}-${process.arch}.node`);
copyFileSync('../../LICENSE', 'dist/LICENSE');
copyFileSync('../../crates/dexsmith-dex/data/NOTICE', 'dist/NOTICE');

// Writes src/responses.ts from the Rust response types. With --check, fails if that file is out of date.
import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';

const OUTPUT_PATH = 'src/responses.ts';
const HEADER = '// Generated from the Rust response types by `npm run generate-types`. Do not edit.\n\n';

const args = ['run', '--quiet', '--locked', '--package', 'dexsmith-core', '--features', 'typescript', '--example', 'typescript_declarations'];
const source = HEADER + execFileSync('cargo', args, { encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] });
if (!process.argv.includes('--check')) {
  writeFileSync(OUTPUT_PATH, source);
} else if (readFileSync(OUTPUT_PATH, 'utf8') !== source) {
  throw new Error(`${OUTPUT_PATH} differs from the Rust types; run \`npm run generate-types\``);
}

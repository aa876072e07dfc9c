import { cpSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const PROJECT_ROOT = fileURLToPath(new URL('../../..', import.meta.url));
export const readExample = name => readFileSync(join(PROJECT_ROOT, 'examples', name), 'utf8');

export const LEGAL_TEAM = 'Pikachu||LightBall|Static|Thunderbolt|Timid|,,,252,,|||||,,,,,Ice';
export const ILLEGAL_TEAM = 'Eevee|||RunAway|Tackle||4,,,,,|||||]Pikachu|||Static|Earthquke||4,,,,,|||||';

/** Creates a directory that is deleted after the test, optionally as a copy of a project directory. */
export function createTemporaryDirectory(t, sourcePath) {
  const directory = mkdtempSync(join(tmpdir(), 'dexsmith-'));
  t.after(() => rmSync(directory, { recursive: true }));
  if (sourcePath) cpSync(join(PROJECT_ROOT, sourcePath), directory, { recursive: true });
  return directory;
}

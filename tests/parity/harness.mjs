// Command-line options, the dexsmith subprocess and result reporting for every comparison.
import { spawnSync } from 'node:child_process';
import { resolve } from 'node:path';

const BINARY_PATH = resolve(process.env.DEXSMITH ?? resolve(import.meta.dirname, '../../target/release/dexsmith'));
const MAX_OUTPUT_BYTES = 2 ** 30;

/** The `parseArgs` options that every comparison accepts. */
export const COMMON_OPTIONS = /** @type {const} */ ({
  formats: { type: 'string' },
  cases: { type: 'string', default: '200' },
  seed: { type: 'string', default: '1' },
  show: { type: 'string', default: '10' },
});

/**
 * Runs dexsmith with `inputLines` on standard input. Throws if the binary cannot be started.
 * @param {string[]} commandArguments
 * @param {string[]} inputLines
 * @returns {{ outputLines: string[], stderr: string }}
 */
export function runDexsmith(commandArguments, inputLines = []) {
  const input = inputLines.map(line => `${line}\n`).join('');
  const result = spawnSync(BINARY_PATH, commandArguments, { input, encoding: 'utf8', maxBuffer: MAX_OUTPUT_BYTES });
  // A binary that exits before it reads all input has a status and an error message to report.
  if (result.error && result.status === null) {
    throw new Error(`cannot run ${BINARY_PATH}; run cargo build --release, or set DEXSMITH`, { cause: result.error });
  }
  return { outputLines: result.stdout.split('\n').filter(Boolean), stderr: result.stderr.trim() };
}

/** Counts cases and mismatches, and prints the first mismatches. */
export class ComparisonReport {
  #maxPrintedCount;
  #caseCount = 0;
  #mismatchCount = 0;
  /** @type {Map<string, number>} */
  #mismatchCountByFormat = new Map();

  /** @param {number} maxPrintedCount */
  constructor(maxPrintedCount) {
    this.#maxPrintedCount = maxPrintedCount;
  }

  /**
   * Records one case of `formatName`.
   * @param {string} formatName
   * @param {string[] | undefined} mismatchLines The description of the mismatch, or `undefined` if the case passed.
   */
  recordCase(formatName, mismatchLines) {
    this.#caseCount++;
    const formatMismatchCount = this.#mismatchCountByFormat.get(formatName) ?? 0;
    this.#mismatchCountByFormat.set(formatName, formatMismatchCount + (mismatchLines ? 1 : 0));
    if (!mismatchLines) return;
    this.#mismatchCount++;
    if (this.#mismatchCount <= this.#maxPrintedCount) console.log(`${formatName}: ${mismatchLines.join('\n  ')}`);
  }

  /**
   * Prints the totals. Sets exit status 1 if there is a mismatch or there are no cases.
   * @param {string} successDescription What a passing case shows, such as `teams are identical`.
   */
  printSummary(successDescription) {
    const failedFormats = [...this.#mismatchCountByFormat].filter(([, mismatchCount]) => mismatchCount > 0);
    for (const [formatName, mismatchCount] of failedFormats) console.log(`${formatName}: ${mismatchCount} mismatches`);
    const formatCount = this.#mismatchCountByFormat.size;
    console.log(
      `${this.#caseCount - this.#mismatchCount} of ${this.#caseCount} ${successDescription}; ` +
        `${formatCount - failedFormats.length} of ${formatCount} formats pass`,
    );
    process.exitCode = this.#caseCount > 0 && this.#mismatchCount === 0 ? 0 : 1;
  }
}

// Runs the same calls through Showdown and this package. It needs ../shared, which installs Showdown.
import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import * as dexsmith from 'dexsmith';

export const shared = new URL('../../../../shared/', import.meta.url);
export const skip = !existsSync(new URL('parity/common.mjs', shared)) && 'there is no ../shared';
export const showdown = skip ? null : await import(new URL('parity/common.mjs', shared));

/** Collects differences, so that one run shows how many there are. */
export function createComparison(t) {
  const differences = [];
  let count = 0;
  function compareValues(description, actual, expected) {
    count++;
    if (!isDeepStrictEqual(actual, expected)) differences.push({ description, actual, expected });
  }
  return {
    compareValues,
    compareCall: (description, call) => compareValues(description, call(dexsmith), call(showdown)),
    assertAllEqual(minimumCount) {
      t.diagnostic(`${count - differences.length} of ${count} calls are deeply equal`);
      assert.deepEqual(differences.slice(0, 10), []);
      assert.ok(count >= minimumCount, `only ${count} calls were compared`);
    },
  };
}

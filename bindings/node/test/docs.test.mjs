// Runs each example in the manual from the project's root. A `text` block after one is its expected output.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { PROJECT_ROOT, createTemporaryDirectory } from './helpers.mjs';

for (const page of ['docs/node.md', 'bindings/node/README.md']) {
  test(`the examples in ${page} print their documented output`, t => {
    const directory = createTemporaryDirectory(t);
    mkdirSync(join(directory, 'node_modules'));
    symlinkSync(join(PROJECT_ROOT, 'bindings/node'), join(directory, 'node_modules/dexsmith'), 'junction');
    const examples = [...readFileSync(join(PROJECT_ROOT, page), 'utf8').matchAll(/^```js\n([^]*?)^```\n(?:\n```text\n([^]*?)^```)?/gm)];
    assert.ok(examples.length > 0);
    for (const [, source, expectedOutput] of examples) {
      const file = join(directory, source.includes('require(') ? 'example.cjs' : 'example.mjs');
      writeFileSync(file, source);
      assert.equal(execFileSync(process.execPath, [file], { cwd: PROJECT_ROOT, encoding: 'utf8' }), expectedOutput ?? '', source);
    }
  });
}

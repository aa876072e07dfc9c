// The page that `diff-species` writes.
import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { fileURLToPath } from 'node:url';
import { launchBrowser } from './browser.mjs';

const EXAMPLE = fileURLToPath(new URL('../../../examples/platinum', import.meta.url));
const MARKUP = '</dd><img src=x onerror=alert(1)><script>alert(2)</script>';
const { buildChangesPage, openPage, closeBrowser } = await launchBrowser();
after(closeBrowser);

const edited = buildChangesPage(EXAMPLE, (checkout) => {
  for (const [path, original, replacement] of [
    ['pokemon/mossling', '"MOSSLING"', JSON.stringify(MARKUP)],
    ['pokemon/oakhorn', '"attack": 105, "defense": 100', '"attack": 255, "defense": 49'],
    ['pokemon/oakhorn', '"MOVE_ROOT_RAM"', '"MOVE_MOSS_TOSS"'],
    ['moves/moss_toss', '"power": 50', '"power": 65'],
  ]) {
    const file = join(checkout, 'res', path, 'data.json');
    writeFileSync(file, readFileSync(file, 'utf8').replace(original, replacement));
  }
});

test('the search box finds species by name and by what changed', async () => {
  const { page } = await openPage(edited);
  /** @type {(query: string) => Promise<string[]>} */
  const searchHeadings = async (query) => {
    await page.fill('#search', query);
    return page.locator(':is(h2, h3, output):visible').allTextContents();
  };
  assert.deepEqual(await searchHeadings('OAK'), ['1 of 3', 'Species', 'Oakhorn']);
  assert.deepEqual(await searchHeadings('toss, moss'), ['2 of 3', 'Species', 'Oakhorn', 'Moves', 'Moss Toss']);
  assert.deepEqual(await searchHeadings('defense'), ['1 of 3', 'Species', 'Oakhorn']);
  assert.deepEqual(await searchHeadings('speed'), ['No match']);
  assert.equal((await searchHeadings(''))[0], '3 of 3');
});

test('the bars are to scale, and fit a phone', async () => {
  const { page } = await openPage(edited, {}, { viewport: { width: 360, height: 800 } });
  const barValues = await page.locator('tr[class] .bar span').evaluateAll((spans) =>
    spans.map((span) => (255 * span.getBoundingClientRect().width) / (span.parentElement?.clientWidth ?? 0)),
  );
  [105, 150, 49, 51].forEach((stat, index) => assert.ok(Math.abs(barValues[index] - stat) < 3, `${barValues}`));
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
});

test("a hacker's text stays text, and nothing is requested", async () => {
  const { page, requests, errors } = await openPage(edited);
  assert.equal(await page.textContent('dd'), `MOSSLING → ${MARKUP}`);
  assert.deepEqual([await page.locator('img').count(), requests, errors], [0, [], []]);
});

test('it can be read without scripts, and says when nothing changed', async () => {
  const { page } = await openPage(edited, {}, { javaScriptEnabled: false });
  assert.deepEqual([await page.locator('article:visible').count(), await page.isVisible('#search')], [3, false]);
  const empty = await openPage(buildChangesPage(EXAMPLE, () => {}));
  assert.deepEqual([await empty.page.innerText('main'), empty.errors], ['Nothing changed.', []]);
});

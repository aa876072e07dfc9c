// The site that `document-hack` writes.
import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { fileURLToPath } from 'node:url';
import { launchBrowser } from './browser.mjs';

const [BASE, HACK] = ['platinum', 'rebalanced'].map((name) => fileURLToPath(new URL(`../../../examples/${name}`, import.meta.url)));
const { buildSite, openPage, closeBrowser } = await launchBrowser();
after(closeBrowser);
const site = buildSite(HACK, BASE);

for (const viewport of [{ width: 360, height: 740 }, { width: 1280, height: 800 }]) {
  test(`every kind of page is linked and fits a width of ${viewport.width}`, async () => {
    const { page, requests, errors } = await openPage(site, {}, { viewport });
    for (const [linkName, expectedText] of [
      ['Oakhorn', 'Grass/Ground → Water/Ground'],
      ['Fern Path', '10%'],
      ['Mossling', 'at level 24'],
      ['Hiker Alder', 'Lv. 12'],
      ['Moss Toss', 'Level 9'],
      ['Types', 'Rows attack'],
      ['Moves', 'Scald'],
      ['Locations', 'Mossling, Oakhorn'],
      ['Trainers', 'Mossling 12'],
    ]) {
      await page.getByRole('link', { name: linkName, exact: true }).first().click();
      await page.locator('main', { hasText: expectedText }).waitFor();
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), viewport.width, linkName);
    }
    assert.deepEqual([requests, errors], [[], []]);
  });
}

test('search ignores spacing and punctuation, finds by type and scrolls to its results', async () => {
  const { page } = await openPage(site, {}, { viewport: { width: 1280, height: 150 } });
  for (const [query, expectedHeadings] of /** @type {[string, string[]][]} */ ([
    ['MossToss', ['Moves (1)']],
    ['damp-coat marsh', ['Pokémon (1)']],
    ['water', ['Pokémon (2)', 'Moves (1)']],
    ['<img>', ['No match']],
  ])) {
    await page.evaluate(() => scrollTo(0, 999));
    await page.fill('#search', query);
    assert.deepEqual([await page.locator('h2').allTextContents(), await page.evaluate(() => scrollY)], [expectedHeadings, 0], query);
  }
});

test("the change list's search does the same", async () => {
  const { page } = await openPage(site.replace('index.html', 'changes.html'), {}, { viewport: { width: 360, height: 200 } });
  for (const [query, expectedNames] of /** @type {[string, string[]][]} */ ([['RootRam', ['Oakhorn']], ['water', ['Oakhorn', 'Scald added']]])) {
    await page.evaluate(() => scrollTo(0, 999));
    await page.fill('#search', query);
    assert.deepEqual([await page.locator('h3:visible').allTextContents(), await page.evaluate(() => scrollY)], [expectedNames, 0]);
  }
});

import assert from 'node:assert/strict';
import { statSync } from 'node:fs';
import { after, test } from 'node:test';
import { MARKUP, markupBattle, createCrowdedBattle, createLongBattle, shortBattle } from './battles.mjs';
import { launchBrowser } from './browser.mjs';

/** @typedef {import('playwright-core').Page} Page */

const LOADER_URL = 'https://play.pokemonshowdown.com/js/replay-embed.js';
const getLoaderUrl = () => `${LOADER_URL}?version${Math.floor(Date.now() / 86_400_000)}`;
const { buildReplayPage, openPage, closeBrowser } = await launchBrowser();
after(closeBrowser);

/** @type {(page: Page, selector: string) => Promise<string[]>} */
const getTexts = (page, selector) => page.locator(selector).allTextContents();
const getHpPercentages = async (/** @type {Page} */ page) => [
  ...(await getTexts(page, '.side.near .percent')),
  ...(await getTexts(page, '.side.far .percent')),
];

test('stepping shows HP, status, stages, the field and who is left', async () => {
  const { page, errors } = await openPage(buildReplayPage(shortBattle, '--offline'));
  assert.deepEqual(await getTexts(page, '.side.near .card h3'), ['Pip']);
  assert.deepEqual(await getHpPercentages(page), ['100.00%', '100.00%']);
  await page.click('#turn-forward');
  await page.click('#forward');
  assert.deepEqual(await getHpPercentages(page), ['100.00%', '75.00%']);
  assert.deepEqual(await getTexts(page, '.side.far .card .chips li'), ['SpD -1']);
  await page.keyboard.press('ArrowRight');
  assert.deepEqual(await getHpPercentages(page), ['62.62%', '75.00%']);
  assert.deepEqual(await getTexts(page, '.side.near .card :is(.points, .ailment)'), ['253/404', 'PAR']);
  assert.match(await page.innerText('#recent p:last-child'), /^Snorlax uses Body Slam on Pip\. Pip loses 37\.38%/);
  await page.keyboard.press('ArrowLeft');
  assert.deepEqual(await getHpPercentages(page), ['100.00%', '75.00%']);

  await page.keyboard.type('t3\n');
  await page.keyboard.press('ArrowRight');
  assert.deepEqual(await getTexts(page, '#now, #field li, .side.far .conditions li'), ['Reflect', 'Turn 4', 'Rain']);
  assert.deepEqual(await getTexts(page, '.left'), ['1 of 2 left', '2 of 2 left']);
  await page.keyboard.press('Shift+ArrowLeft');
  assert.equal(await page.inputValue('#turn'), '3');
  await page.keyboard.press('End');
  assert.deepEqual(await getHpPercentages(page), ['62.62%', '0.00%']);
  assert.deepEqual(await getTexts(page, '#recent .result'), ['Fern is the winner.']);
  assert.deepEqual(errors, []);
});

test('it plays to the end, and pauses', async () => {
  const { page } = await openPage(buildReplayPage(shortBattle, '--offline'));
  await page.clock.install();
  await page.keyboard.press('Space');
  await page.clock.runFor(3000);
  await page.click('#play');
  const paused = await getTexts(page, '#recent');
  await page.clock.runFor(60_000);
  assert.deepEqual(await getTexts(page, '#recent'), paused);
  await page.click('#play');
  await page.clock.runFor(60_000);
  assert.deepEqual(await getTexts(page, '#play, #recent .result'), ['Play', 'Fern is the winner.']);
});

test('the chart follows each side and goes to a turn, and the page has its links', async () => {
  const { page } = await openPage(buildReplayPage(shortBattle, '--offline'));
  assert.equal(await page.getAttribute('polyline.p2', 'points'), '0,0 1,125 2,125 3,500 4,1000');
  await page.click('#scrub');
  assert.equal(await page.innerText('#now'), 'Turn 2');
  const links = await page.$$eval('nav a', (anchors) => anchors.map((anchor) => anchor.getAttribute('href')));
  assert.deepEqual(links, ['https://example.org/log', 'https://example.org/Fern', 'https://example.org/Moss']);
});

test('the chart and the turn box select the same step, and keys work after a click on the chart', async () => {
  const { page } = await openPage(buildReplayPage(shortBattle, '--offline'));
  await page.click('#scrub');
  const chartView = await page.innerText('.stage');
  await page.keyboard.press('ArrowLeft');
  assert.match(await page.innerText('#recent p:last-child'), /^Pip uses Rain Dance/);
  await page.click('#scrub');
  assert.equal(await page.innerText('.stage'), chartView);
  await page.keyboard.press('ArrowLeft');
  await page.keyboard.type('t2\n');
  assert.equal(await page.innerText('.stage'), chartView);
});

test('reload, Back and Forward restore the step and the turn box', async () => {
  const { page } = await openPage(buildReplayPage(shortBattle, '--offline'));
  const getPosition = async () => [new URL(page.url()).hash, await page.inputValue('#turn'), await page.innerText('#spoken')];
  await page.keyboard.type('t1\n');
  await page.keyboard.press('ArrowLeft');
  const firstPosition = await getPosition();
  assert.deepEqual(firstPosition.slice(0, 2), ['#turn=1&step=1', '1']);
  await page.keyboard.type('t3\n');
  const secondPosition = await getPosition();
  await page.reload();
  assert.deepEqual(await getPosition(), secondPosition);
  await page.goBack();
  await page.waitForSelector('#now:text("Turn 1")');
  assert.deepEqual(await getPosition(), firstPosition);
  await page.goForward();
  await page.waitForSelector('#now:text("Turn 3")');
  assert.deepEqual(await getPosition(), secondPosition);
});

test("the field marks a move's user and targets, and the winners", async () => {
  const { page } = await openPage(buildReplayPage(createCrowdedBattle('multi'), '--offline'));
  assert.deepEqual(await getTexts(page, 'h1, .side h2'), ['Fern & Laurel vs. Moss & Sorrel', 'Sorrel', 'Moss', 'Fern', 'Laurel']);
  await page.keyboard.type('t1\n');
  assert.deepEqual(await getTexts(page, '.role'), ['Uses Dragon Dance', '', '', '']);
  await page.click('#turn-forward');
  await page.click('#forward');
  assert.deepEqual(await getTexts(page, '.role'), ['Target', 'Target', 'Uses Heat Wave', 'Target']);
  assert.equal(await page.locator('#result, .outcome').filter({ visible: true }).count(), 0);
  await page.keyboard.press('End');
  assert.deepEqual(await getTexts(page, '.outcome, #result'), ['', '', 'Fern and Laurel win', 'Winner', 'Winner']);
});

test('an offline page requests nothing', async () => {
  const { page, requests, errors } = await openPage(buildReplayPage(shortBattle, '--offline'));
  await page.keyboard.press('End');
  assert.deepEqual([requests, errors], [[], []]);
});

test("the page's own viewer takes over when Showdown's player cannot load, or loads only in part", async () => {
  const path = buildReplayPage(shortBattle);
  const partial = 'var Replays = { battle: null };';
  for (const responses of /** @type {Record<string, string>[]} */ ([{}, { [LOADER_URL]: partial }])) {
    const { page, requests } = await openPage(path, responses);
    await page.keyboard.press('End');
    assert.deepEqual(requests, [getLoaderUrl()]);
    assert.deepEqual([await page.isVisible('#viewer'), await page.isVisible('#change-player')], [true, false]);
    assert.deepEqual(await getHpPercentages(page), ['62.62%', '0.00%']);
  }
});

test("Showdown's player gets the log and the page when it loads", async () => {
  const mockPlayer = `var Replays = {};
    window.onload = () => {
      const log = document.querySelector('script.battle-log-data').text.replaceAll('\\\\/', '/');
      document.querySelector('.wrapper .battle').textContent = log;
      Replays.battle = { pause() {} };
    };`;
  const { page } = await openPage(buildReplayPage(shortBattle), { [LOADER_URL]: mockPlayer });
  await page.waitForSelector('#viewer', { state: 'hidden' });
  assert.match(await page.innerText('.battle'), /\|-damage\|p1a: Pip\|253\/404/);
  await page.click('#change-player');
  assert.deepEqual([await page.isVisible('#viewer'), await page.isVisible('.battle')], [true, false]);
});

for (const flags of [[], ['--offline']]) {
  test(`markup stays text ${flags}`, async () => {
    const { page, requests, errors } = await openPage(buildReplayPage(markupBattle, ...flags));
    await page.keyboard.press('End');
    await page.click('text=The whole battle in words');
    assert.deepEqual(await getTexts(page, '.side.near .card h3'), [MARKUP.join('')]);
    const narration = (await getTexts(page, '#recent')).join('');
    for (const text of MARKUP) assert.ok(narration.includes(`“${text}”`), text);
    assert.equal(await page.locator('img, [onerror], [onload], [onfocus], a:not([href^="https://"])').count(), 0);
    assert.equal(await page.locator('script').count(), flags.length ? 3 : 5);
    assert.match((await getTexts(page, 'script.battle-log-data')).join(''), /\|upkeep\n$/);
    assert.equal(await page.evaluate(() => 'ran' in window), false);
    assert.deepEqual([requests, errors], [flags.length ? [] : [getLoaderUrl()], []]);
  });
}

test('nothing is wider than a phone, however long the names', async () => {
  const { page } = await openPage(buildReplayPage(markupBattle, '--offline'), {}, { viewport: { width: 340, height: 700 } });
  await page.keyboard.press('End');
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 340);
});

test('the page of a long battle grows in proportion, and the cost of a step is constant', async (t) => {
  const [hundred, thousand] = [100, 1000].map((turns) => buildReplayPage(createLongBattle(turns), '--offline'));
  const [emptySize, smallSize, largeSize] = [buildReplayPage(createLongBattle(0), '--offline'), hundred, thousand].map((path) => statSync(path).size);
  assert.ok(largeSize - emptySize < 11 * (smallSize - emptySize), `${emptySize}, ${smallSize} and ${largeSize} bytes`);

  const { page } = await openPage(thousand);
  const elementCounts = [];
  for (const turn of [50, 1000]) {
    await page.keyboard.type(`t${turn}\n`);
    assert.equal(await page.innerText('#now'), `Turn ${turn}`);
    elementCounts.push(await page.locator('#viewer *').count());
  }
  assert.equal(elementCounts[0], elementCounts[1]);
  const milliseconds = await page.evaluate(() => {
    const start = performance.now();
    for (let steps = 0; steps < 100; steps += 1) document.getElementById('back')?.click();
    return (performance.now() - start) / 100;
  });
  t.diagnostic(`${largeSize} bytes, ${milliseconds.toFixed(1)} ms a step`);
  assert.ok(milliseconds < 100, `${milliseconds} ms a step`);
});

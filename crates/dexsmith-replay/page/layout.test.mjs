// At each window size, the field, the newest narration and the controls must be in view together at every step.
import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { createCrowdedBattle } from './battles.mjs';
import { launchBrowser } from './browser.mjs';

const VIEWPORTS = [[360, 640], [390, 664], [640, 400], [1280, 800]];
const GAME_TYPES = /** @type {const} */ (['singles', 'doubles', 'triples', 'freeforall']);
const { buildReplayPage, openPage, closeBrowser } = await launchBrowser();
after(closeBrowser);

/**
 * Runs in the page. Steps through the battle, and returns the number of steps and a description of each fault.
 * @returns {{ stepCount: number, faults: string[] }}
 */
function inspectEveryStep() {
  const MIN_FONT_SIZE = 12;
  const findElement = (/** @type {string} */ selector) => /** @type {HTMLElement} */ (document.querySelector(selector));
  /** A point that is clipped, covered or outside the window hits another element. */
  const isUncovered = (/** @type {Element} */ element, /** @type {number} */ y) => {
    const { left, width } = element.getBoundingClientRect();
    return element.contains(document.elementFromPoint(left + width / 2, y));
  };
  const hasText = (/** @type {Element} */ element) => [...element.childNodes].some((node) => node instanceof Text && node.data.trim());
  const faults = [];
  let stepCount = 0;
  for (let isLastStep = false; !isLastStep; stepCount++) {
    const newestStep = findElement('#recent > :last-child');
    const fitsPanel = newestStep.offsetHeight < findElement('#recent').clientHeight - 32;
    for (const element of [newestStep, ...document.querySelectorAll('.side h2, .card h3, .figures, #now, #play, #turn')]) {
      const { top, bottom } = element.getBoundingClientRect();
      const isInView = isUncovered(element, top + 9) && ((element === newestStep && !fitsPanel) || isUncovered(element, bottom - 2));
      if (!isInView) faults.push(`step ${stepCount}: ${element.textContent.slice(0, 30)} is not in view`);
    }
    if (findElement('.arena').scrollHeight > findElement('.arena').clientHeight) faults.push(`step ${stepCount}: the field scrolls`);
    if (document.documentElement.scrollWidth > innerWidth) faults.push(`step ${stepCount}: the page is too wide`);
    for (const element of document.querySelectorAll('.dx *')) {
      const isTooSmall = hasText(element) && parseFloat(getComputedStyle(element).fontSize) < MIN_FONT_SIZE;
      if (isTooSmall) faults.push(`step ${stepCount}: ${element.textContent} is under ${MIN_FONT_SIZE} px`);
    }
    isLastStep = findElement('#forward').ariaDisabled === 'true';
    findElement('#forward').click();
  }
  return { stepCount, faults };
}

for (const gameType of GAME_TYPES) {
  test(`${gameType} fits each window at every step`, async () => {
    const { page, errors } = await openPage(buildReplayPage(createCrowdedBattle(gameType), '--offline'));
    for (const [width, height] of VIEWPORTS) {
      await page.setViewportSize({ width, height });
      await page.keyboard.press('Home');
      await page.reload();
      const { stepCount, faults } = await page.evaluate(inspectEveryStep);
      assert.deepEqual(faults, [], `${width}×${height}`);
      assert.ok(stepCount > 10, `${stepCount} steps`);
    }
    assert.deepEqual(errors, []);
  });
}

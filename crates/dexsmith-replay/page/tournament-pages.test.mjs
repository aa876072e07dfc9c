// Checks the pages of `count-usage`, `export-team --sheet` and `validate-team --report-dir`.
import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { MARKUP } from './battles.mjs';
import { DEXSMITH, launchBrowser } from './browser.mjs';

const PHONE = { viewport: { width: 360, height: 740 } };
const browser = await launchBrowser();
const directory = mkdtempSync(join(tmpdir(), 'dexsmith-tournament-'));
after(async () => {
  await browser.closeBrowser();
  rmSync(directory, { recursive: true });
});

const teams = execFileSync(DEXSMITH, ['generate-team', 'gen9ou', '1,2,3,4', '--count', '2'], { encoding: 'utf8' }).trim().split('\n');
const playerName = MARKUP.join('');
const input = teams.map((team) => `${JSON.stringify({ player: playerName, team })}\n`).join('');
const PAGES = {
  'usage.html': ['count-usage', '-o', 'usage.html'],
  'sheets.html': ['export-team', '--sheet', '--closed', '--format', 'gen9ou', '-o', 'sheets.html'],
  'index.html': ['validate-team', 'gen9uu', '--report-dir', '.'],
};

for (const [fileName, commandArguments] of Object.entries(PAGES)) {
  test(`${fileName} fits a phone, is offline, keeps names as text, and prints`, async () => {
    spawnSync(DEXSMITH, [...commandArguments, '--name-field', 'player'], { cwd: directory, input });
    const { page, requests, errors } = await browser.openPage(join(directory, fileName), {}, PHONE);
    if (fileName === 'usage.html') await page.locator('summary').first().click();
    else assert.ok((await page.locator('main').innerText()).includes(playerName));
    assert.equal(await page.evaluate('document.documentElement.scrollWidth'), PHONE.viewport.width);
    assert.equal(await page.locator('script, img, svg').count(), 0);
    assert.deepEqual([...requests, ...errors], []);
    const pageCount = (await page.pdf()).toString('latin1').match(/\/Type \/Page\b/g)?.length ?? 0;
    assert.ok(fileName === 'sheets.html' ? pageCount === teams.length : pageCount > 0, `${pageCount} pages`);
  });
}

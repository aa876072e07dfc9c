// Builds pages with the `dexsmith` binary and opens them in a Chromium that has no network.
import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { chromium } from 'playwright-core';

export const DEXSMITH = process.env.DEXSMITH ?? fileURLToPath(new URL('../../../target/debug/dexsmith', import.meta.url));

function findChromium() {
  const onPath = (process.env.PATH ?? '').split(delimiter).map((directory) => join(directory, 'chromium'));
  const executablePath = process.env.CHROMIUM ?? onPath.find((path) => existsSync(path));
  if (!executablePath) throw new Error('Put chromium on PATH, or its full path in CHROMIUM.');
  return executablePath;
}

export async function launchBrowser() {
  const browser = await chromium.launch({
    executablePath: findChromium(),
    args: ['--disable-gpu', '--disable-quic', '--host-resolver-rules=MAP * ~NOTFOUND'],
  });
  const directory = mkdtempSync(join(tmpdir(), 'dexsmith-page-'));
  let pageCount = 0;
  return {
    /** @type {(script: object, ...flags: string[]) => string} The path of the page. */
    buildReplayPage(script, ...flags) {
      const [source, page] = ['json', 'html'].map((extension) => join(directory, `${pageCount}.${extension}`));
      pageCount += 1;
      writeFileSync(source, JSON.stringify(script));
      execFileSync(DEXSMITH, ['build-replay', source, '-o', page, ...flags], { stdio: 'pipe' });
      return page;
    },

    /** @type {(baseCheckout: string, edit: (checkout: string) => void) => string} The page of changes to a copy of a checkout. */
    buildChangesPage(baseCheckout, edit) {
      const [copy, page] = [`${pageCount}`, `${pageCount}.html`].map((name) => join(directory, name));
      pageCount += 1;
      cpSync(baseCheckout, copy, { recursive: true });
      edit(copy);
      execFileSync(DEXSMITH, ['diff-species', baseCheckout, copy, '-o', page], { stdio: 'pipe' });
      return page;
    },

    /** @type {(checkout: string, baseCheckout: string) => string} The path of the site's index. */
    buildSite(checkout, baseCheckout) {
      execFileSync(DEXSMITH, ['document-hack', checkout, '--base', baseCheckout, '--out-dir', directory], { stdio: 'pipe' });
      return join(directory, 'index.html');
    },

    /**
     * Records every request, and aborts it unless `responses` has a body for its URL without the query.
     * @param {string} path
     * @param {Record<string, string>} responses
     * @param {import('playwright-core').BrowserContextOptions} options
     */
    async openPage(path, responses = {}, options = {}) {
      const page = await browser.newPage(options);
      const pageUrl = pathToFileURL(path).href;
      const [requests, errors] = /** @type {string[][]} */ ([[], []]);
      page.setDefaultTimeout(20_000);
      page.on('pageerror', (error) => errors.push(error.message));
      // A request that the page's own policy blocks shows only here.
      page.on('console', (message) => message.text().includes('Content Security Policy') && errors.push(message.text()));
      await page.route('**/*', (route) => {
        const url = route.request().url();
        if (url === pageUrl) return route.continue();
        requests.push(url);
        const body = responses[url.split('?')[0]];
        return body === undefined ? route.abort() : route.fulfill({ body });
      });
      await page.goto(pageUrl);
      return { page, requests, errors };
    },

    async closeBrowser() {
      await browser.close();
      rmSync(directory, { recursive: true });
    },
  };
}

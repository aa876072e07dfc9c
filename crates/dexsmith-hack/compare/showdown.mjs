// Runs the dexsmith binary, and installs its exported mods in a copy of the pokemon-showdown package.
import { spawnSync } from 'node:child_process';
import { cpSync, symlinkSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { readJson } from './checkout.mjs';

/**
 * @typedef {typeof import('pokemon-showdown/dist/sim/index.js')} Showdown
 * @typedef {{ baseFormat: string, exportedFormat: string }} FormatPair A Showdown format, and the exported one with its rules.
 */

export const loadModule = createRequire(import.meta.url);

/**
 * @param {string[]} commandArguments
 * @param {string} input
 */
export function runDexsmith(commandArguments, input = '') {
  const result = spawnSync(process.env.DEXSMITH ?? 'dexsmith', commandArguments, { input, encoding: 'utf8', maxBuffer: 2 ** 30 });
  if (result.status !== 0 && !result.stdout) throw new Error(`dexsmith ${commandArguments.join(' ')}: ${result.error ?? result.stderr}`);
  return { outputLines: result.stdout.split('\n').filter(Boolean), diagnostics: result.stderr };
}

/**
 * Copies Showdown to `showdownDirectory`. Exports each checkout there for every supported format, as the mod's README describes.
 * @param {string} showdownDirectory
 * @param {Record<string, string>} checkoutDirectories By hack name.
 * @returns {Record<string, FormatPair[]>} By hack name.
 */
export function installMods(showdownDirectory, checkoutDirectories) {
  const packageDirectory = dirname(loadModule.resolve('pokemon-showdown/package.json'));
  cpSync(join(packageDirectory, 'dist'), join(showdownDirectory, 'dist'), { recursive: true, filter: path => !/\.(map|ts)$/.test(path) });
  writeFileSync(join(showdownDirectory, 'package.json'), '{"main": "dist/sim/index.js"}');
  symlinkSync(dirname(packageDirectory), join(showdownDirectory, 'node_modules'));
  const playerTeamFormats = /** @type {Showdown} */ (loadModule('pokemon-showdown')).Dex.formats.all().filter(format => !format.team);
  const formatEntries = [];
  /** @type {Record<string, FormatPair[]>} */
  const pairsByHack = {};
  for (const [hackName, checkoutDirectory] of Object.entries(checkoutDirectories)) {
    pairsByHack[hackName] = [];
    for (const game of ['gen4', 'gen4pt']) {
      const baseFormats = playerTeamFormats.filter(format => format.mod === game).map(format => format.id);
      const modDirectory = join(showdownDirectory, 'dist/data/mods', game + hackName);
      runDexsmith(['export-mod', checkoutDirectory, '--out-dir', modDirectory, '--format', baseFormats.join()]);
      const [sectionEntry, ...exportedEntries] = readJson(join(modDirectory, 'formats.json')).Formats;
      formatEntries.push(sectionEntry, ...exportedEntries);
      pairsByHack[hackName].push(...baseFormats.map((baseFormat, index) => ({ baseFormat, exportedFormat: exportedEntries[index].name })));
    }
  }
  writeFileSync(join(showdownDirectory, 'dist/config/custom-formats.json'), JSON.stringify({ Formats: formatEntries }));
  return pairsByHack;
}

/** @type {(pairs: FormatPair[], baseFormat: string) => string} */
export function getExportedFormat(pairs, baseFormat) {
  const pair = pairs.find(candidate => candidate.baseFormat === baseFormat);
  if (!pair) throw new Error(`no exported format has the base ${baseFormat}`);
  return pair.exportedFormat;
}

// Fingerprints all the code of every module that Showdown's validator and team generators load.
import { hash } from 'node:crypto';
import { readFileSync } from 'node:fs';

/** @import { Showdown } from './showdown.mjs' */

const GENERATOR_MODULE = /^dist\/data\/random-battles\//;
/** Modules whose exported tables are imported as data. */
const TABLE_MODULE = /^dist\/(?:config|data(?!\/random-battles))\//;
const TABLE_DECLARATION = /^const (\w+) = [[{]\n[^]*?^[\]}];$/gm;

/**
 * Adds the source of each function that is reachable from `value` to `functionSources`.
 * @param {object} value
 * @param {Set<string>} functionSources
 * @param {Set<object>} visitedObjects
 */
function collectFunctionSources(value, functionSources, visitedObjects) {
  visitedObjects.add(value);
  for (const [key, member] of Object.entries(value)) {
    if (typeof member === 'function') functionSources.add(`${key}: ${member}`);
    // A list of names, such as the sources of a move, contains no function.
    else if (typeof member === 'object' && member && typeof member[0] !== 'string' && !visitedObjects.has(member)) {
      collectFunctionSources(member, functionSources, visitedObjects);
    }
  }
}

/**
 * Returns the source of a module with its exported tables reduced to their functions, so that a change to a tier or to
 * a ban list is not a change of logic.
 * @param {string} source
 * @param {object} moduleExports
 * @returns {string}
 */
function removeTableData(source, moduleExports) {
  /** @type {Set<string>} */
  const functionSources = new Set();
  collectFunctionSources(moduleExports, functionSources, new Set());
  const remainder = source.replace(TABLE_DECLARATION, (declaration, name) => (name in moduleExports ? '' : declaration));
  return [remainder, ...[...functionSources].sort()].join('\n');
}

/**
 * Call this after extraction, which loads every game and generator.
 * @param {Showdown} showdown
 * @returns {{ validatorModules: string, generatorModules: string }} `generatorModules` also covers the validator's modules.
 */
export function computeModuleFingerprints({ load }) {
  const root = load.resolve('./package.json').slice(0, -'package.json'.length);
  /** @type {string[]} */
  const validatorHashes = [];
  /** @type {string[]} */
  const generatorHashes = [];
  for (const [path, loadedModule] of Object.entries(load.cache)) {
    if (!loadedModule || path.endsWith('.json')) continue;
    // A dependency, such as the cipher behind `PRNG`, may be installed inside or outside Showdown's directory.
    const relativePath = path.replace(root, '').replaceAll('\\', '/').replace(/^.*node_modules\//, '');
    const source = readFileSync(path, 'utf8');
    const logic = TABLE_MODULE.test(relativePath) ? removeTableData(source, loadedModule.exports) : source;
    (GENERATOR_MODULE.test(relativePath) ? generatorHashes : validatorHashes).push(hash('sha256', `${relativePath}\n${logic}`));
  }
  /** @type {(hashes: string[]) => string} */
  const combineHashes = hashes => hash('sha256', hashes.toSorted().join()).slice(0, 16);
  return { validatorModules: combineHashes(validatorHashes), generatorModules: combineHashes([...validatorHashes, ...generatorHashes]) };
}

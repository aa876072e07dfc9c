// A seeded pseudorandom number generator that is independent of Showdown's, so that test cases are reproducible.

/**
 * @typedef {object} Random
 * @property {(count: number) => number} sampleIndex Returns an integer from 0 to `count - 1`.
 * @property {(probability: number) => boolean} sampleBool
 * @property {<T>(elements: readonly T[]) => T} chooseElement
 */

/**
 * Creates a SplitMix32 generator whose state is the FNV-1a hash of `seed`.
 * @param {string} seed
 * @returns {Random}
 */
export function createRandom(seed) {
  let state = [...seed].reduce((hash, character) => Math.imul(hash ^ character.charCodeAt(0), 16777619), 2166136261);
  /** @type {() => number} */
  const sampleFraction = () => {
    state = (state + 0x9e3779b9) | 0;
    let bits = Math.imul(state ^ (state >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
  };
  /** @type {Random['sampleIndex']} */
  const sampleIndex = count => Math.floor(sampleFraction() * count);
  return {
    sampleIndex,
    sampleBool: probability => sampleFraction() < probability,
    chooseElement: elements => elements[sampleIndex(elements.length)],
  };
}

/**
 * Returns a seed in one of the notations that Showdown accepts.
 * @param {Random} random
 * @returns {string}
 */
export function generateShowdownSeed({ sampleIndex, chooseElement }) {
  /** @type {(wordCount: number) => number[]} */
  const sampleWords = wordCount => Array.from({ length: wordCount }, () => sampleIndex(65536));
  /** @type {(wordCount: number) => string} */
  const sampleHex = wordCount => sampleWords(wordCount).map(word => word.toString(16).padStart(4, '0')).join('');
  return chooseElement([sampleWords(4).join(','), sampleWords(4).join(','), `gen5,${sampleHex(4)}`, `sodium,${sampleHex(8)}`]);
}

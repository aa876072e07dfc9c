import { hash } from 'node:crypto';

export const COMMENT_PATTERN = /\/\*[^]*?\*\/|^\s*\/\/.*$/gm;

/**
 * Returns a hash of `source` that ignores whitespace and comments.
 * @param {string} source
 * @returns {string}
 */
export const computeFingerprint = source => hash('sha256', source.replace(COMMENT_PATTERN, '').replace(/\s/g, '')).slice(0, 8);

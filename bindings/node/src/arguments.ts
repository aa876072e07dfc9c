// Checks arguments before they are copied to the addon.
import { types } from 'node:util';
import { createError, createLimitError } from './errors';

/** Bounds the memory that serializing an object needs. The addon then applies the limit for the kind of document. */
const MAX_JSON_BYTES = 64 << 20;
/** Deeper than the addon's parser accepts. */
const MAX_JSON_DEPTH = 100;
/** The addon copies a string to UTF-8, at up to three bytes for each code unit. */
const MAX_TEXT_LENGTH = 1 << 28;
const MAX_STRING_ARRAY_LENGTH = 1 << 20;

/** The options of every function, so that one object can be passed to several of them. */
const OPTION_KEYS = new Set([
  'data', 'formats', 'hack', 'onWarning', 'jobs', 'lines', 'backup', 'sheet', 'seed', 'to', 'offline', 'turn', 'outDir',
  'hideStats', 'removeNicknames', 'useStatPoints', 'skipSets', 'ids', 'pretty', 'checkout', 'baseFormats',
  'complete', 'index', 'rejected',
  'teamField', 'nameField', 'keepFields', 'reportDir', 'format', 'closed', 'by', 'unique',
  'depfile', 'tutors', 'regional', 'speciesList', 'language', 'strict',
  'check', 'base', 'title', 'names',
  // Showdown compatibility: its server passes `PlayerOptions` to `generate` and `user` to `validateTeam`. They have no effect there.
  'name', 'avatar', 'rating', 'team', 'user',
]);

/**
 * Rejects a misspelled option, which would otherwise have no effect.
 * @internal
 */
export function checkOptions(options: object): void {
  // `Array.prototype.map` passes an index as the second argument.
  if (typeof options === 'number') return;
  if (typeof options !== 'object' || Array.isArray(options) || ArrayBuffer.isView(options)) throw new TypeError('`options` must be an object');
  for (const key in options) {
    if (!OPTION_KEYS.has(key)) throw createError('DEXSMITH_USAGE', `there is no option called \`${key}\``);
  }
}

/**
 * The addon accepts an absent or undefined option, but not null.
 * @internal
 */
export function omitNullOptions<Options extends object>(options: Options | null | undefined): Partial<Options> {
  const result: Partial<Options> = {};
  for (const key in options) result[key as keyof Options] = options[key as keyof Options] ?? undefined;
  return result;
}

/**
 * The length is checked first, since a sparse array can have billions of elements and use no memory.
 * @internal
 */
export function checkStringArray(parameter: string, values: readonly string[], maxLength: number): readonly string[] {
  if (!Array.isArray(values)) throw new TypeError(`\`${parameter}\` must be an array of strings`);
  if (values.length > maxLength) {
    throw createError('DEXSMITH_USAGE', `\`${parameter}\` has ${values.length} elements; the limit is ${maxLength}`);
  }
  const invalidIndex = values.findIndex(value => typeof value !== 'string');
  if (invalidIndex >= 0) throw new TypeError(`\`${parameter}[${invalidIndex}]\` must be a string`);
  const totalLength = values.reduce((length, value) => length + value.length, 0);
  if (totalLength > MAX_STRING_ARRAY_LENGTH) {
    throw createError('DEXSMITH_USAGE', `\`${parameter}\` has ${totalLength} characters; the limit is ${MAX_STRING_ARRAY_LENGTH}`);
  }
  return values;
}

/** @internal */
export function checkBatchText<Text extends string | Uint8Array>(text: Text): Text {
  if (typeof text !== 'string' && !types.isUint8Array(text)) throw new TypeError('`text` must be a string or a Buffer');
  if (typeof text === 'string' && text.length > MAX_TEXT_LENGTH) {
    throw createError('DEXSMITH_USAGE', `\`text\` has ${text.length} characters; the limit for a string is ${MAX_TEXT_LENGTH}`);
  }
  return text;
}

/** Subtracts the approximate JSON size of `value` from `byteBudget`, and stops as soon as the result is negative. */
function subtractJsonSize(value: unknown, byteBudget: number, depth: number, indentWidth: number): number {
  byteBudget -= 2 + depth * indentWidth;
  if (typeof value === 'string') return byteBudget - value.length;
  if (typeof value !== 'object' || value === null) return byteBudget;
  if (depth > MAX_JSON_DEPTH) return -1;
  if (ArrayBuffer.isView(value)) return byteBudget - 16 * value.byteLength;
  if (Array.isArray(value)) {
    if (value.length > byteBudget) return -1;
    for (let index = 0; index < value.length && byteBudget >= 0; index++) byteBudget = subtractJsonSize(value[index], byteBudget, depth + 1, indentWidth);
    return byteBudget;
  }
  for (const key in value) {
    byteBudget = subtractJsonSize(value[key as keyof object], byteBudget - key.length, depth + 1, indentWidth);
    if (byteBudget < 0) break;
  }
  return byteBudget;
}

/**
 * `JSON.stringify` with a size limit: sparse arrays and shared references can expand to gigabytes.
 * @internal
 */
export function serializeJson(parameter: string, value: object, indentWidth = 0): string {
  if (subtractJsonSize(value, MAX_JSON_BYTES, 0, indentWidth) >= 0) return JSON.stringify(value, null, indentWidth);
  throw createLimitError(`\`${parameter}\` is circular, deeper than ${MAX_JSON_DEPTH} levels, or larger than ${MAX_JSON_BYTES >> 20} MiB as JSON`);
}

// Converts a format argument, which may be one of Showdown's `Format` objects.
import { checkStringArray, serializeJson } from './arguments';
import { createError } from './errors';

/** The fields of Showdown's `Format` that affect validation and generation. It needs `id` or `name`. */
export interface FormatObject {
  readonly id?: string;
  readonly name?: string;
  readonly effectType?: string;
  readonly mod?: string;
  readonly gameType?: string;
  readonly team?: string;
  readonly debug?: boolean;
  /** With `ruleset`, the four lists replace those of the format `id`. Without it, they are added to that format. */
  readonly ruleset?: readonly string[];
  readonly banlist?: readonly string[];
  readonly restricted?: readonly string[];
  readonly unbanlist?: readonly string[];
  readonly customRules?: readonly string[] | null;
}

/** A format's ID, name or alias, optionally with `@@@` rules; or an object such as Showdown's `Format`. */
export type FormatInput = string | FormatObject;

/**
 * A format's name, or the JSON of a format definition.
 * @internal
 */
export type EncodedFormat = string | [definitionJson: string];

const MAX_RULE_COUNT = 5000;
const VALIDATION_HOOKS = ['validateTeam', 'validateSet', 'checkCanLearn', 'onChangeSet', 'onValidateSet', 'onValidateTeam', 'getEvoFamily'];
const LIST_LITERAL = /(?<=const \w+ = )\[(?:\s*"[^"]*",?)+\s*\]/g;
const TABLE_LITERAL = /(?<=const \w+ = )\{(?:\s*\w+: (?:"\w+"|\{[\w\s:,"]+\}),?)+\s*\}/;
const COMMENT = /\/\*[^]*?\*\/|^\s*\/\/.*$/gm;

/** The name of each frozen object that `Dex.formats` returned. A name is faster to resolve than four rule lists. */
const registeredNames = new WeakMap<FormatObject, string>();

/** @internal */
export function registerFormatName(format: FormatObject, name: string): void {
  registeredNames.set(format, name);
}

function getRuleList(format: FormatObject, key: 'ruleset' | 'banlist' | 'restricted' | 'unbanlist' | 'customRules'): readonly string[] {
  return checkStringArray(`format.${key}`, format[key] ?? [], MAX_RULE_COUNT);
}

/**
 * Identifies the object's validation hooks, so that the addon can reject any that it does not reproduce. The result must
 * equal the `logic` field of the extracted game data, where list and table literals are data and not logic.
 */
function computeHookFingerprint(format: object): string | undefined {
  const source = VALIDATION_HOOKS.map(hook => Reflect.get(format, hook) ?? '').join('');
  if (!source) return undefined;
  const normalizedSource = source.replace(LIST_LITERAL, '[]').replace(TABLE_LITERAL, '{}').replace(COMMENT, '').replace(/\s/g, '');
  return process.getBuiltinModule('node:crypto').hash('sha256', normalizedSource).slice(0, 8);
}

/** @internal */
export function encodeFormat(format: FormatInput): EncodedFormat {
  if (typeof format === 'string') return format;
  const registeredName = registeredNames.get(format);
  if (registeredName !== undefined) return registeredName;
  const name = format?.id ?? format?.name;
  if (typeof name !== 'string') throw new TypeError('`format` must be a string, or an object with an `id` or a `name`');
  // Showdown compatibility: `Dex.formats.get` returns an object with empty lists for an unknown name, which `TeamValidator` rejects.
  if (format.effectType !== undefined && format.effectType !== 'Format') {
    throw createError('DEXSMITH_FORMAT', `\`${name}\` is not a format: its \`effectType\` is \`${format.effectType}\``);
  }
  return [serializeJson('format', {
    name,
    game: format.mod,
    gameType: format.gameType,
    generator: 'team' in format ? (format.team ?? '') : undefined,
    debug: format.debug,
    ruleset: format.ruleset && getRuleList(format, 'ruleset'),
    banlist: getRuleList(format, 'banlist'),
    restricted: getRuleList(format, 'restricted'),
    unbanlist: getRuleList(format, 'unbanlist'),
    customRules: getRuleList(format, 'customRules'),
    logic: computeHookFingerprint(format),
  })];
}

// One table of Showdown's `Dex`, such as `Dex.species`.
import { DEFAULT_FIELDS, type DexRecord, type FormatRecord, type RecordTypes, type TableKind } from './dex-records';
import { registerFormatName } from './format';
import type { NativeGameTables } from './native';
import { toStatsTable } from './sets';
import { toID } from './to-id';

/** Bounds the cache, since a name has any number of spellings. */
const MAX_CACHED_NAME_COUNT = 20_000;
const MAX_CACHED_NAME_LENGTH = 100;

class BaseRecord {
  id = '';
  name = '';
  exists = true;
  effectType = '';
  num = 0;
  gen = 0;
  isNonstandard: string | null = null;

  toString(): string {
    return this.name;
  }
}

function freezeDeeply<Value>(value: Value): Value {
  if (typeof value !== 'object' || value === null || Object.isFrozen(value)) return value;
  for (const child of Object.values(value)) freezeDeeply(child);
  return Object.freeze(value);
}

/** The records of one kind in one game. Each is created once, and is frozen. */
export class DexTable<Kind extends TableKind> {
  readonly #tables: NativeGameTables;
  readonly #kind: Kind;
  readonly #recordsByName = new Map<string, RecordTypes[Kind]>();
  #allRecords: readonly RecordTypes[Kind][] | undefined;

  /** @internal */
  constructor(tables: NativeGameTables, kind: Kind) {
    this.#tables = tables;
    this.#kind = kind;
  }

  /** Finds a record by its name, ID or alias. For an unknown name, returns one whose `exists` is false. */
  get(name?: string | RecordTypes[Kind] | null): RecordTypes[Kind] {
    if (typeof name === 'string') return this.#recordsByName.get(name) ?? this.loadRecord(name);
    if (name) return name;
    return this.loadRecord('');
  }

  getByID(id: string): RecordTypes[Kind] {
    return this.get(id);
  }

  /** Returns every record, in Showdown's order. */
  all(): readonly RecordTypes[Kind][] {
    this.#allRecords ??= Object.freeze((JSON.parse(this.#tables.listRecords(this.#kind)) as DexRecord[]).map(fields => this.#internRecord(fields)));
    return this.#allRecords;
  }

  /** @internal */
  protected loadRecord(name: string): RecordTypes[Kind] {
    const json = this.#tables.findRecord(this.#kind, name);
    if (json === null) return this.#createPlaceholder(name);
    const record = this.#internRecord(JSON.parse(json));
    if (this.#recordsByName.size < MAX_CACHED_NAME_COUNT && name.length <= MAX_CACHED_NAME_LENGTH) this.#recordsByName.set(name, record);
    return record;
  }

  /** @internal */
  protected createRecord(fields: object): RecordTypes[Kind] {
    return Object.assign(new BaseRecord(), freezeDeeply(DEFAULT_FIELDS[this.#kind]), fields) as RecordTypes[Kind];
  }

  #createPlaceholder(name: string): RecordTypes[Kind] {
    const id = toID(name);
    if (this.#kind === 'formats') return this.createRecord({ id, name: name.trim(), exists: false, ruleset: [] });
    return this.createRecord({ id, name: id, exists: false, ...(this.#kind === 'species' && { baseSpecies: id }) });
  }

  #internRecord({ isNonstandard = null, ...fields }: DexRecord & { baseStats?: number[] }): RecordTypes[Kind] {
    const definedFields = Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== null));
    const stats = fields.baseStats && { baseStats: toStatsTable(fields.baseStats) };
    return this.#recordsByName.getOrInsertComputed(fields.name, () => this.finishRecord(this.createRecord({ ...definedFields, ...stats, isNonstandard })));
  }

  /** @internal */
  protected finishRecord(record: RecordTypes[Kind]): RecordTypes[Kind] {
    return freezeDeeply(record);
  }
}

/** The table of formats, whose names can have custom rules after `@@@`. */
export class FormatTable extends DexTable<'formats'> {
  /** @internal */
  protected override loadRecord(name: string): FormatRecord {
    const [baseName, customRules] = name.split('@@@', 2);
    const format = super.loadRecord(baseName);
    if (!customRules || !format.exists) return format;
    return this.finishRecord(this.createRecord({ ...format, customRules: customRules.split(',').map(rule => rule.trim()) }));
  }

  /** @internal */
  protected override finishRecord(format: FormatRecord): FormatRecord {
    registerFormatName(format, format.customRules ? `${format.id}@@@${format.customRules.join(',')}` : format.id);
    return super.finishRecord(format);
  }
}

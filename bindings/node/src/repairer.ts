// Repairs teams and lists legal values.
import { checkOptions } from './arguments';
import { decodeTeam } from './decode-team';
import { type FormatInput, encodeFormat } from './format';
import type { NativeRepairer } from './native';
import { type DataOptions, type Seed, formatSeed } from './options';
import type { Change, FixResponse, ListOptionsResponse, Problem, ProblemFix } from './responses';
import type { NameTables, PokemonSet, TeamInput } from './sets';
import { serializeTeam } from './encode-team';
import { getWarningHandler } from './warnings';
import { openWorkspace } from './workspace';

export interface FixOptions {
  /** Also fills in missing moves, abilities, items, natures, EVs and members. */
  complete?: boolean;
  /** Selects other values for what is filled in. The default is a constant. */
  seed?: Seed | null;
}

export interface Repair {
  /** Whether a legal team was found. */
  legal: boolean;
  /** The edited input. It is not normalized. */
  team: PokemonSet[] | null;
  changes: Change[];
  /** Why there is no legal team. */
  problems: Problem[];
}

export type OptionField = 'species' | 'item' | 'ability' | 'move' | 'nature' | 'tera-type';

export interface ListOptionsOptions {
  /** The 0-based index of the move to replace. Without it, a move is appended. */
  index?: number;
  /** Also lists each rejected value with its problem. */
  rejected?: boolean;
}

/** Repairs and completes teams for one format, and lists the legal values of a field. No method changes its team. */
export class TeamRepairer {
  readonly #repairer: NativeRepairer;
  readonly #nameTables: NameTables;
  readonly #options: DataOptions;

  /** Throws if the format is unknown or not supported. */
  constructor(format: FormatInput, options?: DataOptions) {
    const { native, nameTables } = openWorkspace(options);
    this.#repairer = native.createRepairer(encodeFormat(format), getWarningHandler(options));
    this.#nameTables = nameTables;
    this.#options = { ...options };
  }

  /** Returns a legal team that differs little from `team`, and each change with its reason. */
  fixTeam(team: TeamInput, options?: FixOptions): Repair {
    if (options) checkOptions(options);
    const [json, encodedTeam] = this.#repairer.fixTeam(serializeTeam(team), options?.complete ?? false, formatSeed(options?.seed));
    const { legal, changes, problems = [], warnings = [] }: FixResponse = JSON.parse(json);
    const onWarning = this.#getWarningHandler(team);
    for (const warning of warnings) onWarning(warning);
    return { legal, team: encodedTeam === null ? null : decodeTeam(encodedTeam, this.#nameTables), changes, problems };
  }

  /** Returns each problem of `team` with an edit that resolves it. */
  suggestFixes(team: TeamInput): ProblemFix[] {
    return JSON.parse(this.#repairer.suggestFixes(serializeTeam(team)));
  }

  /** Lists the values of `field` in the set at `slot` that add no problem to `team`. */
  listOptions(team: TeamInput, slot: number, field: OptionField, options?: ListOptionsOptions): ListOptionsResponse {
    if (options) checkOptions(options);
    const teamText = Array.isArray(team) && team.length === 0 ? '' : serializeTeam(team);
    return JSON.parse(this.#repairer.listOptions(teamText, [slot, field, options?.index], options?.rejected ?? false, this.#getWarningHandler(team)));
  }

  #getWarningHandler(team: TeamInput): ReturnType<typeof getWarningHandler> {
    return getWarningHandler(this.#options, typeof team === 'string' ? 'text' : 'sets');
  }
}

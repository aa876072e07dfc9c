// The result of `Teams.getGenerator`.
import { decodeTeam } from './decode-team';
import { type FormatInput, encodeFormat } from './format';
import type { NativeTeamGenerator } from './native';
import { type DataOptions, type Seed, formatSeed } from './options';
import type { NameTables, PokemonSet } from './sets';
import { getWarningHandler } from './warnings';
import { openWorkspace } from './workspace';

/** Generates successive teams from one seed. */
export class TeamGenerator {
  readonly #generator: NativeTeamGenerator;
  readonly #nameTables: NameTables;

  /** @internal */
  constructor(format: FormatInput, seed?: Seed | null, options?: DataOptions) {
    const { native, nameTables } = openWorkspace(options);
    this.#generator = native.createTeamGenerator(encodeFormat(format), formatSeed(seed), getWarningHandler(options));
    this.#nameTables = nameTables;
  }

  /** Returns the next team. The teams of one generator suit one battle: for example, they share a Battle Factory tier. */
  getTeam(): PokemonSet[] {
    return decodeTeam(this.#generator.generateNextTeam(), this.#nameTables);
  }

  /** Restarts the random number generator. The default is a new random seed. */
  setSeed(seed?: Seed | null): void {
    this.#generator.setSeed(formatSeed(seed));
  }
}

// Declares the addon, which native/lib.rs implements.
import type { TableKind } from './dex-records';
import type { EncodedTeam, TeamText } from './encode-team';
import type { EncodedFormat } from './format';
import type { NameTables } from './sets';
import type { ListElement } from './team-lists';
import type { WarningHandler } from './warnings';

/** The input of `decodeTeam`. */
type CodeUnits = string;
/** A serialized response. `responses.ts` declares its type. */
type Json = string;
type Optional<T> = T | undefined;
type BatchText = string | Uint8Array;

/** @internal */
export interface NativeWorkspace {
  getId(): number;
  listNames(): NameTables;
  getDataVersion(): string;
  listFormats(onWarning: WarningHandler): Json;
  listRules(format: EncodedFormat, onWarning: WarningHandler): Json;
  parseTeam(text: string, isPacked: boolean, onWarning: WarningHandler): CodeUnits | null;
  parseTeams(text: string): [teams: [team: CodeUnits, name: string, folder: string, format: string][], warnings: Json];
  formatTeam(team: EncodedTeam, isPacked: boolean, onWarning: WarningHandler): string;
  convertTeams(text: BatchText, to: string, options: object, batchOptions: object, onWarning: WarningHandler): BatchText;
  generateTeam(format: EncodedFormat, seed: Optional<string>, onWarning: WarningHandler): CodeUnits;
  convertTeamList(teams: ListElement[], to: string, options: object, jobs: Optional<number>): Json;
  generateTeamList(format: EncodedFormat, options: object, onWarning: WarningHandler): string[];
  createTeamGenerator(format: EncodedFormat, seed: Optional<string>, onWarning: WarningHandler): NativeTeamGenerator;
  createGameTables(gameName: string): NativeGameTables;
  generateTeams(format: EncodedFormat, options: object, onWarning: WarningHandler): string;
  createValidator(format: EncodedFormat, isSheet: boolean, onWarning: WarningHandler): NativeValidator;
  createRepairer(format: EncodedFormat, onWarning: WarningHandler): NativeRepairer;
  listLegalFormats(team: TeamText, isSheet: boolean, onWarning: WarningHandler): string[];
  explainMoves(format: EncodedFormat, species: string, moves: readonly string[], onWarning: WarningHandler): Json;
  createDexView(format: Optional<EncodedFormat>, onWarning: WarningHandler): NativeDexView;
  buildReplay(script: string, to: Optional<string>, offline: boolean, turn: Optional<number>): [text: string, warnings: Json];
  runBulkCommand(input: BatchText | readonly string[], request: Json, jobs: Optional<number>, onWarning: WarningHandler): [text: string, response: Json];
  importReplay(replay: string): [text: string, warnings: Json];
  diffSpecies(oldCheckout: string, newCheckout: string, to: string, jobs: Optional<number>): Json;
  exportSpecies(checkout: string, outputDirectory: string, jobs: Optional<number>): Json;
  importFiles(kind: string, checkout: string, inputs: readonly string[], isDryRun: boolean, jobs: Optional<number>): Json;
  checkHack(checkout: string, base: Optional<string>, jobs: Optional<number>): Json;
  exportTrainers(checkout: string, names: readonly string[], to: string, jobs: Optional<number>): Json;
  documentHack(checkout: string, outputDirectory: string, base: Optional<string>, title: Optional<string>, jobs: Optional<number>): Json;
  exportMod(checkout: string, outputDirectory: string, baseFormats: readonly string[], jobs: Optional<number>): Json;
  generateSchema(kind: string, checkout: Optional<string>): string;
}

/** @internal */
export interface NativeRepairer {
  fixTeam(team: TeamText, complete: boolean, seed: Optional<string>): [response: Json, team: CodeUnits | null];
  suggestFixes(team: TeamText): Json;
  listOptions(team: TeamText, target: [slot: number, field: string, index: Optional<number>], includesRejected: boolean, onWarning: WarningHandler): Json;
}

/** @internal */
export interface NativeValidator {
  getFormat(): Json;
  validateSets(team: EncodedTeam, skipTeamChecks: boolean, removeNicknames: boolean, skipSets: Optional<[string, string[]][]>, onWarning: WarningHandler): CodeUnits | string[];
  validateText(team: TeamText): [problemsAndWarnings: Json, team: CodeUnits | null];
  validateTeamList(teams: ListElement[], jobs: Optional<number>): Json;
  validateTeams(text: BatchText, options: object, onWarning: WarningHandler): BatchText;
}

/** @internal */
export interface NativeDexView {
  findSpecies(name: string): Json;
  findMove(name: string): Json;
  findItem(name: string): Json;
  findAbility(name: string): Json;
  findNature(name: string): Json;
  findFormeRequirements(name: string): Json;
  computeStats(team: TeamText, onWarning: WarningHandler): Json;
  listAllowedSpecies(): string[];
  listAllowedMoves(species: Optional<string>): string[];
}

/** @internal */
export interface NativeGameTables {
  getGeneration(): number;
  findRecord(kind: TableKind, name: string): Json | null;
  listRecords(kind: TableKind): Json;
}

/** @internal */
export interface NativeTeamGenerator {
  generateNextTeam(): CodeUnits;
  setSeed(seed: Optional<string>): void;
}

/** @internal */
interface Addon {
  Workspace: new (data: Optional<string>, formats: Optional<string>, hack: Optional<string>, onWarning: WarningHandler) => NativeWorkspace;
  buildSpecies(checkout: string, options: object): [files: [string, Uint8Array][], warnings: Json];
  importData(showdownDirectory: string, outputDirectory: string): Json;
}

/** @internal */
// eslint-disable-next-line @typescript-eslint/no-require-imports -- an addon cannot be imported
export const addon = require(`./dexsmith.${process.platform}-${process.arch}.node`) as Addon;

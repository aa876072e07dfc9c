export { Dex } from './dex';
export { generateSchema, importData } from './data';
export { buildReplay, importReplay } from './replay';
export { buildSpecies, diffSpecies, exportMod } from './species';
export { Teams, convertTeams, generateTeams, readTeams } from './teams';
export { TeamValidator, learn, legalFormats, listFormats, listRules } from './validator';

export type { SchemaKind } from './data';
export type { DexsmithError } from './errors';
export type { FormatInput, FormatObject } from './format';
export type { BatchOptions, BatchOutput, DataOptions, Seed, TeamFormat } from './options';
export type { ReplayOptions } from './replay';
export type * from './responses';
export type { PokemonSet, SetInput, StatsTable } from './sets';
export type { DiffSpeciesOptions, ExportModOptions, SpeciesOptions } from './species';
export type { ConvertOptions, ExportOptions, GenerateOptions, LabeledTeam } from './teams';
export type { TeamInput, ValidateTeamOptions, ValidatorOptions, Verdict } from './validator';
export type { WarningHandler } from './warnings';

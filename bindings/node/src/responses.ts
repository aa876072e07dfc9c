// Generated from the Rust response types by `npm run generate-types`. Do not edit.

/**
 * The serialized name of a field of a set.
 */
export type FieldName = "nickname" | "species" | "item" | "ability" | "move" | "nature" | "evs" | "ivs" | "gender" | "shiny" | "level" | "happiness" | "ball" | "hidden-power" | "gigantamax" | "dynamax-level" | "tera-type";

/**
 * An error or warning, with its position resolved to lines and columns.
 */
export type Problem = { 
/**
 * A code that is stable between releases, such as `banned-move`.
 */
code: string, 
/**
 * The 0-based index of the set, if a validation problem concerns one set.
 */
slot: number | null, 
/**
 * The field of that set.
 */
field: FieldName | null, 
/**
 * The 0-based index of the move, if `field` is `move`.
 */
index: number | null, 
/**
 * The description of the problem.
 */
message: string, 
/**
 * A suggested fix.
 */
hint: string | null, 
/**
 * The path of the input, if it has one.
 */
file: string | null, 
/**
 * The 1-based line on which the source range starts, if the input was text.
 */
line: number | null, 
/**
 * The 1-based column at which the source range starts, in Unicode code points.
 */
column: number | null, 
/**
 * The line on which the source range ends.
 */
endLine: number | null, 
/**
 * The column after the last character of the source range.
 */
endColumn: number | null, 
/**
 * Whether it is an error or a warning.
 */
severity: "error" | "warning", };

/**
 * The verdict on one team. A team that cannot be parsed is not legal.
 */
export type ValidateResponse = { 
/**
 * Whether the format accepts the team.
 */
legal: boolean, 
/**
 * The reasons that the team is not legal.
 */
problems: Array<Problem>, 
/**
 * A legal team as a battle receives it. It is serialized as packed text.
 */
team?: string, 
/**
 * The parser's warnings, followed by the validator's.
 */
warnings?: Array<Problem>, 
/**
 * The team's name, if it has one.
 */
name?: string, 
/**
 * With the format `auto`, the format in the team's metadata.
 */
format?: string, };

/**
 * One converted team.
 */
export type ConvertResponse = { 
/**
 * The team. Packed text and JSON have no final line terminator.
 */
text: string, 
/**
 * The warnings about the input.
 */
warnings: Array<Problem>, };

/**
 * The number of teams and inputs with each outcome.
 */
export type TeamCounts = { 
/**
 * All teams, without the skipped boxes.
 */
teamCount: number, 
/**
 * Teams that failed for any reason.
 */
invalidCount: number, 
/**
 * Invalid teams that have parse errors.
 */
unparsedCount: number, 
/**
 * Invalid teams whose metadata names no supported format.
 */
missingFormatCount: number, 
/**
 * Boxes that were skipped.
 */
boxCount: number, 
/**
 * Inputs that contain no team.
 */
emptyInputCount: number, 
/**
 * Inputs that could not be read.
 */
unreadableInputCount: number, };

/**
 * The result of [`process_text`], apart from its output.
 */
export type TextResponse = { 
/**
 * The number of teams with each outcome.
 */
counts: TeamCounts, 
/**
 * The errors that the output does not contain.
 */
problems: Array<Problem>, 
/**
 * The warnings that the output does not contain.
 */
warnings: Array<Problem>, };

/**
 * What is counted.
 */
export type UsageCategory = "species" | "item" | "ability" | "move" | "tera-type" | "teammate";

/**
 * The usage of one value.
 */
export type UsageEntry = { 
/**
 * The name. A pair of teammates is `A + B`.
 */
name: string, 
/**
 * The number of teams that have it.
 */
teams: number, 
/**
 * The percentage of all teams, or in a breakdown of the teams with that species, to two decimals.
 */
percent: number, 
/**
 * If no category was requested, what this species is used with.
 */
breakdown?: Array<UsageTable>, };

/**
 * The usage of the values of one category.
 */
export type UsageTable = { 
/**
 * The category.
 */
category: UsageCategory, 
/**
 * The values, by descending count and then by name.
 */
entries: Array<UsageEntry>, };

/**
 * Usage statistics.
 */
export type UsageResponse = { 
/**
 * The number of teams that were counted.
 */
teamCount: number, 
/**
 * The number of teams and inputs that could not be read, and were not counted.
 */
invalidCount: number, 
/**
 * One table for each requested category.
 */
tables: Array<UsageTable>, };

/**
 * One player's team in a replay, or the error of a replay that cannot be read. Missing text is empty.
 */
export type ReplayTeam = { 
/**
 * The path of the input.
 */
file: string, 
/**
 * The 1-based line of the replay in a file of JSON lines, and otherwise 1.
 */
row: number, 
/**
 * `p1` to `p4`.
 */
side: string, 
/**
 * The player's name.
 */
player: string, 
/**
 * The player's rating, or 0 for an unrated battle.
 */
rating: number, 
/**
 * The ID of the format.
 */
format: string, 
/**
 * `win`, `loss`, `tie` or `unfinished`.
 */
result: string, 
/**
 * `sheet` or `revealed`.
 */
source: string, 
/**
 * The team as export text.
 */
team: string, 
/**
 * The reason that the replay cannot be read.
 */
error: string, };

/**
 * The formats in which one team is legal.
 */
export type FindFormatsResponse = { 
/**
 * The IDs of the formats, in Showdown's order.
 */
formats: Array<string>, 
/**
 * The warnings about the input.
 */
warnings: Array<Problem>, };

/**
 * A format, and whether dexsmith supports it.
 */
export type Format = { 
/**
 * The ID, such as `gen9ou`.
 */
id: string, 
/**
 * The display name, such as `[Gen 9] OU`.
 */
name: string, 
/**
 * The section of Showdown's format list.
 */
section: string | null, 
/**
 * The game, such as `gen9` or `champions`.
 */
game: string, 
/**
 * The game type, such as `singles`.
 */
gameType: string, 
/**
 * Whether the server generates the teams.
 */
suppliesTeams: boolean, 
/**
 * Whether Showdown has removed the format.
 */
retired: boolean, 
/**
 * The reason that the format is not supported.
 */
refusal: string | null, 
/**
 * The reason that results may differ from those of the Showdown that the data came from.
 */
warning: string | null, };

/**
 * A rule or ban that applies in a format.
 */
export type Rule = { 
/**
 * The rule in the syntax of custom rules, such as `Species Clause` or `-Uber`.
 */
text: string, 
/**
 * The format or rule from which it is inherited.
 */
source: string | null, };

/**
 * A summary of imported game data.
 */
export type ImportDataResponse = { 
/**
 * The Showdown version that the data comes from.
 */
origin: string, 
/**
 * The number of formats in the data.
 */
formatCount: number, 
/**
 * The number of those formats that the built-in data does not have.
 */
newFormatCount: number, 
/**
 * The formats that dexsmith rejects, each with its `refusal`.
 */
unsupportedFormats: Array<Format>, };

/**
 * How a species can have several moves together, or why it cannot.
 */
export type Explanation = { 
/**
 * Whether one Pokémon can have all the moves.
 */
possible: boolean, 
/**
 * The result in one sentence.
 */
summary: string, 
/**
 * One learn method for each move that can be learned, by the move's name.
 */
ways: Record<string, string>, 
/**
 * The constraints that the moves put on the other fields of the set.
 */
demands: Array<string>, 
/**
 * Moves that can each be learned, but not together.
 */
conflict: Array<string>, 
/**
 * The reasons that the combination is impossible.
 */
problems: Array<Problem>, 
/**
 * Bans that apply although the combination is possible.
 */
warnings: Array<Problem>, };

/**
 * One changed field of a repaired team. An added or removed set is one change of its species.
 */
export type Change = { 
/**
 * The 0-based index of the set in the input. Added sets are numbered after the input's.
 */
slot: number, 
/**
 * The field of that set.
 */
field: FieldName, 
/**
 * The 0-based index of the move in the input, if `field` is `move`.
 */
index: number | null, 
/**
 * The input's value as export text writes it, if it had one.
 */
old: string | null, 
/**
 * The new value, unless it was removed.
 */
new: string | null, 
/**
 * The code of the reason.
 */
code: string, 
/**
 * The description of the reason.
 */
message: string, };

/**
 * The result of a repair.
 */
export type FixResponse = { 
/**
 * Whether a legal team was found.
 */
legal: boolean, 
/**
 * That team as packed text. It is the edited input, and is not normalized.
 */
team: string | null, 
/**
 * The changes, in the order of the input's sets.
 */
changes: Array<Change>, 
/**
 * Why there is no legal team.
 */
problems?: Array<Problem>, 
/**
 * The parser's warnings.
 */
warnings?: Array<Problem>, };

/**
 * An edit of one field that resolves a problem.
 */
export type Fix = { 
/**
 * The field to edit, in the problem's set.
 */
field: FieldName, 
/**
 * The 0-based index of the move, if `field` is `move`.
 */
index: number | null, 
/**
 * The new value as export text writes it, unless the edit removes the value.
 */
new: string | null, 
/**
 * `true` if the rules determine the new value, and `false` if it is a heuristic choice.
 */
safe: boolean, 
/**
 * The edit as an instruction, such as `replace Spore with Protect`.
 */
description: string, };

/**
 * A problem with its suggested fix.
 */
export type ProblemFix = { 
/**
 * The problem.
 */
problem: Problem, 
/**
 * The fix, unless the problem concerns the whole team or needs another species.
 */
fix: Fix | null, };

/**
 * A value that adds a problem to the team.
 */
export type RejectedOption = { 
/**
 * The value.
 */
name: string, 
/**
 * The code of the problem.
 */
code: string, 
/**
 * The description of the problem.
 */
message: string, };

/**
 * The values of one field, in Showdown's order.
 */
export type ListOptionsResponse = { 
/**
 * The values that add no problem to the team.
 */
allowed: Array<string>, 
/**
 * The other values, if they were requested.
 */
rejected: Array<RejectedOption>, };

/**
 * The base stats of a species.
 */
export type BaseStats = { hp: number, atk: number, def: number, spa: number, spd: number, spe: number, };

/**
 * The abilities of a species, by Showdown's slot keys.
 */
export type AbilitySlots = { "0"?: string, "1"?: string, H?: string, S?: string, };

/**
 * The data of a species in one game.
 */
export type Species = { id: string, name: string, 
/**
 * The National Pokédex number.
 */
number: number, baseSpecies: string, forme: string | null, 
/**
 * The generation that introduced it.
 */
generation: number, types: Array<string>, baseStats: BaseStats, abilities: AbilitySlots, 
/**
 * Its gender, if it has only one.
 */
gender: "M" | "F" | "N" | null, kilograms: number, eggGroups: Array<string>, prevo: string | null, evos: Array<string>, tier: string | null, doublesTier: string | null, 
/**
 * The reason that it is not available in the game, such as `Past`.
 */
nonstandard: string | null, };

/**
 * The data of a move in one game.
 */
export type Move = { id: string, name: string, number: number, 
/**
 * The generation that introduced it.
 */
generation: number, type: string, category: string, basePower: number, 
/**
 * The accuracy in percent, or null if it never misses.
 */
accuracy: number | null, pp: number, priority: number, target: string, flags: Array<string>, 
/**
 * The reason that it is not available in the game, such as `Past`.
 */
nonstandard: string | null, };

/**
 * The data of an item in one game.
 */
export type Item = { 
/**
 * Showdown's ID.
 */
id: string, 
/**
 * The display name.
 */
name: string, 
/**
 * Its number in the games.
 */
number: number, 
/**
 * The generation that introduced it.
 */
generation: number, 
/**
 * The Mega Evolution of each species that it Mega Evolves.
 */
megaEvolutions: { [key in string]: string }, 
/**
 * The forme that its holder takes outside battle.
 */
forcedForme: string | null, 
/**
 * The species that it has an effect on, if it is specific to some.
 */
users: Array<string>, 
/**
 * Whether it is a Z-Crystal.
 */
isZCrystal: boolean, 
/**
 * Whether it is a Gem.
 */
isGem: boolean, 
/**
 * Whether it is a Poké Ball.
 */
isBall: boolean, 
/**
 * The reason that it is not available in the game, such as `Past`.
 */
nonstandard: string | null, };

/**
 * The data of an ability in one game.
 */
export type Ability = { 
/**
 * Showdown's ID.
 */
id: string, 
/**
 * The display name.
 */
name: string, 
/**
 * Its number in the games.
 */
number: number, 
/**
 * The generation that introduced it.
 */
generation: number, 
/**
 * Showdown's rating of its usefulness, from -1 to 5.
 */
rating: number, 
/**
 * The reason that it is not available in the game, such as `Past`.
 */
nonstandard: string | null, };

/**
 * The effect of a nature.
 */
export type Nature = { 
/**
 * Showdown's ID.
 */
id: string, 
/**
 * The display name.
 */
name: string, 
/**
 * The stat that it increases.
 */
increasedStat: keyof BaseStats | null, 
/**
 * The stat that it decreases.
 */
decreasedStat: keyof BaseStats | null, };

/**
 * What a set needs in order to be in a forme.
 */
export type FormeRequirements = { 
/**
 * It must hold one of these items.
 */
items: Array<string>, 
/**
 * It must have this ability.
 */
ability: string | null, 
/**
 * It must know this move.
 */
move: string | null, 
/**
 * It must have this Tera type.
 */
teraType: string | null, 
/**
 * For a forme that exists only in battle, the formes that can start the battle.
 */
startingFormes: Array<string>, };

/**
 * A built replay or an imported battle script.
 */
export type ReplayResponse = { 
/**
 * The output.
 */
text: string, 
/**
 * The warnings about the input.
 */
warnings: Array<Problem>, };

/**
 * The changes between two checkouts.
 */
export type DiffSpeciesResponse = { 
/**
 * The change list.
 */
text: string, 
/**
 * Whether the checkouts differ.
 */
hasChanges: boolean, 
/**
 * The warnings about both checkouts.
 */
warnings: Array<Problem>, };

/**
 * One text file that a command produces.
 */
export type ModFile = { 
/**
 * The file name.
 */
name: string, 
/**
 * The contents.
 */
text: string, };

/**
 * An exported mod.
 */
export type ExportModResponse = { 
/**
 * The files of the mod's directory.
 */
files: Array<ModFile>, 
/**
 * The names of the mod's formats.
 */
formats: Array<string>, 
/**
 * What was assumed or cannot be exported.
 */
warnings: Array<Problem>, };

/**
 * The files that a command creates or changes.
 */
export type FilesResponse = { 
/**
 * Each name is relative to the output directory, or to the checkout for an import.
 */
files: Array<ModFile>, 
/**
 * The warnings about the inputs and the checkout.
 */
warnings: Array<Problem>, };

/**
 * The result of a check that found no error.
 */
export type CheckHackResponse = { 
/**
 * What compiles, but cannot happen in the game.
 */
warnings: Array<Problem>, };

/**
 * Exported trainers.
 */
export type ExportTrainersResponse = { 
/**
 * The teams or the sets.
 */
text: string, 
/**
 * The warnings about the trainers' files.
 */
warnings: Array<Problem>, };

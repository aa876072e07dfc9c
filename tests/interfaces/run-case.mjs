// Runs the case on standard input through the Node package, and prints its output and messages as JSON.
import { readFileSync } from 'node:fs';
import dexsmith from '../../bindings/node/dist/index.js';

const { command, arguments: args, input, options: commandOptions } = JSON.parse(readFileSync(0, 'utf8'));
const { slot, field, count, team, rules, output: outDir, 'out-dir': modDirectory, format: baseFormat, ...packageOptions } = commandOptions;
const messages = [];
const options = { ...packageOptions, onWarning: warning => messages.push(warning) };

function collectWarnings({ text = '', warnings }) {
  messages.push(...warnings);
  return text;
}

function listChangedFiles({ files, warnings }) {
  return collectWarnings({ text: files.map(file => `${file.name}\n`).join(''), warnings });
}

function listFormats() {
  if (rules) return dexsmith.listRules(rules, options).map(rule => rule.text);
  return team ? dexsmith.legalFormats(input, options) : dexsmith.listFormats(options).map(format => format.id);
}

const COMMANDS = {
  'validate-team': () => new dexsmith.TeamValidator(args[0], options).validateTeams(input, options),
  'fix-team': () => new dexsmith.TeamRepairer(args[0], options).fixTeam(input, options).changes,
  'list-options': () => new dexsmith.TeamRepairer(args[0], options).listOptions(input, slot, field, { ...options, rejected: true }),
  'pack-team': () => dexsmith.convertTeams(input, 'packed', options),
  'json-team': () => dexsmith.convertTeams(input, 'json', options),
  'export-team': () => dexsmith.convertTeams(input, 'export', options),
  'tabulate-teams': () => collectWarnings(dexsmith.tabulateTeams(input, { ...options, format: baseFormat })),
  'count-usage': () => collectWarnings(dexsmith.countUsage(input, options)),
  'extract-teams': () => collectWarnings(dexsmith.extractTeams(input, options)),
  'generate-team': () => dexsmith.generateTeams(args[0], count, { ...options, seed: args[1] }),
  'list-formats': listFormats,
  'learn': () => dexsmith.learn(args[0], args[1], args.slice(2), options),
  'build-replay': () => collectWarnings(dexsmith.buildReplay(input, options)),
  'import-replay': () => collectWarnings(dexsmith.importReplay(input, options)),
  'build-species': () => collectWarnings(dexsmith.buildSpecies(args[0], { outDir })),
  'diff-species': () => collectWarnings(dexsmith.diffSpecies(args[0], args[1], options)),
  'export-mod': () => collectWarnings(dexsmith.exportMod(args[0], modDirectory, { ...options, baseFormats: [baseFormat] })),
  'export-species': () => collectWarnings(dexsmith.exportSpecies(args[0], modDirectory, options)),
  'import-species': () => listChangedFiles(dexsmith.importSpecies(args[0], args[1], options)),
  'unpack-species': () => listChangedFiles(dexsmith.unpackSpecies(args[0], args[1], options)),
  'import-trainers': () => listChangedFiles(dexsmith.importTrainers(args[0], args[1], options)),
  'check-hack': () => collectWarnings(dexsmith.checkHack(args[0], options)),
  'export-trainers': () => collectWarnings(dexsmith.exportTrainers(args[0], { ...options, names: args.slice(1) })),
  'document-hack': () => collectWarnings(dexsmith.documentHack(args[0], modDirectory, options)),
  'schema': () => dexsmith.generateSchema(args[0], { ...options, checkout: args[1] }),
};

let output = null;
try {
  output = COMMANDS[command]();
} catch (error) {
  if (!error.problems) throw error;
  messages.push(...(error.problems.length > 0 ? error.problems : [{ message: error.message }]));
}
console.log(JSON.stringify({ output, messages }));

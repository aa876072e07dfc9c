// Reads and edits a pokeplatinum checkout, independently of dexsmith.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

/**
 * @typedef {Record<string, any>} Json
 * @typedef {{ directory: string, data: Json }} Entry
 */

/** @type {(path: string) => Json} */
export const readJson = path => JSON.parse(readFileSync(path, 'utf8'));

export class Checkout {
  /** @param {string} rootDirectory */
  constructor(rootDirectory) {
    this.rootDirectory = rootDirectory;
  }

  /** @type {(listName: string) => string[]} */
  listConstants = listName => readFileSync(join(this.rootDirectory, `generated/${listName}.txt`), 'utf8').trim().split('\n');

  /** @returns {Entry[]} Each species, and each form with its own data. */
  listSpecies() {
    const speciesDirectories = this.listConstants('species').slice(1, -2).map(name => name.slice('SPECIES_'.length).toLowerCase());
    const formDirectories = Object.entries(readJson(this.getResourcePath('pokemon/form_registry.json'))).flatMap(([species, forms]) =>
      Object.keys(forms).filter(form => forms[form] === 'data').map(form => `${species}/forms/${form}`));
    return [...speciesDirectories, ...formDirectories].map(directory => ({ directory, data: readJson(this.getResourcePath(`pokemon/${directory}/data.json`)) }));
  }

  /** @returns {Entry[]} Each move that has a file. */
  listMoves() {
    return this.listConstants('moves').slice(1, -1).flatMap(name => {
      const directory = name.slice('MOVE_'.length).toLowerCase();
      const path = this.getResourcePath(`moves/${directory}/data.json`);
      return existsSync(path) ? [{ directory, data: readJson(path) }] : [];
    });
  }

  /** @type {(resource: string) => string} */
  getResourcePath = resource => join(this.rootDirectory, 'res', resource);

  /**
   * @param {string} relativePath
   * @param {string} text
   */
  writeFile(relativePath, text) {
    const path = join(this.rootDirectory, relativePath);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text);
  }

  /** @type {(listName: string, transformNames: (names: string[]) => string[]) => void} */
  editList = (listName, transformNames) => this.writeFile(`generated/${listName}.txt`, `${transformNames(this.listConstants(listName)).join('\n')}\n`);

  /** @type {(listName: string, names: string[], trailingCount: number) => void} Inserts `names` before the last `trailingCount` lines. */
  appendConstants = (listName, names, trailingCount) => this.editList(listName, lines => lines.toSpliced(lines.length - trailingCount, 0, ...names));

  /** @type {(resource: string, editData: (data: Json) => unknown, templateResource?: string) => void} Writes an edited `templateResource`. */
  editResource = (resource, editData, templateResource = resource) => {
    const data = readJson(this.getResourcePath(templateResource));
    editData(data);
    this.writeFile(`res/${resource}`, JSON.stringify(data));
  };

  /** @type {(directory: string, editData: (data: Json) => unknown, templateDirectory?: string) => void} */
  editSpecies = (directory, editData, templateDirectory = directory) =>
    this.editResource(`pokemon/${directory}/data.json`, editData, `pokemon/${templateDirectory}/data.json`);

  /** @type {(directory: string, fields: Json, templateDirectory?: string) => void} */
  editMove = (directory, fields, templateDirectory = directory) =>
    this.editResource(`moves/${directory}/data.json`, data => Object.assign(data, fields), `moves/${templateDirectory}/data.json`);
}

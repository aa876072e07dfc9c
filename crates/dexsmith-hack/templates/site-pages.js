// The contents of each page of the site.
/* global siteData, createElement, createLink, createTypeBadges, createTable, createCard, createFacts, createColumns */
/* exported SITE_SECTIONS, renderTypeChart */
'use strict';

const STAT_LABELS = ['HP', 'Atk', 'Def', 'SpA', 'SpD', 'Spe'];
const LEARNSET_TITLES = ['Level-up moves', 'Machine moves', 'Tutor moves', 'Egg moves'];
const MOVE_HEADINGS = ['Move|wrap', 'Type', 'Category|wide-only', 'Power', 'Acc.', 'PP|wide-only'];

/** @type {(index: number) => HTMLElement} */
const linkSpecies = (index) => createLink('species', siteData.species[index].name);
/** @type {(species: SiteSpecies) => number} */
const sumStats = (species) => species.stats.reduce((sum, stat) => sum + stat);
/** @type {(chance: number | null) => string} */
const formatChance = (chance) => (chance === null ? '–' : `${chance}%`);
/** @type {(move: SiteMove) => Content[]} */
const listMoveCells = (move) =>
  [createLink('moves', move.name), createTypeBadges([move.type]), move.category, move.power || '–', move.accuracy || '–', move.pp];
/** @type {(title: string, headings: string[], rows: Content[][]) => Content} Omits a table with no rows. */
const createTableCard = (title, headings, rows) => (rows.length > 0 ? createCard(title, createTable(headings, rows)) : null);
/** @type {(location: SiteLocation) => number[]} */
const listWildSpecies = (location) => [...new Set(location.tables.flatMap((table) => table.encounters.map(([index]) => index)))];

/** @type {(section: string, name: string) => Content} */
function renderChanges(section, name) {
  const changes = siteData.changes[section] ?? {};
  return Object.hasOwn(changes, name) ? createCard('Changes from the base game', createFacts(changes[name])) : null;
}

/** @type {(species: SiteSpecies) => Content} */
function renderStats(species) {
  const rows = [...species.stats, sumStats(species)].map((stat, index) => {
    const bar = index < STAT_LABELS.length ? createElement('span', { style: `--n:${stat}` }) : null;
    const heading = createElement('th', { scope: 'row' }, STAT_LABELS[index] ?? 'Total');
    return createElement('tr', {}, heading, createElement('td', {}, stat), createElement('td', { class: 'bar' }, bar));
  });
  const multipliers = siteData.typeChart.map((row) => species.types.reduce((product, type) => product * (row[siteData.types.indexOf(type)] ?? 1), 1));
  /** @type {[string, Content][]} */
  const matchups = [...new Set(multipliers)].filter((value) => value !== 1).sort((left, right) => right - left)
    .map((value) => [`Takes ${value}× from`, createTypeBadges(siteData.types.filter((_, index) => multipliers[index] === value))]);
  return createCard('Base stats', createElement('table', { class: 'stats' }, rows), createFacts(matchups));
}

/** @type {(species: SiteSpecies) => Content} */
function renderSpecies(species) {
  const family = new Set([siteData.species.indexOf(species), species.base]);
  const evolutions = siteData.species.flatMap((from, index) => from.evolutions.map(([target, method]) => ({ index, target, method })));
  // A set's iterator also visits the elements that are added during the loop.
  for (const member of family) {
    for (const { index, target } of evolutions) if (index === member || target === member) family.add(index).add(target);
  }
  const evolutionRows = evolutions.filter(({ index }) => family.has(index)).map(({ index, target, method }) => [linkSpecies(index), linkSpecies(target), method]);
  const encounterRows = siteData.locations.flatMap((location) => location.tables.flatMap(({ method, encounters }) =>
    encounters.filter(([index]) => index === species.base).map(([, levels, chance]) => [createLink('locations', location.name), method, levels, formatChance(chance)])));
  const giftRows = siteData.gifts.filter(([index]) => index === species.base).map(([, description]) => [description, '', '', '']);
  const formRows = siteData.species.filter((other) => other.base === species.base && other !== species)
    .map((form) => [createLink('species', form.name), createTypeBadges(form.types)]);
  const trainerRows = siteData.trainers.flatMap((trainer) =>
    trainer.party.filter((member) => member.species === species.base).map((member) => [createLink('trainers', trainer.name), member.level]));
  return [
    createElement('p', {}, `No. ${species.base + 1} `, createTypeBadges(species.types), ' ', species.entry),
    createColumns(
      renderStats(species),
      createCard('Data', createFacts(species.facts)),
      renderChanges('species', species.name),
      createTableCard('Evolutions', ['From', 'To', 'Method|wrap'], evolutionRows),
      createTableCard('Other forms', ['Form', 'Types'], formRows),
      createTableCard('Where to find it', ['Location|wrap', 'Method|wrap', 'Level', 'Chance'], [...giftRows, ...encounterRows]),
      species.learnsets.map((moves, index) =>
        createTableCard(LEARNSET_TITLES[index], ['', ...MOVE_HEADINGS], moves.map(([label, moveIndex]) => [label, ...listMoveCells(siteData.moves[moveIndex])]))),
      createTableCard('Trainers', ['Trainer|wrap', 'Level'], trainerRows),
    ),
  ];
}

/** @type {(move: SiteMove) => Content} */
function renderMove(move) {
  const moveIndex = siteData.moves.indexOf(move);
  const learnerRows = siteData.species.flatMap((species, index) => {
    const methods = species.learnsets.flatMap((moves, kind) =>
      moves.filter(([, other]) => other === moveIndex).map(([label]) => (kind === 0 ? `Level ${label}` : label)));
    return methods.length > 0 ? [[linkSpecies(index), createTypeBadges(species.types), methods.join(', ')]] : [];
  });
  return createColumns(createCard('Data', createFacts(move.facts)), renderChanges('moves', move.name), createTableCard('Learned by', ['Pokémon', 'Types', 'Method|wrap'], learnerRows));
}

/** @type {(location: SiteLocation) => Content} */
function renderLocation(location) {
  const cards = location.tables.map(({ method, encounters }) => createTableCard(method, ['Pokémon', 'Types|wrap', 'Level', 'Chance'],
    encounters.map(([index, levels, chance]) => [linkSpecies(index), createTypeBadges(siteData.species[index].types), levels, formatChance(chance)])));
  return createColumns(cards, renderChanges('encounters', location.name));
}

/** @type {(trainer: SiteTrainer) => Content} */
function renderTrainer(trainer) {
  const cards = trainer.party.map((member) => {
    const species = siteData.species.find((form) => form.name === member.name) ?? siteData.species[member.species];
    return createCard(
      [createLink('species', species.name, member.name), ` ${member.gender} Lv. ${member.level} `, createTypeBadges(species.types)],
      createFacts([['Ability', member.ability ?? 'none'], ['Item', member.item ?? 'none'], ['Nature', member.nature], ['IVs', member.ivs]]),
      createTable(MOVE_HEADINGS, member.moves.map((index) => listMoveCells(siteData.moves[index]))),
    );
  });
  const summary = `${trainer.gameName}. ${trainer.isDouble ? 'Double' : 'Single'} battle. Items: ${trainer.items.join(', ') || 'none'}.`;
  return [createElement('p', {}, summary), createColumns(cards, renderChanges('trainers', trainer.name))];
}

/** @type {() => Content} */
function renderTypeChart() {
  const rows = siteData.typeChart.map((row, index) => [
    createTypeBadges([siteData.types[index]]),
    ...row.map((value) => (value === 1 ? '' : createElement('b', { class: value > 1 ? 'gained' : 'lost' }, value === 0.5 ? '½' : value))),
  ]);
  const table = createTable(['', ...siteData.types.map((type) => type.slice(0, 4))], rows);
  return [createElement('h2', {}, 'Type chart'), createElement('p', {}, 'Rows attack, and columns defend.'), createElement('div', { class: 'chart' }, table)];
}

/**
 * Binds the functions of one kind of entry, so that the router needs no knowledge of its type.
 * @template {{ name: string }} Entry
 * @param {string} title
 * @param {Entry[]} entries
 * @param {string[]} headings
 * @param {{ listCells: (entry: Entry) => Content[], listKeywords: (entry: Entry) => string[], renderPage: (entry: Entry) => Content }} functions
 */
function defineSection(title, entries, headings, { listCells, listKeywords, renderPage }) {
  const items = entries.map((entry) =>
    ({ name: entry.name, keywords: listKeywords(entry), listCells: () => listCells(entry), renderPage: () => renderPage(entry) }));
  return { title, headings, items };
}

const SITE_SECTIONS = new Map([
  ['species', defineSection('Pokémon', siteData.species, ['No.', 'Name', 'Types', 'Abilities|wide-only', ...STAT_LABELS.map((label) => `${label}|wide-only`), 'Total'], {
    listCells: (species) => [species.base + 1, createLink('species', species.name), createTypeBadges(species.types), species.abilities.join(', '), ...species.stats, sumStats(species)],
    listKeywords: (species) => [species.gameName, ...species.types, ...species.abilities],
    renderPage: renderSpecies,
  })],
  ['moves', defineSection('Moves', siteData.moves, MOVE_HEADINGS, { listCells: listMoveCells, listKeywords: (move) => [move.type, move.category], renderPage: renderMove })],
  ['locations', defineSection('Locations', siteData.locations, ['Location|wrap', 'Pokémon|wrap'], {
    listCells: (location) => [createLink('locations', location.name), listWildSpecies(location).map((index) => siteData.species[index].name).join(', ')],
    listKeywords: (location) => listWildSpecies(location).map((index) => siteData.species[index].name),
    renderPage: renderLocation,
  })],
  ['trainers', defineSection('Trainers', siteData.trainers, ['Trainer|wrap', 'Party|wrap'], {
    listCells: (trainer) => [createLink('trainers', trainer.name), trainer.party.map((member) => `${member.name} ${member.level}`).join(', ')],
    listKeywords: (trainer) => [trainer.gameName, ...trainer.party.map((member) => member.name)],
    renderPage: renderTrainer,
  })],
]);

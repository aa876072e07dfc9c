// The site's data, and the elements that its pages consist of. Text is only ever appended as text nodes.
/* exported siteData, createElement, createLink, createTypeBadges, createTable, createCard, createFacts, createColumns */
'use strict';

/**
 * @typedef {[label: string, text: string][]} Facts
 * @typedef {{ name: string, gameName: string, base: number, types: string[], abilities: string[], stats: number[], entry: string,
 *   facts: Facts, evolutions: [number, string][], learnsets: [string, number][][] }} SiteSpecies
 * @typedef {{ name: string, type: string, category: string, power: number, accuracy: number, pp: number, facts: Facts }} SiteMove
 * @typedef {{ name: string, tables: { method: string, encounters: [number, string, number | null][] }[] }} SiteLocation
 * @typedef {{ species: number, name: string, level: number, gender: string, item: string | null, ability: string | null,
 *   nature: string, ivs: string, moves: number[] }} SiteMember
 * @typedef {{ name: string, gameName: string, isDouble: boolean, items: string[], party: SiteMember[] }} SiteTrainer
 * @typedef {Node | string | number | null | { [index: number]: Content, length: number }} Content
 */

/**
 * @type {{ species: SiteSpecies[], moves: SiteMove[], locations: SiteLocation[], trainers: SiteTrainer[], gifts: [number, string][],
 *   types: string[], typeChart: number[][], changes: Record<string, Record<string, Facts> | undefined> }}
 */
const siteData = JSON.parse(document.getElementById('data')?.textContent ?? '');

/** @type {(tag: string, attributes: Record<string, string>, ...children: Content[]) => HTMLElement} */
function createElement(tag, attributes, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  /** @type {(content: Content) => void} */
  const appendContent = (content) => {
    if (Array.isArray(content)) content.forEach(appendContent);
    else if (content !== null) element.append(content instanceof Node ? content : String(content));
  };
  appendContent(children);
  return element;
}

/** @type {(section: string, name: string, label?: Content) => HTMLElement} */
const createLink = (section, name, label = name) => createElement('a', { href: `#${section}/${encodeURIComponent(name)}` }, label);

/** @type {(types: string[]) => HTMLElement[]} Each badge searches for its type. */
const createTypeBadges = (types) =>
  types.map((type) => createElement('a', { class: 'type', 'data-type': type, href: `#search/${encodeURIComponent(type)}` }, type));

/** @type {(title: Content, ...children: Content[]) => HTMLElement} */
const createCard = (title, ...children) => createElement('article', {}, createElement('h3', {}, title), children);

/** @type {(...cards: Content[]) => HTMLElement} */
const createColumns = (...cards) => createElement('div', { class: 'cards' }, cards);

/** @type {(facts: [string, Content][]) => HTMLElement} */
const createFacts = (facts) =>
  createElement('dl', {}, facts.map(([label, value]) => [createElement('dt', {}, label), createElement('dd', {}, value)]));

/**
 * Creates a table that its headings sort. A heading's suffix after `|` is the CSS class of its column.
 * @type {(headings: string[], rows: Content[][]) => HTMLElement}
 */
function createTable(headings, rows) {
  const columns = headings.map((heading) => heading.split('|'));
  const rowElements = rows.map((cells) =>
    createElement('tr', {}, cells.map((cell, index) => createElement('td', { class: columns[index][1] ?? '' }, cell))),
  );
  const body = createElement('tbody', {}, rowElements);
  const collator = new Intl.Collator('en', { numeric: true });
  const headingCells = columns.map(([label, className = ''], columnIndex) => {
    const cell = createElement('th', { scope: 'col', class: className }, label && createElement('button', { type: 'button' }, label));
    cell.addEventListener('click', () => {
      const sign = cell.ariaSort === 'descending' ? 1 : -1;
      for (const other of headingCells) other.ariaSort = null;
      cell.ariaSort = sign > 0 ? 'ascending' : 'descending';
      /** @type {(row: HTMLElement) => string} */
      const getKey = (row) => row.children[columnIndex].textContent;
      body.append(...rowElements.toSorted((left, right) => sign * collator.compare(getKey(left), getKey(right))));
    });
    return cell;
  });
  return createElement('div', { class: 'scroll' }, createElement('table', {}, createElement('thead', {}, createElement('tr', {}, headingCells)), body));
}

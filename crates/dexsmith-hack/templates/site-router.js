// Shows the page that the URL's fragment names: `#species`, `#species/NAME`, `#types` or `#search/QUERY`.
/* global SITE_SECTIONS, renderTypeChart, createElement, createTable, createMatcher, createSearchText */
'use strict';

const SITE_TITLE = document.title;
const queryInput = /** @type {HTMLInputElement} */ (document.getElementById('search'));

/** @type {(query: string) => Content} Lists the entries that match by name before those that match by keyword. */
function renderSearchResults(query) {
  const isMatch = createMatcher(query);
  const results = [...SITE_SECTIONS.values()].flatMap(({ title, headings, items }) => {
    const matches = items.filter((item) => isMatch(createSearchText([item.name, ...item.keywords])));
    const { name = [], keyword = [] } = Object.groupBy(matches, (item) => (isMatch(createSearchText([item.name])) ? 'name' : 'keyword'));
    const rows = [...name, ...keyword].map((item) => item.listCells());
    return rows.length > 0 ? [createElement('h2', {}, `${title} (${rows.length})`), createTable(headings, rows)] : [];
  });
  return results.length > 0 ? results : createElement('h2', {}, 'No match');
}

/** @type {(sectionId: string, argument: string) => Content} */
function renderRoute(sectionId, argument) {
  if (sectionId === 'types') return renderTypeChart();
  if (sectionId === 'search' && argument.trim()) return renderSearchResults(argument);
  const section = SITE_SECTIONS.get(sectionId);
  if (!section) return renderRoute('species', '');
  if (!argument) return [createElement('h2', {}, section.title), createTable(section.headings, section.items.map((item) => item.listCells()))];
  const item = section.items.find(({ name }) => name === argument);
  return item ? [createElement('h2', {}, item.name), item.renderPage()] : renderSearchResults(argument);
}

function showCurrentPage() {
  const [sectionId, encodedArgument = ''] = location.hash.slice(1).split('/');
  // Unlike `decodeURIComponent`, this accepts a malformed escape.
  const argument = new URLSearchParams(`value=${encodedArgument}`).get('value') ?? '';
  queryInput.value = sectionId === 'search' ? argument : '';
  document.querySelector('main')?.replaceChildren(createElement('div', {}, renderRoute(sectionId, argument)));
  document.title = argument ? `${argument} · ${SITE_TITLE}` : SITE_TITLE;
  for (const link of document.querySelectorAll('nav a')) link.ariaCurrent = link.getAttribute('href') === `#${sectionId}` ? 'page' : null;
  scrollTo(0, 0);
}

queryInput.addEventListener('input', () => {
  // A search is one history entry, however many keys are typed.
  const fragment = `#search/${encodeURIComponent(queryInput.value)}`;
  history[location.hash.startsWith('#search/') ? 'replaceState' : 'pushState'](null, '', fragment);
  showCurrentPage();
});
addEventListener('hashchange', showCurrentPage);
showCurrentPage();

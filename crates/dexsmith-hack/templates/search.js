// Shows the cards that contain every word of the query. Without JavaScript, the page shows all cards and no search box.
/* global createMatcher, createSearchText */
'use strict';

const searchInput = document.querySelector('input');
const countOutput = document.querySelector('output');
const cards = [...document.querySelectorAll('article')].map((element) => {
  // Every table has all six stats, but only the changed rows, which have a class, are searchable.
  const searchableParts = element.querySelectorAll('h3, tr[class], dt, dd');
  return { element, text: createSearchText([element.dataset.keywords ?? '', ...[...searchableParts].map((part) => part.textContent)]) };
});

function filterCards() {
  if (!searchInput || !countOutput) return;
  const isMatch = createMatcher(searchInput.value);
  for (const { element, text } of cards) element.hidden = !isMatch(text);
  for (const section of document.querySelectorAll('section')) {
    section.hidden = !section.querySelector('article:not([hidden])');
  }
  const visibleCount = cards.filter(({ element }) => !element.hidden).length;
  countOutput.value = visibleCount ? `${visibleCount} of ${cards.length}` : 'No match';
}

searchInput?.addEventListener('input', () => {
  filterCards();
  scrollTo(0, 0);
});
document.querySelector('search')?.removeAttribute('hidden');
filterCards();

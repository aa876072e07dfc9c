// Text matching for the search boxes of the change list and the site.
/* exported createSearchText, createMatcher */
'use strict';

/** @type {(text: string) => string} Removes case, accents, spaces and punctuation. */
const normalizeText = (text) => text.normalize('NFD').toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');

/** @type {(parts: string[]) => string} Keeps list elements apart, so that no match spans two of them. */
const createSearchText = (parts) => parts.flatMap((part) => part.split(/[,/()→]/)).map(normalizeText).join(' ');

/** @type {(query: string) => (searchText: string) => boolean} Matches a text that has every word of `query`. */
function createMatcher(query) {
  const words = query.split(/[\s,/]+/).map(normalizeText);
  return (searchText) => words.every((word) => searchText.includes(word));
}

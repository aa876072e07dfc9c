// Displays the frames that were computed when the page was rendered. Battle data is always inserted as text.
'use strict';

/**
 * A field that ends in `Index` or `Indexes` refers to the table of that name. `hp` in a member is in hundredths of a percent.
 * @typedef {[textIndex: number, hp: number, status: string]} Member
 * @typedef {[textIndex: number, types: string[], stageTextIndexes: number[], conditionTextIndexes: number[]]} ActiveView
 * @typedef {[memberIndex: number, activeViewIndex: number, hp: number, maxHp: number, role: '' | 'user' | 'target']} Slot
 * @typedef {[slots: Slot[], memberIndexes: number[], remainingCount: number, teamSize: number, labelListIndex: number, isWinner: boolean]} Side
 * @typedef {[turn: number, labelListIndex: number, moveTextIndex: number, resultTextIndex: number, ...sideIndexes: number[]]} Frame
 * @typedef {{texts: string[], members: Member[], activeViews: ActiveView[], labelLists: number[][], sides: Side[], frames: Frame[]}} Tables
 */

// The block prevents name collisions with the globals of Showdown's player.
{
  /** The number of narration steps on screen, which keeps the cost of a step constant. */
  const RECENT_STEP_COUNT = 80;
  /** The height in pixels at the top of the narration in which text fades out. */
  const FADE_HEIGHT = 16;
  /** The classes that make the field smaller, in the order in which they are added. */
  const DENSITY_CLASSES = ['compact', 'team-bars', 'no-types', 'no-team'];

  /** @type {(selector: string, parent?: ParentNode) => HTMLElement} */
  const findElement = (selector, parent = document) => /** @type {HTMLElement} */ (parent.querySelector(selector));
  const findInput = (/** @type {string} */ selector) => /** @type {HTMLInputElement} */ (findElement(selector));

  /** @type {(tag: string, className: string, ...children: (Node | string)[]) => HTMLElement} */
  const createElement = (tag, className, ...children) => {
    const element = Object.assign(document.createElement(tag), { className });
    element.append(...children);
    return element;
  };

  /** @type {Tables} */
  const { texts, members, activeViews, labelLists, sides, frames } = JSON.parse(findElement('#frames').textContent ?? '');
  const transcript = [...findElement('#transcript').children];
  const turnStarts = frames.flatMap(([turn], step) => (turn === frames[step - 1]?.[0] ? [] : [step]));
  const lastStep = frames.length - 1;
  const lastTurn = turnStarts.length - 1;
  const viewer = findElement('#viewer');
  const arena = findElement('.arena');
  const recent = findElement('#recent');
  const turnInput = findInput('#turn');
  const scrub = findInput('#scrub');
  let step = 0;
  let timer = 0;
  // A position in the URL belongs to this viewer, so Showdown's player does not take over.
  let hasUserInput = location.hash.startsWith('#turn=');
  // Browsers limit the rate of history updates, so a held key saves its position when it is released.
  let isKeyRepeating = false;

  const formatPercent = (/** @type {number} */ hpFraction) => `${(hpFraction / 100).toFixed(2)}%`;
  const createChips = (/** @type {number[]} */ indexes) => indexes.map((index) => createElement('li', '', texts[index]));
  const createStatusBadge = (/** @type {string} */ code) => (code ? [createElement('b', `ailment ${code}`, code.toUpperCase())] : []);

  /** @type {(bar: HTMLElement, hpFraction: number) => HTMLElement} */
  const updateHpBar = (bar, hpFraction) => {
    bar.style.setProperty('--hp', formatPercent(hpFraction));
    bar.dataset.level = hpFraction > 5000 ? 'high' : hpFraction > 2000 ? 'middle' : 'low';
    return bar;
  };

  /**
   * Reuses `oldCard` while its Pokémon stays on the field, so that the HP bar is animated.
   * @type {(slot: Slot, moveName: string, oldCard: Element | undefined) => HTMLElement}
   */
  const renderCard = ([memberIndex, viewIndex, hp, maxHp, role], moveName, oldCard) => {
    const [nameIndex, hpFraction, status] = members[memberIndex];
    const [descriptionIndex, types, stages, conditions] = activeViews[viewIndex];
    const name = texts[nameIndex];
    const createParts = () => [createElement('b', 'role'), createElement('div', 'who'), createElement('div', 'bar'), createElement('div', 'figures')];
    const isReusable = oldCard instanceof HTMLElement && oldCard.dataset.name === name;
    const element = isReusable ? oldCard : createElement('article', 'card', ...createParts());
    Object.assign(element.dataset, { name, status, role });
    findElement('.role', element).textContent = role === 'user' ? `Uses ${moveName}` : role && 'Target';
    const typeBadges = types.map((type) => createElement('span', `type ${type.toLowerCase()}`, type));
    const heading = [createElement('h3', '', name), createElement('span', 'about', texts[descriptionIndex]), createElement('span', 'types', ...typeBadges)];
    findElement('.who', element).replaceChildren(...heading);
    updateHpBar(findElement('.bar', element), hpFraction);
    const stageChips = stages.map((stage) => createElement('li', texts[stage].includes('+') ? 'up' : 'down', texts[stage]));
    findElement('.figures', element).replaceChildren(
      createElement('strong', 'percent', formatPercent(hpFraction)),
      createElement('span', 'points', maxHp === 100 ? '' : `${hp}/${maxHp}`),
      ...createStatusBadge(status),
      createElement('ul', 'chips', ...stageChips, ...createChips(conditions)),
    );
    return element;
  };

  /** @type {(element: HTMLElement, side: Side, moveName: string) => void} */
  const showSide = (element, [slots, team, remainingCount, teamSize, conditions, isWinner], moveName) => {
    const row = findElement('.out', element);
    // The sides face each other, so the far side's first slot is on the right.
    const orderedSlots = element.matches('.far') ? slots.toReversed() : slots;
    const cards = orderedSlots.map((slot, index) => renderCard(slot, moveName, row.children[index]));
    if (cards.length !== row.children.length || cards.some((cardElement) => !cardElement.isConnected)) row.replaceChildren(...cards);
    findElement('.outcome', element).textContent = isWinner ? 'Winner' : '';
    findElement('.left', element).textContent = teamSize ? `${remainingCount} of ${teamSize} left` : '';
    findElement('.conditions', element).replaceChildren(...createChips(labelLists[conditions]));
    const items = team.map((memberIndex) => {
      const [nameIndex, hpFraction, status] = members[memberIndex];
      const name = texts[nameIndex];
      const isActive = slots.some(([activeIndex]) => activeIndex === memberIndex);
      const item = createElement('li', isActive ? 'is-out' : '', createElement('span', '', name), ...createStatusBadge(status));
      item.append(updateHpBar(createElement('div', 'bar'), hpFraction), createElement('span', 'unseen', formatPercent(hpFraction)));
      item.dataset.status = status;
      return Object.assign(item, { title: `${name} ${formatPercent(hpFraction)}` });
    });
    findElement('.team', element).replaceChildren(...items);
  };

  const getFirstStep = (/** @type {number} */ turn) => turnStarts[Math.max(0, turn)] ?? lastStep;
  const getLastStep = (/** @type {number} */ turn) => (turn < lastTurn ? turnStarts[Math.max(0, turn) + 1] - 1 : lastStep);

  /** Removes detail until the field fits. A class stays until the window is resized, so that the layout is stable. */
  const fitArena = () => {
    for (const className of DENSITY_CLASSES) {
      if (arena.scrollHeight > arena.clientHeight) arena.classList.add(className);
    }
  };

  const showNarration = () => {
    const recentSteps = transcript.slice(Math.max(0, step - RECENT_STEP_COUNT), step + 1);
    recent.replaceChildren(...recentSteps.map((element) => element.cloneNode(true)));
    // The browser limits this to the end of the list, so it takes effect only for a step that is taller than the panel.
    recent.scrollTop = findElement(':scope > :last-child', recent).offsetTop - FADE_HEIGHT;
  };

  /** The point for a turn is the end of that turn, so the cursor moves towards it with each step. */
  const showChartCursor = (/** @type {number} */ turn) => {
    const remainingFraction = (getLastStep(turn) - step) / Math.max(1, getLastStep(turn) - getFirstStep(turn));
    findElement('#cursor').style.left = `${(100 * Math.max(0, turn - remainingFraction)) / Math.max(1, lastTurn)}%`;
  };

  const showStep = (/** @type {number} */ requestedStep) => {
    step = Math.max(0, Math.min(lastStep, requestedStep));
    const [turn, field, moveIndex, resultIndex, ...sideIndexes] = frames[step];
    sideIndexes.forEach((sideIndex, side) => showSide(findElement(`.side.p${side + 1}`), sides[sideIndex], texts[moveIndex]));
    findElement('#now').textContent = transcript[turnStarts[turn]].textContent;
    findElement('#result').textContent = texts[resultIndex];
    findElement('#field').replaceChildren(...createChips(labelLists[field]));
    findElement('#spoken').textContent = transcript[step].textContent;
    turnInput.value = String(turn);
    scrub.value = String(turn);
    for (const id of ['#back', '#turn-back']) findElement(id).ariaDisabled = String(step === 0);
    for (const id of ['#forward', '#turn-forward']) findElement(id).ariaDisabled = String(step === lastStep);
    showChartCursor(turn);
    showNarration();
    fitArena();
  };

  /** Returns the step in a fragment such as `#turn=4&step=2`. Without `step`, that is the end of the turn. */
  const parseFragment = () => {
    const [, turn = '0', offset = 'Infinity'] = /^#turn=(\d+)(?:&step=(\d+))?$/.exec(location.hash) ?? [];
    return Math.min(getFirstStep(Number(turn)) + Number(offset), getLastStep(Number(turn)));
  };

  /** Writes the current step to the URL. `pushState` adds an entry that the Back button undoes. */
  const savePosition = (/** @type {'pushState' | 'replaceState'} */ method = 'replaceState') => {
    if (isKeyRepeating || step === parseFragment()) return;
    const [turn] = frames[step];
    const url = new URL(location.href);
    url.hash = step === getLastStep(turn) ? `turn=${turn}` : `turn=${turn}&step=${step - getFirstStep(turn)}`;
    history[method](null, '', url);
  };

  const pausePlayback = () => {
    clearTimeout(timer);
    timer = 0;
    findElement('#play').textContent = 'Play';
  };

  const playFrom = (/** @type {number} */ first) => {
    showStep(first);
    savePosition();
    if (step === lastStep) return pausePlayback();
    const readingTime = Math.min(4000, 500 + 22 * (transcript[step].textContent ?? '').length);
    timer = window.setTimeout(() => playFrom(step + 1), readingTime / Number(findInput('#speed').value));
    findElement('#play').textContent = 'Pause';
  };

  const seekStep = (/** @type {number} */ requestedStep) => {
    hasUserInput = true;
    pausePlayback();
    showStep(requestedStep);
  };
  const goToStep = (/** @type {number} */ requestedStep) => {
    seekStep(requestedStep);
    savePosition();
  };
  const jumpToStep = (/** @type {number} */ requestedStep) => {
    seekStep(requestedStep);
    savePosition('pushState');
  };
  /** The turn box and the chart both select the end of a turn. */
  const getSelectedStep = (/** @type {HTMLInputElement} */ input) => (input.value ? getLastStep(Math.floor(Number(input.value))) : step);

  /** The handler for each button id. @type {Record<string, () => void>} */
  const actions = {
    back: () => goToStep(step - 1),
    forward: () => goToStep(step + 1),
    'turn-back': () => goToStep(getFirstStep(frames[Math.max(0, step - 1)][0])),
    'turn-forward': () => goToStep(getFirstStep(frames[step][0] + 1)),
    play: () => {
      hasUserInput = true;
      if (timer) pausePlayback();
      else playFrom(step === lastStep ? 0 : step + 1);
    },
  };
  for (const [id, action] of Object.entries(actions)) findElement(`#${id}`).addEventListener('click', action);
  turnInput.addEventListener('change', () => jumpToStep(getSelectedStep(turnInput)));
  turnInput.addEventListener('focus', pausePlayback);
  scrub.addEventListener('input', () => seekStep(getSelectedStep(scrub)));
  // A click on the current turn does not change the value.
  for (const type of ['change', 'click']) scrub.addEventListener(type, () => jumpToStep(getSelectedStep(scrub)));
  window.addEventListener('hashchange', () => seekStep(parseFragment()));
  window.addEventListener('resize', () => {
    arena.classList.remove(...DENSITY_CLASSES);
    showNarration();
    fitArena();
  });

  /** @type {Record<string, (() => void) | undefined>} */
  const keyHandlers = {
    ' ': actions.play,
    ArrowLeft: actions.back,
    ArrowRight: actions.forward,
    'Shift+ArrowLeft': actions['turn-back'],
    'Shift+ArrowRight': actions['turn-forward'],
    Home: () => jumpToStep(0),
    End: () => jumpToStep(lastStep),
    t: () => (turnInput.focus(), turnInput.select()),
  };
  document.addEventListener('keydown', (event) => {
    const { key, target } = event;
    if (viewer.hidden || event.altKey || event.ctrlKey || event.metaKey || !(target instanceof Element)) return;
    if (target === turnInput && (key === 'Enter' || key === 'Escape')) {
      if (key === 'Enter') jumpToStep(getSelectedStep(turnInput));
      else showStep(step);
      return turnInput.blur();
    }
    // A focused control handles its own keys. The chart does not, because a click on it gives it the focus.
    if (target.matches(key === ' ' ? 'button, select, summary' : '#turn, select')) return;
    const action = keyHandlers[key.length === 1 ? key.toLowerCase() : (event.shiftKey ? 'Shift+' : '') + key];
    if (!action) return;
    event.preventDefault();
    isKeyRepeating = event.repeat;
    action();
  });
  document.addEventListener('keyup', () => {
    if (!isKeyRepeating) return;
    isKeyRepeating = false;
    savePosition();
  });

  /** @type {{Replays?: {battle?: {pause(): void}}}} */
  const showdown = /** @type {object} */ (window);
  const changePlayer = findElement('#change-player');

  const useShowdown = (/** @type {boolean} */ isUsed) => {
    pausePlayback();
    viewer.hidden = isUsed;
    document.documentElement.classList.toggle('showdown', isUsed);
    changePlayer.textContent = isUsed ? 'Simple player' : 'Animated player';
    // Showdown's style sheets restyle the whole page, even if its scripts then fail.
    for (const sheet of document.querySelectorAll('link[rel=stylesheet]')) {
      sheet.setAttribute('media', isUsed ? 'all' : 'not all');
    }
    if (!isUsed) showStep(step);
  };
  changePlayer.addEventListener('click', () => {
    showdown.Replays?.battle?.pause();
    useShowdown(!viewer.hidden);
  });

  // The viewer shows immediately, because a request can be slow to fail. Showdown's player starts on `load`, after this listener.
  step = parseFragment();
  useShowdown(false);
  document.addEventListener('DOMContentLoaded', () => useShowdown(false));
  window.addEventListener('load', () => {
    setTimeout(() => {
      changePlayer.hidden = !showdown.Replays?.battle;
      if (!changePlayer.hidden && !hasUserInput) useShowdown(true);
    });
  });
}

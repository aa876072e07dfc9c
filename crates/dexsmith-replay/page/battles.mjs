// The scripts that the browser test builds its pages from.

/** @type {(name: string, ...team: object[]) => {name: string, stats: string, icon: number, team: object[]}} */
const createBattler = (name, ...team) => ({ name, stats: `https://example.org/${name}`, icon: 1, team });

export const shortBattle = {
  battler1: createBattler('Fern', { species: 'Mew', name: 'Pip' }, { species: 'Jolteon' }),
  battler2: createBattler('Moss', { species: 'Snorlax', maxHp: 500 }, { species: 'Gengar' }),
  referee: { name: 'Reed', log: 'https://example.org/log' },
  rules: { size: '2v2', style: 'SM Public Preview', generation: 7, clauses: ['sleep'] },
  battle: [
    [
      { who: 'Pip', move: 'Psychic', damage: 125, boost: { spd: -1 } },
      { who: 'Snorlax', move: 'Body Slam', damage: 151, status: 'paralysis' },
    ],
    [
      { who: 'Pip', move: 'Rain Dance', weather: 'rain' },
      { who: 'Snorlax', move: 'Reflect', sideStart: 'Reflect' },
    ],
    [{ who: 'Pip', move: 'Psychic', hp: 0 }, { switch: 'Gengar' }],
    [{ who: 'Pip', move: 'Psychic', hp: 0 }],
  ],
};

const FULL_TEAM_SPECIES = ['Charizard', 'Tyranitar', 'Garchomp', 'Corviknight', 'Ferrothorn', 'Dragapult'];

/** Returns a battle with full teams, many conditions and one long step. */
export function createCrowdedBattle(/** @type {'singles' | 'doubles' | 'triples' | 'freeforall' | 'multi'} */ gametype) {
  const names = ['Fern', 'Moss', 'Laurel', 'Sorrel'].slice(0, gametype === 'freeforall' || gametype === 'multi' ? 4 : 2);
  const team = FULL_TEAM_SPECIES.map((species) => ({ species, gender: 'F' }));
  const leads = names.map((_, side) => `${side + 1}:Charizard`);
  return {
    ...Object.fromEntries(names.map((name, side) => [`battler${side + 1}`, createBattler(name, ...team)])),
    referee: shortBattle.referee,
    rules: { size: '6v6', style: 'Standard Public Preview', generation: 9, gametype },
    battle: [
      leads.map((who) => ({ who, move: 'Dragon Dance', boost: { atk: 1, spe: 1 } })),
      [
        { who: leads[0], move: 'Heat Wave', targets: leads.slice(1).map((who) => ({ who, damage: 99, status: 'paralysis' })) },
        ...names.flatMap((side) => ['Reflect', 'Stealth Rock'].map((sideStart) => ({ sideStart, side }))),
        { weather: 'sand' },
        { field: 'move: Trick Room' },
      ],
      [{ message: 'The referee explains a ruling. '.repeat(60) }, { who: leads[1], start: 'Substitute' }, { win: 'Fern' }],
    ],
  };
}

export const MARKUP = [
  '</script><script>window.ran=1</script>',
  '<!--<script>',
  '<img src=x onerror="window.ran=1">',
  '<a href="javascript:window.ran=1">x</a>',
  '"\'><svg onload=window.ran=1>',
];

const combinedMarkup = MARKUP.join('');

export const markupBattle = {
  battler1: { ...createBattler(combinedMarkup, { species: 'Mew', name: combinedMarkup }), stats: 'javascript:window.ran=1' },
  battler2: { ...createBattler('Moss', { species: 'Snorlax' }), stats: 'https://example.org/"onfocus="window.ran=1' },
  referee: { name: combinedMarkup, log: 'javascript:window.ran=1' },
  rules: { size: '1v1', style: combinedMarkup, generation: 7, clauses: [combinedMarkup] },
  battle: [
    [
      ...MARKUP.flatMap((text) => [{ chat: text }, { html: text }, { message: text }, { raw: `|html|${text}` }]),
      { who: 'Mew', start: combinedMarkup },
      { who: 'Mew', move: 'Psychic', damage: 100 },
    ],
  ],
};

/** Returns a battle in which HP varies, so that few turns are equal. */
export const createLongBattle = (/** @type {number} */ turnCount) => ({
  ...shortBattle,
  battle: Array.from({ length: turnCount }, (_, turn) => [
    { who: 'Pip', move: 'Psychic', damage: 1 + ((turn * 37) % 199) },
    { who: 'Snorlax', move: 'Body Slam', damage: 1 + ((turn * 53) % 197) },
    'end of turn',
    { who: 'Pip', hp: 400 - (turn % 101), from: 'Leftovers' },
    { who: 'Snorlax', hp: 500 - (turn % 211), from: 'Leftovers' },
  ]),
});

// Seeded battles in Showdown whose teams have the moves, abilities and items for which the line syntax fills in effects.
import { createRandom } from '../../crates/dexsmith-dex/extract/seeded-random.mjs';
import { Battle, Dex } from './showdown.mjs';

/** @import { Random } from '../../crates/dexsmith-dex/extract/seeded-random.mjs' */
/** @typedef {{ species: string, ability: string, item: string, moves: string[] }} TestSet */

const MAX_TURN_COUNT = 25;
/** Turns that are not compared. */
const EXCLUDED_TURN_PATTERNS = [
  // One line cannot give a critical hit or a Substitute to one of several hits, nor a miss to a reflected move.
  /\|Double Kick\|(?:(?!\|move\|)[^])*(?:-crit|Substitute)/,
  /Magic Bounce.*\[miss\]/,
  // Showdown delays a faint from Perish Song until the next handler that it runs, even one that logs nothing.
  /perish0\n(?!\|-start|\|faint)/,
];
const TEAM_SIZE = 4;
const ALL_EVS = { hp: 252, atk: 252, def: 252, spa: 252, spd: 252, spe: 252 };

/** @type {(names: string) => string[]} */
const splitNames = names => names.split(',').map(name => name.trim());

/** No two have the same Speed, because Showdown breaks a tie at random. */
const SPECIES = splitNames(`Snorlax, Swampert, Skarmory, Blissey, Tyranitar, Venusaur, Suicune, Charizard, Umbreon,
  Gengar, Starmie, Lanturn, Forretress, Arcanine, Dusclops`);
export const ATTACKS = splitNames(`Tackle, Surf, Flamethrower, Thunderbolt, Earthquake, Giga Drain, Drain Punch, Double-Edge, Brave Bird,
  Overheat, Close Combat, Icy Wind, Flame Charge, Nuzzle, Acid Spray, Rapid Spin, Knock Off, Brick Break, Fire Spin, Salt Cure,
  Hyper Beam, Double Kick, U-turn, Dragon Tail, Explosion, Hyper Voice`);
export const STATUS_MOVES = splitNames(`Swords Dance, Dragon Dance, Shell Smash, Growl, Charm, Toxic, Will-O-Wisp, Thunder Wave, Spore,
  Confuse Ray, Leech Seed, Taunt, Yawn, Substitute, Protect, Recover, Roost, Synthesis, Rest, Wish, Aqua Ring, Ingrain, Curse,
  Belly Drum, Pain Split, Haze, Defog, Perish Song, Magnet Rise, Stealth Rock, Spikes, Toxic Spikes, Sticky Web, Reflect,
  Light Screen, Safeguard, Mist, Tailwind, Rain Dance, Sunny Day, Sandstorm, Hail, Snowscape, Trick Room, Grassy Terrain,
  Electric Terrain, Misty Terrain, Roar, Nightmare, Growth`);
export const ABILITIES = splitNames(`Intimidate, Drizzle, Drought, Sand Stream, Snow Warning, Grassy Surge, Pressure, Mold Breaker,
  Cloud Nine, Levitate, Magic Guard, Overcoat, Clear Body, Hyper Cutter, Contrary, Defiant, Competitive, Rough Skin, Rock Head,
  Sheer Force, Shield Dust, Regenerator, Natural Cure, Poison Heal, Heatproof, Speed Boost, Rain Dish, Dry Skin, Ice Body,
  Solar Power, Bad Dreams, Moxie, Liquid Ooze, Volt Absorb, Water Absorb, Flash Fire, Sap Sipper, Limber, Immunity, Insomnia,
  Own Tempo, Soundproof, Sturdy, Magic Bounce, Good as Gold`);
export const ITEMS = splitNames(`Leftovers, Black Sludge, Life Orb, Rocky Helmet, Sitrus Berry, Lum Berry, Flame Orb, Toxic Orb,
  Heavy-Duty Boots, Air Balloon, Focus Sash, White Herb, Light Clay, Damp Rock, Terrain Extender, Clear Amulet`);

/**
 * @param {number} generation
 * @param {Random} random
 * @returns {TestSet[][]}
 */
function generateTeams(generation, random) {
  const game = Dex.forGen(generation);
  /** @type {(names: string[], table: 'moves' | 'items' | 'abilities') => string} */
  const chooseName = (names, table) => random.chooseElement(names.filter(name => game[table].get(name).gen <= generation));
  const unusedSpecies = [...SPECIES];
  /** @type {() => TestSet} */
  const generateSet = () => ({
    species: unusedSpecies.splice(random.sampleIndex(unusedSpecies.length), 1)[0],
    ability: chooseName(ABILITIES, 'abilities'),
    item: chooseName(ITEMS, 'items'),
    moves: [...new Set([ATTACKS, ATTACKS, STATUS_MOVES, STATUS_MOVES, STATUS_MOVES].map(names => chooseName(names, 'moves')))],
  });
  return [0, 1].map(() => Array.from({ length: TEAM_SIZE }, generateSet));
}

/**
 * Plays a single battle with random choices.
 * @param {number} generation
 * @param {string} seed
 * @returns {{ teams: TestSet[][], lines: string[] }} The lines have exact HP, and end before any turn with a Speed tie or an excluded pattern.
 */
export function playBattle(generation, seed) {
  const random = createRandom(seed);
  const teams = generateTeams(generation, random);
  const [p1, p2] = teams.map((team, side) => ({
    name: ['Alder', 'Birch'][side],
    team: team.map(set => ({ ...set, name: '', nature: '', gender: 'N', level: 100, evs: { ...ALL_EVS }, ivs: { hp: 31, atk: 31, def: 31, spa: 31, spd: 31, spe: 31 } })),
  }));
  const formatid = /** @type {ConstructorParameters<typeof Battle>[0]['formatid']} */ (`gen${generation}customgame`);
  const battle = new Battle({ formatid, seed: `${random.sampleIndex(65536)},2,3,4`, p1, p2 });
  // The log omits the damage to a Substitute, which the referee decides.
  const addLine = battle.add.bind(battle);
  battle.add = (...parts) => {
    if (String(parts[2]).endsWith('Substitute')) addLine('debug', 'last damage', battle.activePokemon?.lastDamage ?? 0);
    addLine(...parts);
  };
  let comparableLength = 0;
  const hasSpeedTie = () => battle.p1.active[0]?.getActionSpeed() === battle.p2.active[0]?.getActionSpeed();
  while (!battle.ended && battle.turn <= MAX_TURN_COUNT) {
    for (const side of battle.sides.filter(({ activeRequest }) => activeRequest && !activeRequest.wait)) {
      const bench = side.pokemon.flatMap((pokemon, index) => (pokemon.hp && !pokemon.isActive ? [`switch ${index + 1}`] : []));
      const isSwitch = bench.length > 0 && (side.requestState === 'switch' || random.sampleBool(0.15));
      const choice = isSwitch ? random.chooseElement(bench) : `move ${random.sampleIndex(side.active[0]?.moveSlots.length ?? 1) + 1}`;
      if (side.requestState === 'teampreview' || !battle.choose(side.id, choice)) battle.choose(side.id, 'default');
    }
    const turnText = battle.log.slice(comparableLength).join('\n');
    if (hasSpeedTie() || EXCLUDED_TURN_PATTERNS.some(pattern => pattern.test(turnText))) break;
    if (battle.ended || battle.requestState === 'move') comparableLength = battle.log.length - (battle.ended ? 0 : 1);
  }
  // A forced switch can follow the result.
  const resultLength = battle.log.findIndex(line => line.startsWith('|win|')) + 1;
  const log = battle.log.slice(0, Math.min(comparableLength, resultLength || Infinity));
  // Of the two versions of a split line, the first is private.
  const lines = log.filter((line, index) => !line.startsWith('|split|') && !log[index - 2]?.startsWith('|split|'));
  return { teams, lines };
}

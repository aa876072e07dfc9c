// Edits a copy of retail into a typical hack: entries from later games, new entries, and a few removals.
// node create-modern-hack.mjs COPY_OF_RETAIL
import { Checkout } from './checkout.mjs';

/** @import { Json } from './checkout.mjs' */

const checkout = new Checkout(process.argv[2]);
const { appendConstants, editMove, editSpecies } = checkout;

/** @type {(...moves: string[]) => (data: Json) => void} */
const setFirstMoves = (...moves) => data => data.learnset.by_level.splice(0, moves.length, ...moves.map(name => [1, `MOVE_${name}`]));

appendConstants('pokemon_types', ['TYPE_FAIRY', 'TYPE_DARK_MATTER'], 1);
appendConstants('moves', ['MOVE_MOONBLAST', 'MOVE_SCALD', 'MOVE_QUIVER_DANCE', 'MOVE_STAR_FALL', 'MOVE_ROCKS'], 1);
appendConstants('abilities', ['ABILITY_PIXILATE', 'ABILITY_REGENERATOR', 'ABILITY_STARLIGHT'], 0);
appendConstants('items', ['ITEM_EVIOLITE', 'ITEM_VENUSAURITE', 'ITEM_MOSS_CHARM'], 1);
checkout.writeFile('res/items/data/moss_charm.json', JSON.stringify({ holdEffect: 'HOLD_EFFECT_REGROW' }));
editMove('moonblast', { name: 'Moonblast', type: 'TYPE_FAIRY', power: 90 }, 'thunderbolt');
editMove('star_fall', { name: 'Star Fall', type: 'TYPE_DARK_MATTER', power: 110, accuracy: 0 }, 'surf');
editMove('tackle', { power: 50, accuracy: 100, pp: 30, priority: 1 });
editMove('charm', { type: 'TYPE_FAIRY' });
editMove('hyper_beam', { class: 'CLASS_PHYSICAL', range: 'RANGE_ADJACENT_OPPONENTS' });
checkout.editResource('items/data/tm55.json', data => (data.teachesMove = 'MOVE_SCALD'));

const TEMPLATES = { sylveon: 'espeon', deerling: 'bidoof', sawsbuck: 'bibarel', reshiram: 'dialga', zard: 'charizard', alolan_raichu: 'raichu' };
appendConstants('species', Object.keys(TEMPLATES).map(name => `SPECIES_${name.toUpperCase()}`), 2);
for (const [name, template] of Object.entries(TEMPLATES)) editSpecies(name, data => (data.evolutions = []), template);
editSpecies('sylveon', data => Object.assign(data, { types: ['TYPE_FAIRY', 'TYPE_FAIRY'], abilities: ['ABILITY_CUTE_CHARM', 'ABILITY_PIXILATE'] }));
editSpecies('sylveon', setFirstMoves('MOONBLAST', 'QUIVER_DANCE'));
editSpecies('zard', data => Object.assign(data, { types: ['TYPE_DARK_MATTER', 'TYPE_MYSTERY'], abilities: ['ABILITY_STARLIGHT', 'ABILITY_REGENERATOR'] }));
editSpecies('zard', setFirstMoves('STAR_FALL', 'ROCKS'));
editSpecies('eevee', data => (data.evolutions[0] = ['EVO_LEVEL_KNOW_MOVE', 'MOVE_CHARM', 'SPECIES_SYLVEON']));
editSpecies('deerling', data => Object.assign(data, { offspring: 'SPECIES_DEERLING', evolutions: [['EVO_LEVEL', 34, 'SPECIES_SAWSBUCK']] }));
editSpecies('pikachu', data => data.evolutions.push(['EVO_USE_ITEM', 'ITEM_SUN_STONE', 'SPECIES_ALOLAN_RAICHU']));
editSpecies('charizard', data => data.evolutions.push(['EVO_LEVEL', 70, 'SPECIES_ZARD']));
editSpecies('zard', data => data.evolutions.push(['EVO_TRADE', 'SPECIES_CHARMANDER']));
editSpecies('clefable', data => (data.types = ['TYPE_FAIRY', 'TYPE_FAIRY']));
editSpecies('ditto', data => (data.abilities = ['ABILITY_NONE', 'ABILITY_NONE']));
editSpecies('gyarados', data => (data.egg_groups = ['EGG_GROUP_UNDISCOVERED', 'EGG_GROUP_UNDISCOVERED']));
editSpecies('magikarp', data => (data.learnset.egg_moves = ['MOVE_MIST', 'MOVE_HAZE', 'MOVE_SCALD']));
for (const name of ['arceus', 'burmy', 'cherrim', 'unown']) editSpecies(name, data => (data.base_stats.speed += 7));

const FORMS = [['vulpix', 'alola'], ['ninetales', 'alola'], ['venusaur', 'mega'], ['flygon', 'mega'], ['mewtwo', 'armoured']];
for (const [name, form] of FORMS) {
  checkout.editResource('pokemon/form_registry.json', registry => (registry[name] = { [form]: 'data' }));
  editSpecies(`${name}/forms/${form}`, data => {
    delete data.learnset.egg_moves;
    data.types[1] = 'TYPE_ICE';
    setFirstMoves('MOONBLAST')(data);
  }, name);
}
checkout.editResource('pokemon/form_registry.json', registry => delete registry.deoxys.speed);
checkout.editList('species', names => names.filter(name => !['SPECIES_MEW', 'SPECIES_CASTFORM'].includes(name)));
checkout.editResource('pokemon/form_registry.json', registry => delete registry.castform);
checkout.editList('moves', names => names.filter(name => name !== 'MOVE_VOLT_TACKLE'));

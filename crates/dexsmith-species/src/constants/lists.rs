//! The constant lists that species and move files use.

crate::constant_lists! {
    SPECIES, Species: "generated/species.txt", "species", 16 bits;
    ITEMS, Items: "generated/items.txt", "item", 16 bits, count_sentinel "MAX_ITEMS";
    MOVES, Moves: "generated/moves.txt", "move", 16 bits, count_sentinel "MAX_MOVES";
    TYPES, Types: "generated/pokemon_types.txt", "type", 8 bits, count_sentinel "NUM_POKEMON_TYPES";
    ABILITIES, Abilities: "generated/abilities.txt", "ability", 8 bits;
    BODY_SHAPES, BodyShapes: "generated/pokemon_body_shapes.txt", "body shape", 8 bits, count_sentinel "NUM_BODY_SHAPES";
    COLORS, Colors: "generated/pokemon_colors.txt", "body colour", 7 bits, count_sentinel "NUM_MON_COLORS";
    EXP_RATES, ExpRates: "generated/exp_rates.txt", "experience rate", 8 bits, count_sentinel "EXP_RATE_COUNT";
    SHADOW_SIZES, ShadowSizes: "generated/shadow_sizes.txt", "shadow size", 8 bits, count_sentinel "MAX_SHADOW_SIZES";
    LAND_AREAS, LandAreas: "generated/pal_park_land_area.txt", "Pal Park land area", 8 bits,
        count_sentinel "PAL_PARK_AREA_LAND_END";
    WATER_AREAS, WaterAreas: "generated/pal_park_water_area.txt", "Pal Park water area", 8 bits;
    EGG_GROUPS, EggGroups: "generated/egg_groups.txt", "egg group", 8 bits;
    EVOLUTION_METHODS, EvolutionMethods: "generated/evolution_methods.txt", "evolution method", 16 bits;
    FOOTPRINT_SIZES, FootprintSizes: "generated/footprint_sizes.txt", "footprint size", 16 bits;
    GENDER_RATIOS, GenderRatios: "generated/gender_ratios.txt", "gender ratio", 8 bits;
    TUTOR_LOCATIONS, TutorLocations: "generated/tutor_locations.txt", "tutor location", 16 bits;
    FOOTPRINT_TYPES, FootprintTypes: "include/constants/footstep_house.h", "footprint type", 16 bits,
        macro_prefix "FOOTPRINT_TYPE";
    MOVE_RANGES, MoveRanges: "generated/move_ranges.txt", "move range", 16 bits;
    MOVE_FLAGS, MoveFlags: "generated/move_flags.txt", "move flag", 16 bits;
}

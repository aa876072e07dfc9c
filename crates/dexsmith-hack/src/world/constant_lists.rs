//! The optional constant lists that trainers and other files outside the species use.

dexsmith_species::constant_lists! {
    TRAINERS, Trainers: "generated/trainers.txt", "trainer", 16 bits, count_sentinel "MAX_TRAINERS";
    TRAINER_CLASSES, TrainerClasses: "generated/trainer_classes.txt", "trainer class", 8 bits;
    AI_FLAGS, AiFlags: "generated/ai_flags.txt", "AI flag", 16 bits;
    MESSAGE_TYPES, MessageTypes: "generated/trainer_message_types.txt", "message type", 16 bits;
    MOVE_EFFECTS, MoveEffects: "generated/move_battle_effects.txt", "move effect", 16 bits;
    HOLD_EFFECTS, HoldEffects: "generated/item_hold_effects.txt", "hold effect", 16 bits;
}

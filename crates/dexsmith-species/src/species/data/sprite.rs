//! A species' `sprite_data.json`.

use crate::{
    constants::{Constant, lists},
    decode::{DecodeJson, DecodeResult, Decoder, JsonSchema},
    json_object,
    species::context::{Sections, SpeciesContext, build_bounded_schema},
};

json_object! {
    /// A `sprite_data.json`: the positions and animations of a species' battle sprites.
    SpriteData for SpeciesContext<'_> {
        /// The sprite on the opponent's side.
        front: FrontSprite,
        /// The sprite on the player's side.
        back: SpriteSide,
        /// The shadow under the front sprite.
        shadow: Shadow,
    }
}

json_object! {
    /// One side's sprite.
    SpriteSide for SpeciesContext<'_> {
        /// The sprite's downward offset.
        y_offset: YOffset,
        /// An additional upward offset; only the front sprite has this.
        addl_y_offset: i8 = Sections::FRONT_SPRITE,
        /// The number of its entry animation.
        animation: u8,
        /// The ticks before its cry.
        cry_delay: u8,
        /// The ticks before it moves.
        start_delay: u8,
        /// The frames of its animation, ending with one whose sprite_frame is -1.
        frames: AnimationFrames,
    }
}

/// The front sprite, which also has `addl_y_offset`.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct FrontSprite(pub SpriteSide);

impl DecodeJson<SpeciesContext<'_>> for FrontSprite {
    fn decode_json(decoder: &mut Decoder<'_, SpeciesContext<'_>>) -> DecodeResult<Self> {
        let sections = decoder.context.sections | Sections::FRONT_SPRITE;
        decoder.decode_in_context(SpeciesContext { sections, ..decoder.context }).map(Self)
    }

    fn build_schema(context: Option<&SpeciesContext<'_>>) -> JsonSchema {
        SpriteSide::build_schema(context)
    }
}

json_object! {
    /// The sprite's downward offset. A gender that the species does not have may be omitted.
    YOffset for SpeciesContext<'_> {
        /// The offset of a female.
        female: u8 = Sections::FEMALE_SPRITE,
        /// The offset of a male, or of a species with no gender.
        male: u8 = Sections::MALE_SPRITE,
    }
}

json_object! {
    /// One frame of an animation.
    AnimationFrame for SpeciesContext<'_> {
        /// The image to show, 0 or 1; -1 ends the animation, and -2 or less jumps to frame -2 minus this.
        sprite_frame: i8,
        /// The ticks that it is shown for.
        frame_delay: u8,
        /// Its rightward offset.
        x_shift: i8,
        /// Its downward offset.
        y_shift: i8,
    }
}

/// The frames of an animation.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct AnimationFrames(pub Vec<AnimationFrame>);

impl DecodeJson<SpeciesContext<'_>> for AnimationFrames {
    fn decode_json(decoder: &mut Decoder<'_, SpeciesContext<'_>>) -> DecodeResult<Self> {
        let max_length = decoder.context.checkout.limits.max_frame_count;
        decoder
            .decode_bounded_vec(max_length, "MAX_ANIMATION_FRAMES in include/struct_defs/sprite_animation_frame.h")
            .map(Self)
    }

    fn build_schema(context: Option<&SpeciesContext<'_>>) -> JsonSchema {
        build_bounded_schema::<AnimationFrame>(context, |limits| limits.max_frame_count)
    }
}

json_object! {
    /// The shadow under the front sprite.
    Shadow for SpeciesContext<'_> {
        /// Its rightward offset.
        x_offset: i8,
        /// Its size.
        size: Constant<lists::ShadowSizes>,
    }
}

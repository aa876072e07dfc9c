//! Generates successive teams from one seed.

use std::sync::Arc;

use dexsmith::{
    Team,
    commands::CommandError,
    host::resolve_seed,
    random::{Generator, GeneratorState},
};
use napi::{Env, Result, bindgen_prelude::Utf16String};
use napi_derive::napi;

use crate::{
    conversions::{IntoNapiResult, WarningHandler},
    encode_team::{FieldSelection, encode_team},
    format_object::EncodedFormat,
    workspace::Workspace,
};

#[napi]
impl Workspace {
    #[napi(catch_unwind)]
    pub fn create_team_generator<'env>(
        &self,
        env: &'env Env,
        format: EncodedFormat,
        seed: Option<String>,
        on_warning: WarningHandler<'env>,
    ) -> Result<TeamGenerator> {
        let generator = self.get_generator(env, format, &on_warning)?;
        Ok(TeamGenerator { generator, state: GeneratorState::new(resolve_seed(seed.as_deref()).into_napi(env)?) })
    }
}

#[napi]
pub struct TeamGenerator {
    generator: Arc<Generator>,
    state: GeneratorState,
}

#[napi]
impl TeamGenerator {
    #[napi(catch_unwind)]
    pub fn generate_next_team(&mut self, env: &Env) -> Result<Utf16String> {
        let mut team = Team::default();
        self.generator.generate_next_into(&mut self.state, &mut team).map_err(CommandError::from).into_napi(env)?;
        Ok(encode_team(&team, FieldSelection::Generated(self.generator.get_dex())))
    }

    #[napi(catch_unwind)]
    pub fn set_seed(&mut self, env: &Env, seed: Option<String>) -> Result<()> {
        self.state.set_seed(resolve_seed(seed.as_deref()).into_napi(env)?);
        Ok(())
    }
}

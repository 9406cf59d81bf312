//! `--scheme`, which takes a built-in scheme's name or a file.

use std::sync::Arc;

use clap::builder::{PossibleValue, TypedValueParser};
use worms_game::scheme_file::OwnScheme;
use worms_sim::{Rules, Scheme};

use super::FlagError;
use super::names::{NameOrFile, Source, one_of_these};

#[derive(clap::Args, Default)]
pub(crate) struct SchemeOption {
    /// The rules, or a .toml file of your own, such as `craters scheme` prints [default: standard]
    #[arg(long, ignore_case = true, value_parser = NameOrFile { names: built_in_scheme(), extension: "toml" })]
    scheme: Option<Source<Scheme>>,
}

impl SchemeOption {
    pub(crate) fn rules(&self) -> Result<Arc<Rules>, FlagError> {
        match &self.scheme {
            None => Ok(Scheme::Standard.rules()),
            Some(Source::BuiltIn(scheme)) => Ok(scheme.rules()),
            Some(Source::File(path)) => {
                let scheme = OwnScheme::load(path).map_err(|why| FlagError::File(why.to_string()));
                Ok(scheme?.rules)
            }
        }
    }

    pub(super) fn is_a_file(&self) -> bool {
        matches!(self.scheme, Some(Source::File(_)))
    }
}

pub(crate) fn built_in_scheme() -> impl TypedValueParser<Value = Scheme> {
    one_of_these(Scheme::ALL, |scheme| PossibleValue::new(scheme.name()).help(scheme.summary()))
}

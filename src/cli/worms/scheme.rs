//! `--scheme`, which takes a built-in scheme's name or a file, and `craters scheme`.

use std::io::{self, Write};
use std::sync::Arc;

use clap::builder::{PossibleValue, TypedValueParser};

use super::name_or_file::{NameOrFile, Source};
use super::names::one_of_these;
use crate::cli::failure::{Failure, Outcome};
use crate::worms::scheme_file::OwnScheme;
use crate::worms::sim::{Ruleset, Scheme};

#[derive(clap::Args, Default)]
pub(in crate::cli) struct SchemeOption {
    /// The rules, or a .toml file of your own, such as `craters scheme` prints [default: standard]
    #[arg(long, ignore_case = true, value_parser = NameOrFile { names: built_in(), extension: "toml" })]
    scheme: Option<Source<Scheme>>,
}

impl SchemeOption {
    pub(super) fn ruleset(&self) -> Result<Arc<Ruleset>, Failure> {
        match &self.scheme {
            None => Ok(Scheme::Standard.ruleset()),
            Some(Source::BuiltIn(scheme)) => Ok(scheme.ruleset()),
            Some(Source::File(path)) => {
                OwnScheme::load(path).map(|scheme| scheme.ruleset).map_err(Failure::work)
            }
        }
    }
}

pub(super) fn print(scheme: Scheme) -> Outcome {
    Ok(io::stdout().write_all(OwnScheme::from(scheme).to_text().as_bytes())?)
}

pub(super) fn built_in() -> impl TypedValueParser<Value = Scheme> {
    one_of_these(Scheme::ALL, |scheme| PossibleValue::new(scheme.name()).help(scheme.summary()))
}

//! `--scheme`, which takes a built-in scheme's name or a file, and `craters scheme`.

use std::ffi::OsStr;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use clap::builder::{PossibleValue, TypedValueParser};

use super::names::one_of;
use crate::cli::failure::{Failure, Outcome};
use crate::worms::scheme_file::OwnScheme;
use crate::worms::sim::{Ruleset, Scheme};

#[derive(clap::Args, Default)]
pub(in crate::cli) struct SchemeOption {
    /// The rules, or a .toml file of your own, such as `craters scheme` prints [default: standard]
    #[arg(long, ignore_case = true, value_parser = NameOrFile)]
    scheme: Option<Source>,
}

#[derive(Clone)]
enum Source {
    BuiltIn(Scheme),
    File(PathBuf),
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
    one_of(Scheme::ALL, Scheme::name)
}

#[derive(Clone)]
struct NameOrFile;

impl TypedValueParser for NameOrFile {
    type Value = Source;

    fn parse_ref(
        &self,
        command: &clap::Command,
        argument: Option<&clap::Arg>,
        word: &OsStr,
    ) -> Result<Source, clap::Error> {
        let path = Path::new(word);
        let is_toml = path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("toml"));
        match built_in().parse_ref(command, argument, word) {
            Err(_) if is_toml || path.exists() => Ok(Source::File(path.to_owned())),
            named => named.map(Source::BuiltIn),
        }
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        let explained = |scheme: Scheme| PossibleValue::new(scheme.name()).help(scheme.summary());
        Some(Box::new(Scheme::ALL.into_iter().map(explained)))
    }
}

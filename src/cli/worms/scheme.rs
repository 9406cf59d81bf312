//! `--scheme`: a built-in scheme's name, or a file.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use clap::builder::{PossibleValue, TypedValueParser};

use super::names::one_of;
use crate::cli::failure::Failure;
use crate::worms::scheme_file;
use crate::worms::sim::{Ruleset, Scheme};

#[derive(clap::Args, Default)]
pub(in crate::cli) struct SchemeOption {
    /// The rules, or a .toml file of your own. classic has one missile and no wind; basic has six weapons, and never changes [default: standard]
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
                scheme_file::load(path).map(Arc::new).map_err(Failure::work)
            }
        }
    }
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
        match one_of(Scheme::ALL, Scheme::name).parse_ref(command, argument, word) {
            Err(_) if is_toml || path.exists() => Ok(Source::File(path.to_owned())),
            named => named.map(Source::BuiltIn),
        }
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(Scheme::ALL.into_iter().map(|scheme| scheme.name().into())))
    }
}

//! Flags whose values are names, or files of the player's own.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};

/// Parses a value by its name, so that the sim's types need know nothing of clap.
pub(super) fn one_of<T: Copy + Send + Sync + 'static, const N: usize>(
    values: [T; N],
    name: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    one_of_these(values, move |value| PossibleValue::new(name(value)))
}

/// The same, where a name comes with a line of help.
pub(super) fn one_of_these<T: Copy + Send + Sync + 'static, const N: usize>(
    values: [T; N],
    describe: impl Fn(T) -> PossibleValue + Clone + Send + Sync + 'static,
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(values.map(&describe)).try_map(move |word| {
        values.into_iter().find(|&value| describe(value).matches(&word, true)).ok_or("unknown name")
    })
}

#[derive(Clone)]
pub(super) enum Source<T> {
    BuiltIn(T),
    File(PathBuf),
}

#[derive(Clone)]
pub(super) struct NameOrFile<P> {
    pub(super) names: P,
    /// A word that ends in this is taken for a file even if there is none, so the error says so.
    pub(super) extension: &'static str,
}

impl<P: TypedValueParser> TypedValueParser for NameOrFile<P> {
    type Value = Source<P::Value>;

    fn parse_ref(
        &self,
        command: &clap::Command,
        argument: Option<&clap::Arg>,
        word: &OsStr,
    ) -> Result<Self::Value, clap::Error> {
        let path = Path::new(word);
        let is_meant = path.extension().is_some_and(|end| end.eq_ignore_ascii_case(self.extension));
        match self.names.parse_ref(command, argument, word) {
            Err(_) if is_meant || path.exists() => Ok(Source::File(path.to_owned())),
            named => named.map(Source::BuiltIn),
        }
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        self.names.possible_values()
    }
}

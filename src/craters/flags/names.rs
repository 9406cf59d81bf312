//! Flags whose values are names.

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

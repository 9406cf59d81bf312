//! Flags whose values are names.

use clap::builder::{PossibleValuesParser, TypedValueParser};

/// Parses a value by its name, so that the sim's types need know nothing of clap.
pub(super) fn one_of<T: Copy + Send + Sync + 'static, const N: usize>(
    values: [T; N],
    name: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(values.map(name)).try_map(move |word| {
        values
            .into_iter()
            .find(|&value| name(value).eq_ignore_ascii_case(&word))
            .ok_or("unknown name")
    })
}

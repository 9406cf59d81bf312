//! What stands after the `=`, read as whichever type is wanted of it.
//!
//! Each error completes a sentence that begins with the key.

use std::fmt::Display;
use std::ops::RangeInclusive;

use super::names::{excerpt, find_by_name, suggestion};

const SWITCH_WORDS: [(&str, bool); 12] = [
    ("true", true),
    ("false", false),
    ("on", true),
    ("off", false),
    ("yes", true),
    ("no", false),
    ("y", true),
    ("n", false),
    ("1", true),
    ("0", false),
    ("enabled", true),
    ("disabled", false),
];
/// With those that word processors put in their place.
const QUOTES: [char; 8] = ['"', '\'', '“', '”', '‘', '’', '„', '`'];

#[derive(Clone, Debug, PartialEq)]
pub struct Value {
    /// With no quotes or brackets around it.
    text: String,
    items: Vec<String>,
}

impl Value {
    pub(super) fn of(item: &toml_edit::Item) -> Self {
        item.as_value().map_or(Self { text: "…".to_owned(), items: Vec::new() }, Self::from_toml)
    }

    fn from_toml(value: &toml_edit::Value) -> Self {
        use toml_edit::Value::{Array, Boolean, Float, Integer, String};
        let text = match value {
            Array(array) if array.is_empty() => {
                return Self { text: "[]".to_owned(), items: Vec::new() };
            }
            Array(array) => {
                let items: Vec<_> = array.iter().map(|item| Self::from_toml(item).text).collect();
                return Self { text: items.join(", "), items };
            }
            String(text) => text.value().trim().to_owned(),
            Integer(number) => number.value().to_string(),
            Float(number) => number.value().to_string(),
            Boolean(on) => on.value().to_string(),
            _ => "…".to_owned(),
        };
        let inside = Some(unquote(&text)).filter(|inside| !inside.is_empty());
        Self { items: split(&text), text: inside.unwrap_or(&text).to_owned() }
    }

    /// A list, or one thing as a list of one.
    pub fn items(&self) -> impl Iterator<Item = &str> {
        self.items.iter().map(String::as_str)
    }

    /// Nothing, and on purpose.
    pub fn is_empty_list(&self) -> bool {
        self.text == "[]"
    }

    pub fn switch(&self) -> Result<bool, String> {
        let word = if self.text.starts_with('-') { "" } else { &self.text };
        find_by_name(word, SWITCH_WORDS).ok_or_else(|| {
            let near = suggestion(&self.text, SWITCH_WORDS[..6].iter().map(|(word, _)| *word));
            self.must_be("true or false") + &near
        })
    }

    /// One of some named choices.
    pub fn choice<T: Copy>(&self, choices: &[(&str, T)]) -> Result<T, String> {
        find_by_name(&self.text, choices.iter().copied()).ok_or_else(|| {
            let names = || choices.iter().map(|(name, _)| *name);
            let listed = Vec::from_iter(names()).join(", ");
            self.must_be(&format!("one of {listed}")) + &suggestion(&self.text, names())
        })
    }

    /// `unit` may follow the number: `35%`.
    pub fn whole_number<T>(&self, range: RangeInclusive<T>, unit: &str) -> Result<T, String>
    where
        T: TryFrom<i64> + PartialOrd + Display,
    {
        let whole = self.number(unit).filter(|number| number.fract() == 0.0);
        let fitting = whole.and_then(|whole| T::try_from(whole as i64).ok());
        fitting.filter(|whole| range.contains(whole)).ok_or_else(|| {
            self.must_be(&format!("a whole number from {} to {}", range.start(), range.end()))
        })
    }

    /// `unit` may follow the number: `2.5 s`.
    pub fn decimal(&self, range: RangeInclusive<f32>, unit: &str) -> Result<f32, String> {
        let number = self.number(unit).map(|number| number as f32);
        number.filter(|number| range.contains(number)).ok_or_else(|| {
            self.must_be(&format!("a number from {} to {}", range.start(), range.end()))
        })
    }

    /// A comma is a decimal point, except before three digits, where it may also mark thousands.
    fn number(&self, unit: &str) -> Option<f64> {
        let digits = self.text.strip_suffix(unit).unwrap_or(&self.text).trim_end();
        let is_ambiguous = digits.split_once(',').is_some_and(|(_, after)| after.len() == 3);
        let number: f64 = digits.replacen(',', ".", 1).parse().ok()?;
        (number.is_finite() && !is_ambiguous).then_some(number)
    }

    fn must_be(&self, what: &str) -> String {
        match self.text.as_str() {
            "" => format!("must be {what}, but is empty"),
            typed => format!("must be {what}, not `{}`", excerpt(typed)),
        }
    }
}

/// A lone comma or quote is itself, and may name a key.
fn split(list: &str) -> Vec<String> {
    let items = list.split(',').map(unquote).filter(|item| !item.is_empty());
    let items: Vec<_> = items.map(str::to_owned).collect();
    if items.is_empty() && !list.is_empty() { vec![list.to_owned()] } else { items }
}

pub(super) fn unquote(typed: &str) -> &str {
    typed.trim().trim_matches(QUOTES).trim()
}

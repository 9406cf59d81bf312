//! Typed values out of a TOML table, with errors that name the table and the key.

use std::ops::RangeInclusive;

use toml_edit::{Item, TableLike};

pub(super) type Parsed<T> = Result<T, String>;

/// A TOML table, and what to call it in an error.
pub(super) struct Section<'a> {
    table: &'a dyn TableLike,
    title: String,
}

impl<'a> Section<'a> {
    pub(super) fn new(table: &'a dyn TableLike, title: &str, keys: &[&str]) -> Parsed<Self> {
        match table.iter().find(|(key, _)| !keys.contains(key)) {
            Some((stray, _)) => Err(format!("{title}: unknown key `{stray}`")),
            None => Ok(Self { table, title: title.to_owned() }),
        }
    }

    fn must_be(&self, key: &str, what: &str) -> String {
        format!("{}: `{key}` must be {what}", self.title)
    }

    pub(super) fn item(&self, key: &str) -> Parsed<&'a Item> {
        self.table.get(key).ok_or_else(|| self.must_be(key, "given"))
    }

    pub(super) fn optional<T>(
        &self,
        key: &str,
        read: impl FnOnce(&str) -> Parsed<T>,
    ) -> Parsed<Option<T>> {
        self.table.contains_key(key).then(|| read(key)).transpose()
    }

    pub(super) fn section(&self, key: &str, keys: &[&str]) -> Parsed<Self> {
        let table = self.item(key)?.as_table_like().ok_or_else(|| self.must_be(key, "a table"))?;
        Self::new(table, &format!("{}.{key}", self.title), keys)
    }

    pub(super) fn number(&self, key: &str, range: RangeInclusive<f32>) -> Parsed<f32> {
        let item = self.item(key)?;
        let number = item.as_float().or(item.as_integer().map(|whole| whole as f64));
        let number = number.map(|number| number as f32).filter(|number| range.contains(number));
        let (least, most) = range.into_inner();
        number.ok_or_else(|| self.must_be(key, &format!("a number from {least} to {most}")))
    }

    pub(super) fn flag(&self, key: &str) -> Parsed<bool> {
        self.item(key)?.as_bool().ok_or_else(|| self.must_be(key, "true or false"))
    }

    pub(super) fn choice<T: Copy>(&self, key: &str, choices: &[(&str, T)]) -> Parsed<T> {
        let word = self.item(key)?.as_str();
        let found = choices.iter().find(|(name, _)| Some(*name) == word);
        found.map(|&(_, value)| value).ok_or_else(|| {
            let names: Vec<_> = choices.iter().map(|(name, _)| *name).collect();
            self.must_be(key, &format!("one of {}", names.join(", ")))
        })
    }
}

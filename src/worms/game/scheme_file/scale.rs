//! The values that a parameter may take, as a file and the editor put them.

use std::ops::RangeInclusive;

use store::edited_file::Value;

/// Other words for a value without end.
const ENDLESS: [(&str, ()); 3] = [("infinite", ()), ("inf", ()), ("∞", ())];

/// Every value is held as a number, even one that is written as a word.
#[derive(Clone, Copy)]
pub enum Scale {
    /// 0 is off, and 1 is on.
    Switch,
    /// The words for 0 and for 1.
    Either(&'static str, &'static str),
    /// How thickly things lie, as the metres of the map for each, with 0 for none.
    Spacing {
        usual: f32,
    },
    Numbers(Numbers),
}

#[derive(Clone, Copy)]
pub struct Numbers {
    /// What the editor offers. The first and the last are the limits.
    pub(super) steps: &'static [u16],
    pub(super) unit: &'static str,
    pub(super) has_fractions: bool,
    /// For one more value, outside the limits.
    pub(super) word: Option<(&'static str, f32)>,
}

impl Scale {
    /// What the editor offers, in order, and which of them is `current`.
    pub fn choices(self, current: f32) -> (Vec<f32>, usize) {
        let mut values: Vec<_> = self.words().into_iter().map(|(_, value)| value).collect();
        if let Self::Numbers(Numbers { steps, .. }) = self {
            // A file may hold a value between two steps.
            values.extend(steps.iter().copied().map(f32::from).chain([current]));
            values.sort_by(f32::total_cmp);
            values.dedup();
        }
        let index = values.iter().position(|&value| value == current).unwrap_or_default();
        (values, index)
    }

    pub fn is_amount(self) -> bool {
        matches!(self, Self::Spacing { .. } | Self::Numbers(_))
    }

    /// As the screen gives it.
    pub fn show(self, value: f32) -> String {
        match (self.word_for(value), self) {
            (Some(word), _) => word.to_owned(),
            (None, Self::Numbers(Numbers { unit, .. })) => format!("{value}{unit}"),
            (None, _) => value.to_string(),
        }
    }

    pub(super) fn to_toml(self, value: f32) -> String {
        match (self.word_for(value), self) {
            (_, Self::Switch) => (value > 0.0).to_string(),
            (Some(word), _) => format!("\"{word}\""),
            (None, _) => value.to_string(),
        }
    }

    /// What may stand in a file.
    pub(super) fn allowed(self) -> String {
        let mut forms: Vec<_> =
            self.words().into_iter().map(|(_, value)| self.to_toml(value)).collect();
        if let Self::Numbers(numbers) = self {
            let (least, most) = numbers.limits().into_inner();
            forms.insert(0, format!("{least} to {most}{}", numbers.unit));
        }
        let last = forms.pop().unwrap_or_default();
        if forms.is_empty() { last } else { format!("{} or {last}", forms.join(", ")) }
    }

    /// The error completes a sentence that begins with the key.
    pub(super) fn read(self, value: &Value) -> Result<f32, String> {
        let word = value.choice(&self.words());
        match self {
            Self::Switch => value.switch().map(f32::from),
            Self::Either(..) => word,
            Self::Spacing { usual } => match value.switch() {
                Ok(false) => Ok(0.0),
                // `mines = 1` is a count, which no word here stands for.
                Ok(true) if value.whole_number(1..=1, "").is_err() => Ok(usual),
                _ => word,
            },
            Self::Numbers(numbers) => word.or_else(|_| numbers.read(value)),
        }
    }

    fn words(self) -> Vec<(&'static str, f32)> {
        match self {
            Self::Switch => vec![("off", 0.0), ("on", 1.0)],
            Self::Either(zero, one) => vec![(zero, 0.0), (one, 1.0)],
            Self::Spacing { usual } => vec![
                ("none", 0.0),
                ("few", usual * 2.0),
                ("usual", usual),
                ("many", usual / 2.0),
                ("lots", usual / 4.0),
            ],
            Self::Numbers(numbers) => Vec::from_iter(numbers.word),
        }
    }

    fn word_for(self, value: f32) -> Option<&'static str> {
        self.words().into_iter().find(|&(_, named)| named == value).map(|(word, _)| word)
    }
}

impl Numbers {
    pub(super) const fn whole(steps: &'static [u16], unit: &'static str) -> Self {
        Self { steps, unit, has_fractions: false, word: None }
    }

    pub(super) const fn decimal(steps: &'static [u16], unit: &'static str) -> Self {
        Self { has_fractions: true, ..Self::whole(steps, unit) }
    }

    pub(super) const fn or(self, word: &'static str, value: f32) -> Self {
        Self { word: Some((word, value)), ..self }
    }

    fn limits(self) -> RangeInclusive<u16> {
        self.steps[0]..=self.steps[self.steps.len() - 1]
    }

    fn read(self, value: &Value) -> Result<f32, String> {
        let (limits, unit) = (self.limits(), self.unit.trim());
        let has_endless = self.word.is_some_and(|(_, value)| value.is_infinite());
        let number = if has_endless && value.choice(&ENDLESS).is_ok() {
            Ok(f32::INFINITY)
        } else if limits.contains(&0) && value.switch() == Ok(false) {
            Ok(0.0)
        } else if self.has_fractions {
            value.decimal(f32::from(*limits.start())..=f32::from(*limits.end()), unit)
        } else {
            value.whole_number(limits, unit).map(f32::from)
        };
        number.map_err(|complaint| match self.word {
            Some((word, _)) => complaint.replacen("must be", &format!("must be `{word}` or"), 1),
            None => complaint,
        })
    }
}

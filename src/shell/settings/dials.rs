//! One table of the settings, which serves both the file and the screen.

use std::ops::RangeInclusive;

use toml_edit::Value;

use super::{Percent, Quality, Settings};

const QUALITIES: [(Quality, &str); 3] =
    [(Quality::Auto, "Auto"), (Quality::Low, "Low"), (Quality::High, "High")];
const PERCENT_STEP: usize = 10;

pub(super) struct Dial {
    pub(super) key: &'static str,
    pub(super) label: &'static str,
    field: fn(&mut Settings) -> Field<'_>,
}

enum Field<'a> {
    Percent(&'a mut Percent, RangeInclusive<u8>),
    Switch(&'a mut bool),
    Quality(&'a mut Quality),
}

pub(super) const DIALS: [Dial; 8] = [
    Dial {
        key: "master_volume",
        label: "Volume",
        field: |settings| Field::Percent(&mut settings.master_volume, 0..=100),
    },
    Dial {
        key: "effects_volume",
        label: "Effects",
        field: |settings| Field::Percent(&mut settings.effects_volume, 0..=100),
    },
    Dial {
        key: "music_volume",
        label: "Music",
        field: |settings| Field::Percent(&mut settings.music_volume, 0..=100),
    },
    Dial {
        key: "full_screen",
        label: "Full screen",
        field: |settings| Field::Switch(&mut settings.full_screen),
    },
    Dial { key: "vsync", label: "Vsync", field: |settings| Field::Switch(&mut settings.vsync) },
    Dial {
        key: "interface_scale",
        label: "Interface scale",
        field: |settings| Field::Percent(&mut settings.interface_scale, 60..=120),
    },
    Dial {
        key: "quality",
        label: "Graphics quality",
        field: |settings| Field::Quality(&mut settings.quality),
    },
    Dial {
        key: "reduced_motion",
        label: "Reduced motion",
        field: |settings| Field::Switch(&mut settings.reduced_motion),
    },
];

impl Dial {
    /// What may stand in the file, to complete "must be …".
    pub(super) fn allowed(&self) -> String {
        match (self.field)(&mut Settings::default()) {
            Field::Percent(_, range) => {
                format!("a whole number from {} to {}", range.start(), range.end())
            }
            Field::Switch(_) => "true or false".into(),
            Field::Quality(_) => r#""auto", "low" or "high""#.into(),
        }
    }

    pub(super) fn value(&self, settings: &Settings) -> Value {
        match (self.field)(&mut settings.clone()) {
            Field::Percent(percent, _) => i64::from(percent.0).into(),
            Field::Switch(on) => (*on).into(),
            Field::Quality(quality) => QUALITIES[*quality as usize].1.to_lowercase().into(),
        }
    }

    /// `None` if the value is not [`Self::allowed`].
    pub(super) fn set(&self, settings: &mut Settings, value: &Value) -> Option<()> {
        match (self.field)(settings) {
            Field::Percent(percent, range) => {
                let number = u8::try_from(value.as_integer()?).ok();
                percent.0 = number.filter(|number| range.contains(number))?;
            }
            Field::Switch(on) => *on = value.as_bool()?,
            Field::Quality(quality) => {
                let word = value.as_str()?.trim();
                *quality = QUALITIES.iter().find(|(_, name)| name.eq_ignore_ascii_case(word))?.0;
            }
        }
        Some(())
    }

    /// What the screen offers, and which of them is in force.
    pub(super) fn options(&self, settings: &Settings) -> (Vec<(String, Value)>, usize) {
        match (self.field)(&mut settings.clone()) {
            Field::Percent(percent, range) => {
                let mut steps: Vec<u8> = range.step_by(PERCENT_STEP).collect();
                // The file may hold a value between two steps.
                let index = steps.binary_search(&percent.0).unwrap_or_else(|index| {
                    steps.insert(index, percent.0);
                    index
                });
                (steps.iter().map(|&n| (format!("{n}%"), i64::from(n).into())).collect(), index)
            }
            Field::Switch(on) => {
                (vec![("Off".into(), false.into()), ("On".into(), true.into())], usize::from(*on))
            }
            Field::Quality(quality) => {
                (QUALITIES.map(|(_, name)| (name.into(), name.into())).into(), *quality as usize)
            }
        }
    }
}

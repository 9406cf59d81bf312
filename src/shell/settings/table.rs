//! One table of the settings, which serves both the file and the screen.

use std::ops::RangeInclusive;

use store::edited_file::Value;

use super::choices::Choice;
use super::{Percent, Settings};

const PERCENT_STEP: usize = 10;

pub(crate) struct Setting {
    pub(super) key: &'static str,
    pub(crate) label: &'static str,
    field: fn(&mut Settings) -> SettingField<'_>,
}

enum SettingField<'a> {
    Percent(&'a mut Percent, RangeInclusive<u8>),
    Switch(&'a mut bool),
    Choice(&'a mut dyn Choice),
}

pub(crate) const SETTINGS: [Setting; 10] = [
    Setting {
        key: "master_volume",
        label: "Volume",
        field: |settings| SettingField::Percent(&mut settings.master_volume, 0..=100),
    },
    Setting {
        key: "effects_volume",
        label: "Effects",
        field: |settings| SettingField::Percent(&mut settings.effects_volume, 0..=100),
    },
    Setting {
        key: "music_volume",
        label: "Music",
        field: |settings| SettingField::Percent(&mut settings.music_volume, 0..=100),
    },
    Setting {
        key: "full_screen",
        label: "Full screen",
        field: |settings| SettingField::Switch(&mut settings.full_screen),
    },
    Setting {
        key: "vsync",
        label: "Vsync",
        field: |settings| SettingField::Switch(&mut settings.vsync),
    },
    Setting {
        key: "interface_scale",
        label: "Interface scale",
        field: |settings| SettingField::Percent(&mut settings.interface_scale, 60..=120),
    },
    Setting {
        key: "quality",
        label: "Graphics quality",
        field: |settings| SettingField::Choice(&mut settings.quality),
    },
    Setting {
        key: "reduced_motion",
        label: "Reduced motion",
        field: |settings| SettingField::Switch(&mut settings.reduced_motion),
    },
    Setting {
        key: "aim_preview",
        label: "Aim preview",
        field: |settings| SettingField::Choice(&mut settings.aim_preview),
    },
    Setting {
        key: "ai_speed",
        label: "Speed of AI turns",
        field: |settings| SettingField::Choice(&mut settings.ai_speed),
    },
];

impl Setting {
    /// What may stand in the file, to complete "must be …".
    pub(super) fn allowed(&self) -> String {
        match (self.field)(&mut Settings::default()) {
            SettingField::Percent(_, range) => {
                format!("a whole number from {} to {}", range.start(), range.end())
            }
            SettingField::Switch(_) => "true or false".into(),
            SettingField::Choice(choice) => {
                let quoted = Vec::from_iter(choice.names().iter().map(|name| format!("{name:?}")));
                let (others, last) = quoted.split_at(quoted.len() - 1);
                format!("{} or {}", others.join(", "), last.concat())
            }
        }
    }

    pub(crate) fn is_amount(&self) -> bool {
        matches!((self.field)(&mut Settings::default()), SettingField::Percent(..))
    }

    /// As TOML.
    pub(super) fn value(&self, mut settings: Settings) -> String {
        match (self.field)(&mut settings) {
            SettingField::Percent(percent, _) => percent.0.to_string(),
            SettingField::Switch(on) => on.to_string(),
            SettingField::Choice(choice) => format!("{:?}", choice.names()[choice.index()]),
        }
    }

    pub(super) fn read(&self, settings: &mut Settings, value: &Value) -> Result<(), String> {
        match (self.field)(settings) {
            SettingField::Percent(percent, range)
                if range.contains(&0) && value.switch() == Ok(false) =>
            {
                percent.0 = 0
            }
            SettingField::Percent(percent, range) => percent.0 = value.whole_number(range, "%")?,
            SettingField::Switch(on) => *on = value.switch()?,
            SettingField::Choice(choice) => choice.choose(index_among(choice.names(), value)?),
        }
        Ok(())
    }

    /// What the screen offers, each with a number for [`Self::choose`], and which is in force.
    pub(crate) fn options(&self, mut settings: Settings) -> (Vec<(String, u8)>, usize) {
        let numbered =
            |names: &[&str]| names.iter().map(|&name| name.to_owned()).zip(0..).collect();
        match (self.field)(&mut settings) {
            SettingField::Percent(percent, range) => {
                let mut steps: Vec<u8> = range.step_by(PERCENT_STEP).collect();
                // The file may hold a value between two steps.
                let index = steps.binary_search(&percent.0).unwrap_or_else(|index| {
                    steps.insert(index, percent.0);
                    index
                });
                (steps.into_iter().map(|step| (format!("{step}%"), step)).collect(), index)
            }
            SettingField::Switch(on) => (numbered(&["off", "on"]), usize::from(*on)),
            SettingField::Choice(choice) => (numbered(choice.names()), choice.index()),
        }
    }

    pub(crate) fn choose(&self, settings: &mut Settings, number: u8) {
        match (self.field)(settings) {
            SettingField::Percent(percent, _) => percent.0 = number,
            SettingField::Switch(on) => *on = number > 0,
            SettingField::Choice(choice) => choice.choose(number.into()),
        }
    }
}

/// Where "on" and "off" are among the names, whatever sets a switch means those.
fn index_among(names: &[&str], value: &Value) -> Result<usize, String> {
    let as_switch = value.switch().ok().map(|on| if on { "on" } else { "off" });
    match names.iter().position(|&name| Some(name) == as_switch) {
        Some(index) => Ok(index),
        None => value.choice(&Vec::from_iter(names.iter().copied().zip(0..))),
    }
}

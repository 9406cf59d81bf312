//! Which physical keys ask for each action.

use bevy::prelude::*;
use bevy::reflect::enums::{DynamicEnum, DynamicVariant, VariantInfo};
use bevy::reflect::{FromReflect, Typed};

use super::Action;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Bindings(Vec<Vec<KeyCode>>);

impl Default for Bindings {
    fn default() -> Self {
        Self(Action::all().map(|action| action.default_keys().to_vec()).collect())
    }
}

impl Bindings {
    pub(crate) fn keys(&self, action: Action) -> &[KeyCode] {
        &self.0[action as usize]
    }

    pub(crate) fn set(&mut self, action: Action, keys: Vec<KeyCode>) {
        self.0[action as usize] = keys;
    }

    /// Gives `key` to `action`. An action that would be left with no key gets the old one in trade.
    pub(crate) fn rebind(&mut self, action: Action, key: KeyCode) {
        let old = std::mem::replace(&mut self.0[action as usize], vec![key]);
        for rival in Action::all() {
            let keys = &mut self.0[rival as usize];
            if rival != action && rival.group().overlaps(action.group()) && keys.contains(&key) {
                keys.retain(|other| *other != key);
                if keys.is_empty() {
                    keys.extend(old.first());
                }
            }
        }
    }
}

/// A key's position as `settings.toml` spells it: what a US keyboard has there.
pub(crate) fn position_name(key: KeyCode) -> String {
    shorten(&format!("{key:?}")).to_owned()
}

/// The reverse of [`position_name`], in any letter case.
pub(crate) fn key_at(position: &str) -> Option<KeyCode> {
    let variant = KeyCode::type_info().as_enum().ok()?.iter().find(|variant| {
        let spellings = [variant.name(), shorten(variant.name())];
        matches!(variant, VariantInfo::Unit(_))
            && spellings.iter().any(|name| name.eq_ignore_ascii_case(position.trim()))
    })?;
    KeyCode::from_reflect(&DynamicEnum::new(variant.name(), DynamicVariant::Unit))
}

fn shorten(name: &str) -> &str {
    ["Key", "Digit", "Arrow"].iter().find_map(|prefix| name.strip_prefix(prefix)).unwrap_or(name)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn taking_the_only_key_of_another_action_trades_keys() {
        let mut bindings = Bindings::default();
        bindings.rebind(Action::Fire, KeyCode::Enter);
        assert_eq!(bindings.keys(Action::Fire), [KeyCode::Enter]);
        assert_eq!(bindings.keys(Action::Jump), [KeyCode::Space]);
        assert!(bindings.keys(Action::Confirm).contains(&KeyCode::Enter));
    }

    #[test]
    fn every_default_key_reads_back_from_its_name() {
        for &key in Action::all().flat_map(Action::default_keys) {
            assert_eq!(key_at(&position_name(key).to_lowercase()), Some(key));
        }
        assert_eq!(key_at("Unidentified"), None);
    }
}

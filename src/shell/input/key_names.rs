//! Keys by the names of their positions, as `settings.toml` has them.

use bevy::prelude::*;
use bevy::reflect::enums::{DynamicEnum, DynamicVariant, VariantInfo};
use bevy::reflect::{FromReflect, Typed};
use store::edited_file::{find_by_name, suggestion};

/// What people call keys that Bevy calls something else. A plain modifier means both of its keys.
const EVERYDAY_NAMES: [(&str, &[KeyCode]); 43] = {
    use KeyCode::*;
    [
        ("Ctrl", &[ControlLeft, ControlRight]),
        ("Control", &[ControlLeft, ControlRight]),
        ("Left Ctrl", &[ControlLeft]),
        ("Left Control", &[ControlLeft]),
        ("LCtrl", &[ControlLeft]),
        ("Right Ctrl", &[ControlRight]),
        ("Right Control", &[ControlRight]),
        ("RCtrl", &[ControlRight]),
        ("Shift", &[ShiftLeft, ShiftRight]),
        ("Left Shift", &[ShiftLeft]),
        ("LShift", &[ShiftLeft]),
        ("Right Shift", &[ShiftRight]),
        ("RShift", &[ShiftRight]),
        ("Alt", &[AltLeft, AltRight]),
        ("Left Alt", &[AltLeft]),
        ("Right Alt", &[AltRight]),
        ("AltGr", &[AltRight]),
        ("Esc", &[Escape]),
        ("Return", &[Enter]),
        ("Space bar", &[Space]),
        ("Del", &[Delete]),
        ("Ins", &[Insert]),
        ("PgUp", &[PageUp]),
        ("PgDn", &[PageDown]),
        ("Up arrow", &[ArrowUp]),
        ("Down arrow", &[ArrowDown]),
        ("Left arrow", &[ArrowLeft]),
        ("Right arrow", &[ArrowRight]),
        ("↑", &[ArrowUp]),
        ("↓", &[ArrowDown]),
        ("←", &[ArrowLeft]),
        ("→", &[ArrowRight]),
        ("-", &[Minus]),
        ("=", &[Equal]),
        ("[", &[BracketLeft]),
        ("]", &[BracketRight]),
        ("\\", &[Backslash]),
        (";", &[Semicolon]),
        ("'", &[Quote]),
        ("`", &[Backquote]),
        (",", &[Comma]),
        (".", &[Period]),
        ("/", &[Slash]),
    ]
};

/// A key's position as the game spells it: what a US keyboard has there.
pub(crate) fn position_name(key: KeyCode) -> String {
    shorten(&format!("{key:?}")).to_owned()
}

/// The keys that a typed name stands for. The error completes a sentence about an action.
pub(crate) fn keys_named(name: &str) -> Result<Vec<KeyCode>, String> {
    let everyday = find_by_name(name, EVERYDAY_NAMES).map(<[_]>::to_vec);
    everyday.or_else(|| Some(vec![key_at(name)?])).ok_or_else(|| {
        let names = bevy_names().map(shorten).chain(EVERYDAY_NAMES.map(|(name, _)| name));
        format!("has `{name}`, which is not a key{}", suggestion(name, names))
    })
}

/// The reverse of [`position_name`].
pub(super) fn key_at(position: &str) -> Option<KeyCode> {
    let spellings = bevy_names().flat_map(|name| [(name, name), (shorten(name), name)]);
    let name = find_by_name(position, spellings)?;
    KeyCode::from_reflect(&DynamicEnum::new(name, DynamicVariant::Unit))
}

fn bevy_names() -> impl Iterator<Item = &'static str> {
    let variants = KeyCode::type_info().as_enum().into_iter().flat_map(|keys| keys.iter());
    variants.filter(|variant| matches!(variant, VariantInfo::Unit(_))).map(VariantInfo::name)
}

fn shorten(name: &str) -> &str {
    ["Key", "Digit", "Arrow"].iter().find_map(|prefix| name.strip_prefix(prefix)).unwrap_or(name)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_key_reads_back_from_its_name_in_any_letter_case() {
        for key in bevy_names().map(|name| key_at(name).unwrap()) {
            assert_eq!(keys_named(&position_name(key).to_lowercase()), Ok(vec![key]));
        }
        assert_eq!(key_at("Unidentified"), None);
    }

    #[test]
    fn a_key_has_its_everyday_names_and_a_wrong_one_gets_a_suggestion() {
        assert_eq!(keys_named("ctrl"), Ok(vec![KeyCode::ControlLeft, KeyCode::ControlRight]));
        assert_eq!(keys_named("page up"), Ok(vec![KeyCode::PageUp]));
        assert_eq!(keys_named("-"), Ok(vec![KeyCode::Minus]));
        assert!(keys_named("spcae").unwrap_err().ends_with("did you mean `Space`?"));
    }
}

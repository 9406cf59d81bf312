//! Settings and keys out of the file.

use bevy::prelude::KeyCode;
use store::edited_file::{
    EditedFile, Entry, Mistake, Value, find_by_name, is_same_name, suggestion,
};

use super::VERSION;
use crate::input::{Action, Bindings, keys_named, position_name};
use crate::settings::{SETTINGS, Stored};

/// Returns what the player should be told.
pub(super) fn apply(file: &EditedFile, stored: &mut Stored) -> Vec<String> {
    let mut mistakes = file.read(|entry| read_entry(entry, stored));
    // Only now, so that two actions can swap their keys.
    let actions: Vec<_> = stored.bindings.actions().collect();
    let is_left_unsaid = |action: &&Action| file.entry("", action.name).is_none();
    for &shortcut in actions.iter().filter(|action| action.is_shortcut).filter(is_left_unsaid) {
        give_way(shortcut, &mut stored.bindings);
    }
    for action in actions {
        let Some(entry) = file.entry("", action.name) else { continue };
        let takings = take_contested_keys(action, &mut stored.bindings);
        mistakes.extend(takings.into_iter().map(|taking| entry.mistake(taking)));
    }
    Mistake::report(mistakes)
}

fn read_entry(Entry { key, value, .. }: &Entry, stored: &mut Stored) -> Result<(), String> {
    let settings = || SETTINGS.iter().map(|setting| (setting.key, setting));
    let actions: Vec<_> = stored.bindings.actions().map(|action| (action.name, action)).collect();
    if is_same_name(key, "version") {
        let newer = format!("is not {VERSION}: what this release knows of the file still applies");
        value.whole_number(1..=VERSION, "").map(drop).or(Err(newer))
    } else if let Some(setting) = find_by_name(key, settings()) {
        setting.read(&mut stored.settings, value)
    } else if let Some(action) = find_by_name(key, actions.iter().copied()) {
        read_keys(value).map(|keys| stored.bindings.set(action, keys))
    } else {
        let names = settings().map(|(key, _)| key).chain(actions.iter().map(|&(name, _)| name));
        Err(format!("is not a setting{}", suggestion(key, names)))
    }
}

fn read_keys(value: &Value) -> Result<Vec<KeyCode>, String> {
    let keys = value.items().map(keys_named).collect::<Result<Vec<_>, _>>()?.concat();
    if keys.is_empty() && !value.is_empty_list() {
        Err("needs a key, or [] for none".into())
    } else {
        Ok(keys)
    }
}

/// A file can be older than a shortcut, and is then not wrong to have used its key.
fn give_way(shortcut: Action, bindings: &mut Bindings) {
    let mut keys = bindings.keys(shortcut).to_vec();
    keys.retain(|&key| bindings.rivals(shortcut, key).is_empty());
    bindings.set(shortcut, keys);
}

/// One key cannot do two things at once, so an action that was moved to a key takes it.
fn take_contested_keys(action: Action, bindings: &mut Bindings) -> Vec<String> {
    let keys = bindings.keys(action).to_vec();
    let is_contested = |key: &KeyCode| {
        let is_own = action.usual_keys.contains(key) || bindings.was_traded(*key, action);
        !is_own && !bindings.rivals(action, *key).is_empty()
    };
    if !keys.iter().any(is_contested) {
        return Vec::new();
    }
    let before = bindings.clone();
    let losers = bindings.claim(action, keys.clone(), action.usual_keys);
    let describe = |loser: Action| {
        let lost = before.keys(loser).iter().filter(|key| keys.contains(key));
        let fate = match bindings.keys(loser) {
            [] => "now has no key".to_owned(),
            left => format!("is now on {}", listed(left.iter())),
        };
        format!("takes {} from `{}`, which {fate}", listed(lost), loser.name)
    };
    losers.into_iter().map(describe).collect()
}

fn listed<'a>(keys: impl Iterator<Item = &'a KeyCode>) -> String {
    Vec::from_iter(keys.copied().map(position_name)).join(" and ")
}

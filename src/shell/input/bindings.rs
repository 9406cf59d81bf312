//! Which physical keys ask for each action.

use bevy::prelude::*;
use rustc_hash::FxHashMap;

use super::{Action, ActionGroup};
use crate::host::IN_A_BROWSER;

#[derive(Resource, Clone, Debug, PartialEq)]
pub struct Bindings {
    groups: Vec<ActionGroup>,
    /// By the action's name.
    keys: FxHashMap<&'static str, Vec<KeyCode>>,
}

impl Bindings {
    pub(crate) fn usual(groups: &[ActionGroup]) -> Self {
        let actions = groups.iter().flat_map(|group| group.actions);
        // F12 is a browser's own.
        let free =
            |&key: &KeyCode| if IN_A_BROWSER && key == KeyCode::F12 { KeyCode::F2 } else { key };
        let keys = actions.map(|it| (it.name, it.usual_keys.iter().map(free).collect())).collect();
        Self { groups: groups.to_vec(), keys }
    }

    pub(crate) fn groups(&self) -> &[ActionGroup] {
        &self.groups
    }

    pub fn actions(&self) -> impl Iterator<Item = Action> + Clone {
        self.groups.iter().flat_map(|group| group.actions).copied()
    }

    pub fn keys(&self, action: Action) -> &[KeyCode] {
        self.keys.get(action.name).map_or(&[], Vec::as_slice)
    }

    pub fn set(&mut self, action: Action, keys: Vec<KeyCode>) {
        self.keys.insert(action.name, keys);
    }

    /// The other actions that `key` asks for, at a time when it could ask for `action`.
    pub fn rivals(&self, action: Action, key: KeyCode) -> Vec<Action> {
        let own = self.groups.iter().find(|group| group.actions.contains(&action));
        let overlapping =
            self.groups.iter().filter(|group| own.is_some_and(|own| own.overlaps(group)));
        let others = overlapping.flat_map(|group| group.actions).filter(|other| **other != action);
        others.filter(|other| self.keys(**other).contains(&key)).copied().collect()
    }

    /// Whether `action` got `key` from one that took its own. Settings of version 1 hold such trades
    /// even where an action of a third group has the key too.
    pub(crate) fn was_traded(&self, key: KeyCode, action: Action) -> bool {
        let has_taken_its_key =
            |other: Action| self.keys(other).iter().any(|key| action.usual_keys.contains(key));
        self.actions().any(|other| {
            other != action
                && other.usual_keys.contains(&key)
                && !self.keys(other).contains(&key)
                && has_taken_its_key(other)
        })
    }

    /// Gives `keys` to `action`, and returns the actions that lost one of them. One that is left
    /// with none gets in trade a key that is now free, from among `spare` or its own usual ones.
    pub(crate) fn claim(
        &mut self,
        action: Action,
        keys: Vec<KeyCode>,
        spare: &[KeyCode],
    ) -> Vec<Action> {
        let mut losers: Vec<_> = keys.iter().flat_map(|&key| self.rivals(action, key)).collect();
        losers.dedup();
        self.set(action, keys.clone());
        for &loser in &losers {
            let mut kept = self.keys(loser).to_vec();
            kept.retain(|key| !keys.contains(key));
            if kept.is_empty() {
                let mut offers = spare.iter().chain(loser.usual_keys);
                kept.extend(offers.find(|&&key| self.rivals(loser, key).is_empty()));
            }
            self.set(loser, kept);
        }
        losers
    }
}

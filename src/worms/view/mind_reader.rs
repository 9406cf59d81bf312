//! One key lays the AI's mind open, both on the map and in a panel.

use bevy::prelude::*;

use super::ViewSet;
use super::show::{Role, Show};
use crate::shell::input::{Action, Actions};
use crate::shell::widgets::no_menu_open;
use crate::worms::ai::Mind;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<MindReader>();
    app.add_systems(Update, toggle.run_if(no_menu_open).in_set(ViewSet::Input));
}

#[derive(Resource, Default)]
pub(super) struct MindReader {
    is_on: bool,
}

impl MindReader {
    /// The mind to show, if any.
    pub(super) fn read<'a>(&self, show: &'a Show) -> Option<&'a Mind> {
        show.mind().filter(|_| self.is_on && !matches!(show.role(), Role::Backdrop | Role::Preview))
    }
}

fn toggle(actions: Res<Actions>, show: Res<Show>, mut reader: ResMut<MindReader>) {
    // On a person's turn the same button may mean something else.
    if actions.just_pressed(Action::Mind) && show.session().human_team().is_none() {
        reader.is_on = !reader.is_on;
    }
}

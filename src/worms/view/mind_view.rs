//! One key lays the AI's mind open, both on the map and in a panel.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use shell::input::Actions;
use shell::widgets::no_menu_open;
use worms_ai::Mind;

use super::ViewSet;
use super::actions::SpectatorAction;
use super::on_screen::{MatchOnScreen, Viewer};

pub fn plugin(app: &mut App) {
    app.init_resource::<IsMindViewOn>();
    app.add_systems(Update, toggle.run_if(no_menu_open).in_set(ViewSet::Input));
}

#[derive(Resource, Default)]
struct IsMindViewOn(bool);

#[derive(SystemParam)]
pub struct MindView<'w> {
    is_on: Res<'w, IsMindViewOn>,
    viewer: Viewer<'w>,
    game: MatchOnScreen<'w>,
}

impl MindView<'_> {
    /// The mind to show, if any.
    pub fn mind(&self) -> Option<&Mind> {
        self.game.mind().filter(|_| self.is_on.0 && self.viewer.may_read_minds())
    }
}

fn toggle(actions: Actions, game: MatchOnScreen, mut is_on: ResMut<IsMindViewOn>) {
    // On a person's turn the same button may mean something else.
    if actions.just_pressed(SpectatorAction::MIND) && game.session().human_team().is_none() {
        is_on.0 = !is_on.0;
    }
}

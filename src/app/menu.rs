//! The main menu.

use bevy::prelude::*;

use super::splash::title;
use crate::shell::input::Action;
use crate::shell::screens::{Overlay, Screen, go_to, open};
use crate::shell::theme::{self, Layer};
use crate::shell::widgets::{Activate, Hint, HintLine, Menu, Widgets, panel};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Menu), spawn_menu);
}

fn spawn_menu(mut commands: Commands) {
    let left_side = Node { width: px(400), ..theme::full_screen() };
    let root = (Menu::default(), DespawnOnExit(Screen::Menu), left_side, Layer::Menu.z());
    commands.spawn(root).with_children(|root| {
        root.spawn(title());
        root.spawn(panel(310.0)).with_children(|panel| {
            panel.button("Tic-tac-toe").observe(go_to::<Activate>(Screen::TicTacToeSetup));
            panel.button("Worms").observe(go_to::<Activate>(Screen::WormsSetup));
            panel.button("Replays").observe(go_to::<Activate>(Screen::Replays));
            panel.button("Achievements").observe(go_to::<Activate>(Screen::Achievements));
            panel.button("Settings").observe(open::<Activate>(Overlay::Settings));
            panel.button("Quit").observe(quit);
        });
        root.spawn(HintLine(vec![
            Hint::new(&[Action::Up, Action::Down], "Move"),
            Hint::new(&[Action::Confirm], "Choose"),
            Hint::new(&[Action::Help], "Help"),
        ]));
    });
}

fn quit(_: On<Activate>, mut exit: MessageWriter<AppExit>) {
    exit.write(AppExit::Success);
}

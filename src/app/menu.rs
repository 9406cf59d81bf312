//! The main menu.

use bevy::prelude::*;

use super::splash::title;
use crate::shell::Home;
use crate::shell::input::{GlobalAction, MenuAction};
use crate::shell::screens::{Overlay, Screen, go_to, open};
use crate::shell::theme::{self, Layer};
use crate::shell::widgets::{Activate, Hint, HintLine, Menu, Widgets, panel};
use crate::tictactoe::view::BoardScreen;
use crate::worms::view::{WormsScreen, continue_match, saved_match, start_royale};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::MENU), spawn_menu);
}

fn spawn_menu(mut commands: Commands, home: Res<Home>) {
    let left_side = Node { width: px(400), ..theme::full_screen() };
    let root = (Menu, DespawnOnExit(Screen::MENU), left_side, Layer::Menu.z());
    commands.spawn(root).with_children(|root| {
        let sign = Node {
            width: px(310),
            border_radius: theme::PANEL_CORNERS,
            padding: UiRect::axes(px(0), px(6)),
            justify_content: JustifyContent::Center,
            ..default()
        };
        root.spawn((sign, BackgroundColor(theme::PLATE), children![title()]));
        root.spawn(panel(310.0)).with_children(|panel| {
            if let Some(path) = saved_match(&home) {
                panel.button("Continue").observe(move |_: On<Activate>, mut commands: Commands| {
                    continue_match(&path, &mut commands);
                });
            }
            panel.button("Tic-tac-toe").observe(go_to::<Activate>(BoardScreen::SETUP));
            panel.button("Worms").observe(go_to::<Activate>(WormsScreen::MODES));
            panel.button("Battle royale").observe(start_royale);
            panel.button("Replays").observe(go_to::<Activate>(WormsScreen::REPLAYS));
            panel.button("Achievements").observe(go_to::<Activate>(Screen::ACHIEVEMENTS));
            panel.button("Settings").observe(open::<Activate>(Overlay::Settings));
            panel.button("Quit").observe(quit);
        });
        root.spawn(HintLine(vec![
            Hint::new(&[MenuAction::UP, MenuAction::DOWN], "Move"),
            Hint::new(&[MenuAction::CONFIRM], "Choose"),
            Hint::new(&[GlobalAction::HELP], "Help"),
        ]));
    });
}

fn quit(_: On<Activate>, mut exit: MessageWriter<AppExit>) {
    exit.write(AppExit::Success);
}

//! The main menu.

use bevy::prelude::*;
use shell::canvas::ByTouch;
use shell::host::IN_A_BROWSER;
use shell::input::{GlobalAction, MenuAction};
use shell::pictures::{Pictures, icon};
use shell::saved::FilesChanged;
use shell::screens::{Overlay, Screen, go_to, open};
use shell::theme::{Layer, TextSize};
use shell::typography::{fitted, one_line};
use shell::widgets::{Activate, Hint, HintLine, Menu, Widgets, panel};
use shell::{Home, theme};
use tictactoe_view::BoardScreen;
use worms_screens::{SavedMatch, continue_match, saved_match};
use worms_view::WormsScreen;

use super::logo::logo;

/// In interface pixels.
const LOGO_WIDTH: f32 = 340.0;
const ICON_SIDE: f32 = 34.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::MENU), spawn_menu);
    let may_be_stale = on_message::<FilesChanged>.and_then(in_state(Screen::MENU));
    app.add_systems(Update, renew_menu.run_if(may_be_stale));
}

/// With the caption of its Continue, if it has one.
#[derive(Component)]
struct MainMenu(Option<String>);

fn renew_menu(mut commands: Commands, home: Res<Home>, menu: Single<(Entity, &MainMenu)>) {
    if menu.1.0 != saved_match(&home).map(|saved| saved.caption) {
        commands.entity(menu.0).despawn();
        commands.run_system_cached(spawn_menu);
    }
}

fn spawn_menu(mut commands: Commands, home: Res<Home>, pictures: Res<Pictures>) {
    let left_side = Node { width: px(400), ..theme::full_screen() };
    let by_touch = ByTouch::any(|root, canvas| {
        if canvas.is_low() {
            (root.width, root.flex_direction) = (px(700), FlexDirection::RowReverse);
            (root.align_items, root.column_gap) = (AlignItems::Start, px(24));
        } else if canvas.is_upright() {
            (root.width, root.justify_content) = (percent(100), JustifyContent::End);
        }
    });
    let saved = saved_match(&home);
    let menu = (Menu, MainMenu(saved.as_ref().map(|saved| saved.caption.clone())));
    let root = (menu, DespawnOnExit(Screen::MENU), left_side, by_touch, Layer::Menu.z());
    commands.spawn(root).with_children(|root| {
        root.spawn(logo(&pictures, LOGO_WIDTH));
        root.spawn(panel(322.0)).with_children(|panel| {
            let column = Node { row_gap: px(5), ..theme::column() };
            panel.spawn(column).with_children(|list| spawn_choices(list, saved, &pictures));
        });
        root.spawn(HintLine(vec![
            Hint::new(&[MenuAction::UP, MenuAction::DOWN], "Move"),
            Hint::new(&[MenuAction::CONFIRM], "Choose"),
            Hint::new(&[GlobalAction::HELP], "Help"),
        ]));
    });
}

fn spawn_choices(list: &mut ChildSpawnerCommands, saved: Option<SavedMatch>, pictures: &Pictures) {
    if let Some(SavedMatch { path, caption }) = saved {
        let words = Node {
            flex_grow: 1.0,
            min_width: px(0),
            margin: UiRect::left(px(6)),
            flex_direction: FlexDirection::Column,
            ..default()
        };
        list.blank_button()
            .with_child(icon(pictures.named("play").clone(), ICON_SIDE))
            .with_child((
                words,
                children![
                    one_line("Continue", TextSize::Body, theme::INK),
                    fitted(caption, TextSize::Tiny, theme::FADED_INK),
                ],
            ))
            .observe(move |_: On<Activate>, mut commands: Commands| {
                continue_match(&path, &mut commands)
            });
    }
    for (picture, label, screen) in [
        ("noughts and crosses", "Tic-tac-toe", BoardScreen::SETUP),
        ("worm", "Worms", WormsScreen::MODES),
        ("friends", "Play a friend", Screen::FRIENDS),
        ("crown", "Battle royale", WormsScreen::LEAGUE),
        ("reel", "Replays", WormsScreen::REPLAYS),
        ("medal", "Achievements", Screen::ACHIEVEMENTS),
    ] {
        let mut button = choice(list, pictures.named(picture), label);
        button.observe(go_to::<Activate>(screen));
        if screen == Screen::FRIENDS {
            button.with_child(online_view::turn_badge());
        }
    }
    let shared_row = Node {
        display: Display::Grid,
        grid_auto_flow: GridAutoFlow::Column,
        column_gap: px(5),
        ..default()
    };
    list.spawn(shared_row).with_children(|row| {
        choice(row, pictures.named("cog"), "Settings").observe(open::<Activate>(Overlay::Settings));
        if !IN_A_BROWSER {
            choice(row, pictures.named("door"), "Quit").observe(quit);
        }
    });
}

fn choice<'a>(
    list: &'a mut ChildSpawnerCommands,
    picture: &Handle<Image>,
    label: &str,
) -> EntityCommands<'a> {
    let words = Node { flex_grow: 1.0, margin: UiRect::left(px(6)), ..default() };
    let mut button = list.blank_button();
    button.with_child(icon(picture.clone(), ICON_SIDE));
    button.with_child((one_line(label, TextSize::Body, theme::INK), words));
    button
}

fn quit(_: On<Activate>, mut exit: MessageWriter<AppExit>) {
    exit.write(AppExit::Success);
}

//! The frame around the board: the score on the left, the coach's buttons on the right.

use bevy::prelude::*;

use super::status::{Advice, Status};
use super::{Request, Series, score};
use crate::shell::input::{CameraAction, GlobalAction, MenuAction};
use crate::shell::pause::PauseExtras;
use crate::shell::screens::{Overlay, close_overlay, go_to, open};
use crate::shell::theme::{self, Layer, TextSize};
use crate::shell::typography::text;
use crate::shell::widgets::{Activate, Hint, HintLine, Widgets, plate};
use crate::tictactoe::ai::{Player, Setup};
use crate::tictactoe::rules::Variant;
use crate::tictactoe::view::BoardScreen;
use crate::tictactoe::view::actions::BoardAction;
use crate::tictactoe::view::board::{BoardArea, Orbit};

pub(super) const SIDEBAR_WIDTH: f32 = 256.0;
const BUTTON_WIDTH: f32 = 112.0;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(spawn_hud).add_observer(extend_pause_menu);
}

/// The node that holds the result's menu.
#[derive(Component)]
pub(super) struct ResultSlot;

/// An observer that sends `request`.
pub(super) fn send(request: Request) -> impl Fn(On<Activate>, MessageWriter<Request>) {
    move |_, mut requests| _ = requests.write(request)
}

fn spawn_hud(added: On<Add, Series>, series: Query<&Series>, mut commands: Commands) -> Result {
    let setup = series.get(added.entity)?.setup;
    let root = (theme::full_screen(), Layer::Hud.z(), DespawnOnExit(BoardScreen::GAME));
    commands.spawn(root).with_children(|root| {
        let row = Node {
            width: percent(100),
            flex_grow: 1.0,
            min_height: px(0),
            column_gap: theme::GAP,
            ..default()
        };
        root.spawn(row).with_children(|row| {
            let column = |width| Node { width: px(width), flex_shrink: 0.0, ..theme::column() };
            row.spawn(column(SIDEBAR_WIDTH)).with_children(|sidebar| spawn_sidebar(sidebar, setup));
            row.spawn(BoardArea);
            row.spawn(column(BUTTON_WIDTH)).with_children(|buttons| spawn_buttons(buttons, setup));
        });
        root.spawn(hints(setup.variant));
    });
    Ok(())
}

fn spawn_sidebar(sidebar: &mut ChildSpawnerCommands, setup: Setup) {
    score::spawn(sidebar, &setup);
    sidebar.spawn((
        plate(Node { row_gap: px(4), ..theme::column() }),
        Pickable::default(),
        children![
            (Status, text("", TextSize::Large, theme::GOLD)),
            (Advice, text("", TextSize::Small, theme::CREAM))
        ],
    ));
    sidebar.spawn((ResultSlot, theme::column()));
}

fn spawn_buttons(buttons: &mut ChildSpawnerCommands, setup: Setup) {
    buttons.button("Menu").observe(open::<Activate>(Overlay::Pause));
    if setup.players.contains(&Player::Human) {
        buttons.button("Undo").observe(send(Request::Undo));
        buttons.button("Redo").observe(send(Request::Redo));
        buttons.button("Hint").observe(send(Request::Hint));
    }
    buttons.button("Verdicts").observe(send(Request::ToggleVerdicts));
    if setup.has_learner() {
        buttons.button("Memory").observe(send(Request::ToggleMemory));
    }
    if !setup.variant.geometry().is_flat() {
        let spread = |_: On<Activate>, mut orbit: Single<&mut Orbit>| orbit.toggle_spread();
        buttons.button("Spread").observe(spread);
    }
}

fn hints(variant: Variant) -> HintLine {
    let mut hints = vec![
        Hint::new(&[MenuAction::LEFT, MenuAction::RIGHT, MenuAction::UP, MenuAction::DOWN], "Move"),
        Hint::new(&[MenuAction::CONFIRM], "Place"),
    ];
    match variant {
        Variant::Classic => {}
        Variant::Numerical => {
            hints.push(Hint::new(&[BoardAction::LAYER_DOWN, BoardAction::LAYER_UP], "Number"))
        }
        Variant::Cube | Variant::Qubic => hints.extend([
            Hint::new(&[BoardAction::LAYER_DOWN, BoardAction::LAYER_UP], "Layer"),
            Hint::new(&[CameraAction::LOOK_LEFT, CameraAction::LOOK_RIGHT], "Turn"),
            Hint::new(&[BoardAction::SPREAD], "Spread"),
        ]),
    }
    let coach = [
        (BoardAction::UNDO, "Undo"),
        (BoardAction::HINT, "Hint"),
        (BoardAction::VERDICTS, "Verdicts"),
        (GlobalAction::HELP, "Help"),
    ];
    hints.extend(coach.map(|(action, label)| Hint::new(&[action], label)));
    HintLine(hints)
}

/// These are also how a gamepad, which has no button left for it, reaches the learner's memory.
fn extend_pause_menu(added: On<Add, PauseExtras>, series: Single<&Series>, mut commands: Commands) {
    commands.entity(added.entity).with_children(|menu| {
        menu.button("New game").observe(send(Request::NewGame)).observe(close_overlay::<Activate>);
        if series.setup.has_learner() {
            let mut memory = menu.button("Learner's memory");
            memory.observe(send(Request::ToggleMemory)).observe(close_overlay::<Activate>);
        }
        menu.button("Board and players").observe(go_to::<Activate>(BoardScreen::SETUP));
    });
}

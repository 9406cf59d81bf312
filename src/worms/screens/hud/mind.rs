//! The panel that lays the AI's mind open: its state, its plan, and the buttons it is pressing.

use bevy::prelude::*;
use shell::theme;
use shell::theme::TextSize;
use shell::typography::{capitalised, one_line, set_text, text};
use shell::widgets::{plate, set_shown};
use worms_ai::{Mind, State};
use worms_sim::{Controls, Match};
use worms_view::ViewSet;
use worms_view::mind_view::MindView;
use worms_view::on_screen::MatchOnScreen;

use super::BlocksLabels;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (show_panel, light_lamps).in_set(ViewSet::Hud));
}

#[derive(Component)]
struct Panel;

#[derive(Component)]
enum Reading {
    Thinker,
    Plan,
}

#[derive(Component)]
enum Lamp {
    State(State),
    Button(Controls),
}

pub(super) fn spawn(hud: &mut ChildSpawnerCommands) {
    let states = (1..).zip(State::ALL).map(|(number, state)| {
        let name = format!("{number} {}", state.name().replace('_', " "));
        lamp(Lamp::State(state), name, percent(49))
    });
    let buttons =
        Controls::BUTTONS.map(|(button, name)| lamp(Lamp::Button(button), name.into(), Val::Auto));
    let rack = Node { flex_wrap: FlexWrap::Wrap, column_gap: px(3), row_gap: px(3), ..default() };
    hud.spawn((
        Panel,
        BlocksLabels,
        plate(Node { width: px(264), row_gap: px(6), ..theme::column() }),
        children![
            (Reading::Thinker, text("", TextSize::Small, theme::GOLD)),
            (rack.clone(), Children::spawn(SpawnIter(states))),
            (Reading::Plan, text("", TextSize::Tiny, theme::CREAM)),
            text("Buttons, the same as yours:", TextSize::Tiny, theme::FADED_CREAM),
            (rack, Children::spawn(SpawnIter(buttons.into_iter()))),
        ],
    ));
}

fn lamp(lamp: Lamp, name: String, width: Val) -> impl Bundle {
    let layout = Node {
        width,
        padding: UiRect::axes(px(6), px(2)),
        border_radius: BorderRadius::all(px(5)),
        ..default()
    };
    (lamp, layout, children![one_line(name, TextSize::Tiny, theme::FADED_CREAM)])
}

fn show_panel(
    game: MatchOnScreen,
    mind_view: MindView,
    mut panel: Single<&mut Node, With<Panel>>,
    mut readings: Query<(&Reading, &mut Text)>,
) {
    let mind = mind_view.mind();
    set_shown(&mut panel, mind.is_some());
    let Some(mind) = mind else { return };
    let setup = game.setup();
    for (reading, mut text) in &mut readings {
        let words = match reading {
            Reading::Thinker => {
                let temperament =
                    setup.team(mind.worm.team()).temperament.map_or("", |it| it.name());
                format!("{}, a {} {temperament}", setup.worm_name(mind.worm), mind.level.name())
            }
            Reading::Plan => describe_plan(mind, &game),
        };
        set_text(&mut text, words);
    }
}

fn describe_plan(mind: &Mind, game: &Match) -> String {
    let setup = game.setup();
    let undecided = || "…".to_owned();
    let strategy = mind.strategy.map_or_else(undecided, |strategy| strategy.describe().into());
    let target = mind.target.map_or_else(undecided, |target| setup.worm_name(target).into());
    let chosen = mind
        .chosen
        .as_ref()
        .map_or_else(undecided, |shot| capitalised(&game.weapon(shot.weapon).label()));
    let weighed = mind.shots_tried;
    let against = |team| format!("Grudge: {}\n", setup.team(team).name);
    let grudge = game.grudge(mind.worm.team()).map(against).unwrap_or_default();
    format!(
        "{grudge}Strategy: {strategy}\n\
         Target (red ring): {target}\n\
         Shots weighed (thin arcs): {weighed}\n\
         Chosen (gold arc): {chosen}"
    )
}

fn light_lamps(
    game: MatchOnScreen,
    mut lamps: Query<(&Lamp, &mut BackgroundColor, &Children)>,
    mut inks: Query<&mut TextColor>,
) {
    for (lamp, mut background, children) in &mut lamps {
        let is_lit = match *lamp {
            Lamp::State(state) => game.mind().is_some_and(|mind| mind.state == state),
            Lamp::Button(button) => game.session().pressed().contains(button),
        };
        background.set_if_neq(BackgroundColor(if is_lit { theme::GOLD } else { theme::UNLIT }));
        if let Ok(mut ink) = inks.get_mut(children[0]) {
            ink.set_if_neq(TextColor(if is_lit { theme::INK } else { theme::FADED_CREAM }));
        }
    }
}

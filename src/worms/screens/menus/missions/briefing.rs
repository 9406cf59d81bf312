//! A mission's briefing, under a view of its whole land.

use std::sync::Arc;

use bevy::prelude::*;
use shell::saved::Saved;
use shell::theme;
use shell::theme::{Layer, TextSize};
use shell::typography::text;
use shell::widgets::{Activate, AutoFocus, Dismissed, Menu, Widgets, panel, plate};
use worms_game::career::progress::{Progress, star_row};
use worms_game::driving::next_match::{MissionStart, NextMatch};
use worms_game::missions::{Mission, Occasion};
use worms_view::WormsScreen;
use worms_view::actions::PLAYING_HELP;
use worms_view::on_screen::preview_mission;

use super::ways::{leave, start, subtitle};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(WormsScreen::BRIEFING), spawn_briefing);
}

fn spawn_briefing(mut commands: Commands, next: Res<NextMatch>, progress: Res<Saved<Progress>>) {
    let NextMatch::Mission(mission, _) = &*next else { return };
    commands.queue(preview_mission(mission.clone()));
    commands.insert_resource(PLAYING_HELP);
    let screen = Node { justify_content: JustifyContent::End, ..theme::full_screen() };
    let root = (Menu, DespawnOnExit(WormsScreen::BRIEFING), screen, Layer::Menu.z());
    commands.spawn(root).observe(leave::<Dismissed>(mission)).with_children(|root| {
        root.spawn(panel(820.0)).with_children(|panel| {
            panel.spawn(Node { column_gap: px(20), ..default() }).with_children(|halves| {
                halves.spawn(story(mission));
                spawn_stakes(halves, mission, &progress);
            });
            panel.spawn(theme::row()).with_children(|row| spawn_buttons(row, mission));
        });
    });
}

fn story(mission: &Mission) -> impl Bundle {
    (
        Node { row_gap: px(4), ..theme::equal_column() },
        children![
            text(subtitle(mission), TextSize::Small, theme::FADED_INK),
            text(&mission.title, TextSize::Heading, theme::INK),
            text(&mission.briefing, TextSize::Body, theme::INK),
        ],
    )
}

fn spawn_stakes(halves: &mut ChildSpawnerCommands, mission: &Mission, progress: &Progress) {
    let figure = |score: Option<u32>| score.map_or("none yet".into(), |score| score.to_string());
    let (heading, lines) = match mission.occasion {
        Occasion::Daily(day) => (
            format!("Streak: {}", progress.streak(day)),
            vec![
                format!("Today's best: {}", figure(progress.score_on(day))),
                format!("Best ever: {}", figure(progress.best_score())),
            ],
        ),
        Occasion::Lesson | Occasion::Campaign => {
            let winning = if mission.is_lesson() { "Finish the lesson" } else { "Win the mission" };
            let merits = mission.merits.iter().map(ToString::to_string);
            let lines = [winning.to_owned()].into_iter().chain(merits);
            let heading = format!("Your best: {}", star_row(progress.stars_of(&mission.name)));
            (heading, lines.map(|line| format!("★ {line}")).collect())
        }
    };
    let layout = Node {
        width: px(230),
        row_gap: px(4),
        justify_content: JustifyContent::Center,
        ..theme::column()
    };
    halves.spawn(plate(layout)).with_children(|plate| {
        plate.spawn(text(heading, TextSize::Body, theme::GOLD));
        lines
            .into_iter()
            .for_each(|line| _ = plate.spawn(text(line, TextSize::Small, theme::CREAM)));
    });
}

fn spawn_buttons(row: &mut ChildSpawnerCommands, mission: &Arc<Mission>) {
    row.button("Back").observe(leave::<Activate>(mission));
    row.spawn(theme::equal_column()).with_children(|rest| {
        rest.button("Start").insert(AutoFocus).observe(start(mission, MissionStart::AtOnce));
    });
    if mission.solution.is_some() {
        row.button("Watch the solution").observe(start(mission, MissionStart::ShowingSolution));
    }
}

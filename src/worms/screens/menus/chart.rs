//! The result screen's chart of team health over the turns.

use bevy::prelude::*;
use shell::canvas::ByTouch;
use shell::theme;
use shell::theme::TextSize;
use shell::typography::text;
use shell::widgets::plate;
use worms_sim::MatchSetup;
use worms_view::{team_colour, team_emblem};

/// In interface pixels.
const CHART: Vec2 = Vec2::new(320.0, 100.0);
const LINE_WIDTH: f32 = 2.5;
const MOST_SEGMENTS: usize = 48;

/// `history` has each team's health at each turn.
pub(super) fn spawn_chart(
    parent: &mut ChildSpawnerCommands,
    setup: &MatchSetup,
    history: &[Vec<u32>],
) {
    let turns = history.len().saturating_sub(1).max(1);
    let most = history.iter().flatten().copied().max().unwrap_or(1).max(1);
    let segments = turns.min(MOST_SEGMENTS);
    let spared = ByTouch::low(|plate, _| plate.display = Display::None);
    parent.spawn((plate(theme::column()), spared)).with_children(|plate| {
        plate.spawn(text(
            format!("Team health, to turn {turns}"),
            TextSize::Tiny,
            theme::FADED_CREAM,
        ));
        let area = Node {
            width: px(CHART.x),
            height: px(CHART.y),
            margin: UiRect::bottom(px(8)),
            ..default()
        };
        plate.spawn(area).with_children(|chart| {
            for team in setup.team_ids() {
                let point = |step: usize| {
                    let health =
                        history[(step * turns / segments).min(history.len() - 1)][team.index()];
                    vec2(step as f32 / segments as f32, 1.0 - health as f32 / most as f32)
                        * (CHART - Vec2::X * 8.0)
                };
                let mut end = point(0);
                for step in (0..segments).take_while(|step| point(*step).y < CHART.y) {
                    end = point(step + 1);
                    chart.spawn(line(point(step), end, team_colour(team)));
                }
                let mark = Node {
                    position_type: PositionType::Absolute,
                    left: px(end.x - 6.0),
                    top: px(end.y - 8.0),
                    ..default()
                };
                chart.spawn((text(team_emblem(team), TextSize::Small, team_colour(team)), mark));
            }
        });
    });
}

fn line(from: Vec2, to: Vec2, colour: Color) -> impl Bundle {
    let size = vec2(from.distance(to) + LINE_WIDTH, LINE_WIDTH);
    let corner = from.midpoint(to) - size / 2.0;
    (
        Node {
            position_type: PositionType::Absolute,
            width: px(size.x),
            height: px(size.y),
            border_radius: BorderRadius::MAX,
            ..default()
        },
        UiTransform {
            translation: Val2::px(corner.x, corner.y),
            rotation: Rot2::radians((to - from).to_angle()),
            ..default()
        },
        BackgroundColor(colour),
    )
}

//! The screen on which a lesson or a mission is chosen: a sign on each island.

use bevy::input_focus::InputFocus;
use bevy::prelude::*;
use shell::canvas::Canvas;
use shell::saved::Saved;
use shell::screens::go_to;
use shell::theme;
use shell::theme::{Layer, TextSize};
use shell::typography::{one_line, set_text, text};
use shell::widgets::{
    Activate, AutoFocus, ControlGrid, Dismissed, Menu, Unavailable, Widgets, panel, plate,
};
use worms_game::career::progress::{Progress, star_row};
use worms_game::driving::next_match::MissionStart;
use worms_game::missions::Course;
use worms_view::projection::Projector;
use worms_view::{WormsScreen, visible_if};

use super::islands::{Archipelago, frame_islands};
use super::ways::{screen_of, start, subtitle};

/// From the middle of an island to its sign, in metres.
const SHORE: Vec3 = Vec3::new(0.0, 0.0, 2.6);
/// From there to the top right corner of the part of it that can be clicked.
const SKYLINE: Vec3 = Vec3::new(3.6, 5.0, 0.0);

pub(super) fn plugin(app: &mut App) {
    for course in [Course::BootCamp, Course::Campaign] {
        app.add_systems(OnEnter(screen_of(course)), (move || course).pipe(spawn_map));
    }
    app.add_systems(Update, (frame_islands, place_signs, cover_islands, describe_mission).chain());
}

/// By its mission's place in the course.
#[derive(Component)]
struct IslandSign(usize);

/// The unseen part of a sign's button that lies over its island.
#[derive(Component)]
struct IslandArea;

#[derive(Component)]
enum Description {
    Heading,
    Briefing,
}

fn spawn_map(
    In(course): In<Course>,
    mut commands: Commands,
    progress: Res<Saved<Progress>>,
    canvas: Res<Canvas>,
) {
    let (archipelago, on_exit) = (Archipelago(course), DespawnOnExit(screen_of(course)));
    commands.spawn((archipelago, on_exit.clone()));
    let screen = Node { justify_content: JustifyContent::End, ..theme::full_screen() };
    let mut root = commands.spawn((Menu, on_exit, screen, Layer::Menu.z()));
    let mut rows = Vec::new();
    root.observe(go_to::<Dismissed>(WormsScreen::MODES)).with_children(|root| {
        let signs = Vec::from_iter((0..course.missions().len()).map(|index| {
            (archipelago.column_of(index), spawn_sign(root, course, index, (&progress, *canvas)))
        }));
        for row in signs.chunks(archipelago.columns()) {
            let mut row = row.to_vec();
            row.sort();
            rows.push(row.into_iter().map(|(_, sign)| sign).collect());
        }
        root.spawn(panel(876.0)).with_children(|panel| {
            panel.spawn(Node { column_gap: px(16), ..theme::row() }).with_children(|row| {
                rows.push(vec![
                    row.button("Back").observe(go_to::<Activate>(WormsScreen::MODES)).id(),
                ]);
                row.spawn(description());
                row.spawn(standing(course, &progress));
            });
        });
    });
    root.insert(ControlGrid(rows));
}

fn spawn_sign(
    root: &mut ChildSpawnerCommands,
    course: Course,
    index: usize,
    (progress, canvas): (&Progress, Canvas),
) -> Entity {
    let mission = &course.missions()[index];
    let is_open = course.is_open(mission, progress);
    let next_to_win = course.missions().iter().position(|each| progress.stars_of(&each.name) == 0);
    // A phone has no room for the titles side by side.
    let (title, stars) = (
        if canvas.is_low() {
            (index + 1).to_string()
        } else {
            format!("{}. {}", index + 1, mission.title)
        },
        progress.stars_of(&mission.name),
    );
    let star_ink = if stars > 0 { theme::DEEP_GOLD } else { theme::FADED_INK };
    let words = children![
        one_line(title, TextSize::Small, if is_open { theme::INK } else { theme::FADED_INK }),
        match is_open {
            true => one_line(star_row(stars), TextSize::Small, star_ink),
            false => one_line("locked".to_owned(), TextSize::Tiny, theme::FADED_INK),
        },
    ];
    let holder =
        Node { position_type: PositionType::Absolute, left: px(0), top: px(0), ..default() };
    let mut sign = Entity::PLACEHOLDER;
    root.spawn((IslandSign(index), holder, Visibility::Hidden)).with_children(|holder| {
        let mut button = holder.blank_button();
        button.with_child((
            Node { align_items: AlignItems::Center, row_gap: px(0), ..theme::column() },
            words,
        ));
        button.with_child((IslandArea, Pickable::default(), Node::default()));
        button.insert_if(AutoFocus, || next_to_win == Some(index));
        match is_open {
            true => button.observe(start(mission, MissionStart::WithBriefing)),
            false => button.insert(Unavailable),
        };
        sign = button.id();
    });
    sign
}

fn description() -> impl Bundle {
    (
        Node { row_gap: px(2), height: px(62), ..theme::equal_column() },
        children![
            (Description::Heading, one_line("", TextSize::Body, theme::INK)),
            (Description::Briefing, text("", TextSize::Small, theme::FADED_INK)),
        ],
    )
}

fn standing(course: Course, progress: &Progress) -> impl Bundle {
    let [stars, most] = course.stars(progress);
    (
        plate(Node { align_items: AlignItems::Center, row_gap: px(0), ..theme::column() }),
        children![
            one_line(course.title(), TextSize::Body, theme::CREAM),
            one_line(format!("★ {stars} of {most}"), TextSize::Body, theme::GOLD),
        ],
    )
}

fn place_signs(
    archipelago: Single<&Archipelago>,
    projector: Projector,
    mut signs: Query<(&IslandSign, &ComputedNode, &mut UiTransform, &mut Visibility)>,
) {
    for (&IslandSign(index), node, mut transform, mut visibility) in &mut signs {
        let Some(shore) = projector.on_canvas_from_space(archipelago.place_of(index) + SHORE)
        else {
            continue;
        };
        // Whole pixels keep the letters sharp.
        let pixel = node.inverse_scale_factor();
        let corner = (shore / pixel - Vec2::X * node.size().x / 2.0).round() * pixel;
        transform.set_if_neq(UiTransform::from_translation(Val2::px(corner.x, corner.y)));
        visibility.set_if_neq(visible_if(!node.is_empty()));
    }
}

fn cover_islands(projector: Projector, mut areas: Query<&mut Node, With<IslandArea>>) {
    let [Some(shore), Some(corner)] = [SHORE, SKYLINE].map(|at| projector.on_canvas_from_space(at))
    else {
        return;
    };
    let reach = (corner - shore).abs().round();
    for mut area in &mut areas {
        area.set_if_neq(Node {
            position_type: PositionType::Absolute,
            left: percent(50),
            bottom: percent(100),
            margin: UiRect::left(px(-reach.x)),
            width: px(2.0 * reach.x),
            height: px(reach.y),
            ..default()
        });
    }
}

fn describe_mission(
    archipelago: Single<&Archipelago>,
    (focus, progress): (Res<InputFocus>, Res<Saved<Progress>>),
    signs: Query<(&IslandSign, &Children)>,
    mut texts: Query<(&Description, &mut Text)>,
) {
    let has_focus =
        |(_, buttons): &(_, &Children)| focus.get().is_some_and(|button| buttons.contains(&button));
    let Some((&IslandSign(index), _)) = signs.iter().find(has_focus) else { return };
    let (course, mission) = (archipelago.0, &archipelago.0.missions()[index]);
    for (part, mut text) in &mut texts {
        match part {
            Description::Heading => {
                set_text(&mut text, format!("{} · {}", mission.title, subtitle(mission)))
            }
            Description::Briefing if course.is_open(mission, &progress) => {
                set_text(&mut text, &mission.briefing)
            }
            Description::Briefing => set_text(
                &mut text,
                "Win the missions before it to lift the mist. You may leave one of them for later.",
            ),
        }
    }
}

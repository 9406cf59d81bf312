//! The rows of hats, graves and voices. The focus tries one on, and a press keeps it.

use bevy::input_focus::InputFocus;
use bevy::prelude::*;
use shell::saved::Saved;
use shell::theme;
use shell::theme::TextSize;
use shell::typography::{capitalised, one_line, set_text};
use shell::widgets::{Activate, Unavailable, Widgets};
use worms_game::career::progress::Progress;
use worms_sim::{Grave, Hat, Outfit, Voice};
use worms_view::models::Icons;

use super::choice::Choice;
use super::page::{Page, SelectedTeam, TeamEditor, share_row};
use super::preview::{Speak, TriedOn};

const HATS_A_ROW: usize = 5;
/// In interface pixels.
const CELL_HEIGHT: f32 = 54.0;
const ICON_SIDE: f32 = 44.0;
/// Multiplies the icon of what is locked.
const LOCKED: Color = Color::srgba(0.85, 0.82, 0.8, 0.65);

pub(super) fn plugin(app: &mut App) {
    let show = (try_on_focused, outline_kept, name_choices).chain();
    app.add_systems(Update, show.run_if(in_state(Page::Editor)));
    app.add_systems(OnExit(Page::Editor), |mut tried: ResMut<TriedOn>| tried.0 = None);
}

/// The line over some rows, which names their part of an outfit.
#[derive(Component)]
struct Caption(&'static str, fn(Outfit) -> Choice);

/// Returns the controls, row by row.
pub(super) fn spawn(
    panel: &mut ChildSpawnerCommands,
    icons: &Icons,
    stars: u32,
) -> Vec<Vec<Entity>> {
    let hats = Hat::ALL.iter().map(|&hat| Choice::Hat(hat)).collect();
    let graves = Grave::ALL.iter().map(|&grave| Choice::Grave(grave)).collect();
    let voices = Voice::ALL.iter().map(|&voice| Choice::Voice(voice)).collect();
    let parts: [(Caption, Vec<Choice>, usize); 3] = [
        (Caption("Hat", |outfit| Choice::Hat(outfit.hat)), hats, HATS_A_ROW),
        (Caption("Grave", |outfit| Choice::Grave(outfit.grave)), graves, Grave::ALL.len()),
        (Caption("Voice", |outfit| Choice::Voice(outfit.voice)), voices, Voice::ALL.len()),
    ];
    let mut controls = Vec::new();
    for (caption, choices, a_row) in parts {
        panel.spawn((caption, one_line("", TextSize::Small, theme::FADED_INK)));
        for choices in choices.chunks(a_row) {
            panel.spawn(theme::row()).with_children(|row| {
                controls
                    .push(choices.iter().map(|&it| spawn_cell(row, it, icons, stars)).collect());
            });
        }
    }
    controls
}

fn spawn_cell(row: &mut ChildSpawnerCommands, choice: Choice, icons: &Icons, stars: u32) -> Entity {
    let mut cell = share_row(row.blank_button());
    let outline = Outline::new(px(3), px(0), Color::NONE);
    cell.insert((choice, Name::new(choice.name()), outline)).observe(keep);
    cell.entry::<Node>().and_modify(|mut node| node.padding = UiRect::ZERO);
    let is_locked = stars < choice.stars_needed();
    let picture = |icon: &Handle<Image>| {
        let shade = if is_locked { LOCKED } else { Color::WHITE };
        let margin = UiRect::vertical(px((CELL_HEIGHT - ICON_SIDE) / 2.0 - 2.0));
        let layout = Node { width: px(ICON_SIDE), height: px(ICON_SIDE), margin, ..default() };
        (ImageNode::new(icon.clone()).with_color(shade), layout)
    };
    match choice {
        Choice::Hat(hat) => cell.with_child(picture(icons.of_hat(hat))),
        Choice::Grave(grave) => cell.with_child(picture(icons.of_grave(grave))),
        Choice::Voice(voice) => {
            cell.with_child(one_line(capitalised(voice.name()), TextSize::Small, theme::INK))
        }
    };
    if is_locked {
        cell.insert(Unavailable).with_child(price(choice.stars_needed()));
    }
    cell.id()
}

fn price(stars: u32) -> impl Bundle {
    let corner = Node {
        position_type: PositionType::Absolute,
        right: px(1),
        bottom: px(-2),
        padding: UiRect::axes(px(5), px(1)),
        border_radius: BorderRadius::MAX,
        ..default()
    };
    let figure = one_line(format!("★{stars}"), TextSize::Tiny, theme::CREAM);
    (corner, BackgroundColor(theme::FADED_INK), children![figure])
}

fn keep(
    event: On<Activate>,
    cells: Query<&Choice, Without<Unavailable>>,
    mut editor: TeamEditor,
    mut speeches: MessageWriter<Speak>,
) {
    let Ok(&choice) = cells.get(event.entity) else { return };
    editor.edit(move |team| choice.give_to(team));
    if let Choice::Voice(voice) = choice {
        speeches.write(Speak(voice));
    }
}

fn try_on_focused(focus: Res<InputFocus>, cells: Query<&Choice>, mut tried: ResMut<TriedOn>) {
    tried.0 = focus.get().and_then(|control| cells.get(control).ok()).copied();
}

fn outline_kept(team: SelectedTeam, mut cells: Query<(&Choice, &mut Outline)>) {
    let Some(outfit) = team.get().map(|team| team.outfit()) else { return };
    for (choice, outline) in &mut cells {
        let colour = if choice.tried_with(outfit) == outfit { theme::TEAL } else { Color::NONE };
        outline.map_unchanged(|outline| &mut outline.color).set_if_neq(colour);
    }
}

fn name_choices(
    team: SelectedTeam,
    (tried, progress): (Res<TriedOn>, Res<Saved<Progress>>),
    mut captions: Query<(&Caption, &mut Text, &mut TextColor)>,
) {
    let Some(kept) = team.get().map(|team| team.outfit()) else { return };
    for (Caption(title, part_of), mut text, mut colour) in &mut captions {
        let choice = part_of(tried.over(kept));
        let (name, needed, stars) = (choice.name(), choice.stars_needed(), progress.stars());
        let is_locked = stars < needed && choice != part_of(kept);
        let words = if is_locked {
            format!("The {name} needs {needed} mission stars. You have {stars}.")
        } else {
            format!("{title}: {name}")
        };
        set_text(&mut text, words);
        colour.set_if_neq(TextColor(if is_locked { theme::INK } else { theme::FADED_INK }));
    }
}

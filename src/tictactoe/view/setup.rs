//! The set-up screen: a board, and who plays each side.

use bevy::prelude::*;
use rand::seq::IteratorRandom;
use shell::canvas::ByTouch;
use shell::saved::Saved;
use shell::screens::{Screen, go_to};
use shell::theme;
use shell::theme::TextSize;
use shell::typography::{capitalised, set_text, text};
use shell::widgets::{Activate, AutoFocus, Chosen, Dismissed, Widgets, set_shown};
use tictactoe_game::ai::{Opponent, Player, dice_for};
use tictactoe_game::rules::{Game, Position, Side, Variant};
use tictactoe_game::saved_games::{SavedGame, SavedGames};

use super::board::{Board, spawn_beside_board};
use super::content::HELP;
use super::screens::Opening;
use super::{BoardScreen, NextGame, ViewSet};

const PANEL_WIDTH: f32 = 370.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<OnOffer>().add_systems(OnEnter(BoardScreen::SETUP), spawn_setup);
    let has_changed = resource_changed::<NextGame>
        .or_eager(resource_changed::<OnOffer>)
        .or_eager(resource_changed::<Saved<SavedGames>>);
    app.add_systems(
        Update,
        (describe_choices, offer_saved_game, preview_board)
            .run_if(in_state(BoardScreen::SETUP).and_then(has_changed))
            .in_set(ViewSet::Show),
    );
}

/// The line under a chooser that explains its choice.
#[derive(Component, Clone, Copy)]
enum Caption {
    Board,
    Player(Side),
}

/// Holds a button if the chosen board has an unfinished game, and a chooser if it has several.
#[derive(Component)]
struct ContinueSlot;

fn spawn_setup(mut commands: Commands, mut next: ResMut<NextGame>) {
    next.set_changed();
    commands.insert_resource(OnOffer::default());
    commands.insert_resource(HELP);
    spawn_beside_board(&mut commands, "Tic-tac-toe", PANEL_WIDTH, |panel| {
        spawn_board_chooser(panel, next.variant);
        panel.spawn(caption(Caption::Board));
        for (side, label) in Side::BOTH.into_iter().zip(["Moves first", "Moves second"]) {
            let names = Player::ALL.map(|player| capitalised(player.name()));
            let chosen = Player::ALL.iter().position(|&player| player == next.players[side]);
            panel.chooser(label, names, chosen.unwrap_or_default()).observe(
                move |chosen: On<Chosen>, mut next: ResMut<NextGame>| {
                    next.players[side] = Player::ALL[chosen.value];
                },
            );
            panel.spawn(caption(Caption::Player(side)));
        }
        panel.spawn((ContinueSlot, theme::column()));
        panel.button("Play").insert(AutoFocus).observe(go_to::<Activate>(BoardScreen::GAME));
        let shared_row = Node {
            display: Display::Grid,
            grid_template_columns: RepeatedGridTrack::auto(2),
            ..theme::row()
        };
        panel.spawn(shared_row).with_children(|row| {
            row.button("Puzzles").observe(go_to::<Activate>(BoardScreen::PUZZLES));
            row.button("Train the learner").observe(go_to::<Activate>(BoardScreen::TRAINING));
        });
        panel.button("Back").observe(go_to::<Activate>(Screen::MENU));
    })
    .insert(DespawnOnExit(BoardScreen::SETUP))
    .observe(go_to::<Dismissed>(Screen::MENU));
}

pub(super) fn spawn_board_chooser<'a>(
    panel: &'a mut ChildSpawnerCommands,
    variant: Variant,
) -> EntityCommands<'a> {
    let names = Variant::ALL.map(|variant| capitalised(variant.name()));
    let mut chooser = panel.chooser("Board", names, variant as usize);
    chooser.observe(|chosen: On<Chosen>, mut next: ResMut<NextGame>| {
        next.variant = Variant::ALL[chosen.value];
    });
    chooser
}

fn caption(subject: Caption) -> impl Bundle {
    // Room for two lines, so that the controls stay put as the words change.
    let room = Node { height: px(36), margin: UiRect::horizontal(px(14)), ..default() };
    let on_a_phone = match subject {
        // The game says it again, and without it the panel fits.
        Caption::Board => ByTouch::low(|room, _| room.display = Display::None),
        Caption::Player(_) => ByTouch::low(|room, _| room.height = Val::Auto),
    };
    (subject, room, on_a_phone, text("", TextSize::Small, theme::FADED_INK))
}

fn describe_choices(next: Res<NextGame>, mut captions: Query<(&Caption, &mut Text)>) {
    for (caption, mut text) in &mut captions {
        let words = match *caption {
            Caption::Board => next.variant.goal().to_owned(),
            Caption::Player(side) => {
                let character = describe(next.players[side], next.variant);
                format!("Plays {}. {character}", next.variant.side_name(side))
            }
        };
        set_text(&mut text, words);
    }
}

fn describe(player: Player, variant: Variant) -> &'static str {
    match player {
        Player::Human => "You, or a friend beside you.",
        Player::Ai(Opponent::Random) => "Goes anywhere at all.",
        Player::Ai(Opponent::Rules) => {
            "Wins and blocks when it can, but two threats at once beat it."
        }
        Player::Ai(Opponent::Learner) => "Starts out knowing nothing, and remembers every game.",
        Player::Ai(Opponent::Master) if variant == Variant::Qubic => {
            "Always wins if it moves first. Second, it can be beaten."
        }
        Player::Ai(Opponent::Master) if variant == Variant::Ultimate => {
            "Imagines thousands of games before each move."
        }
        Player::Ai(Opponent::Master) => "Never makes a mistake.",
    }
}

/// Which of a board's saved games is on offer, counting from the latest.
#[derive(Resource, Default)]
struct OnOffer(usize);

impl OnOffer {
    fn among<'a>(&self, saved: &'a SavedGames, variant: Variant) -> Option<(usize, &'a SavedGame)> {
        saved.on(variant).enumerate().take(self.0 + 1).last()
    }
}

fn offer_saved_game(
    (next, saved, on_offer): (Res<NextGame>, Res<Saved<SavedGames>>, Res<OnOffer>),
    slot: Single<(Entity, &mut Node, Ref<ContinueSlot>)>,
    mut commands: Commands,
) {
    let ((slot, mut node, marker), offer) =
        (slot.into_inner(), on_offer.among(&saved, next.variant));
    set_shown(&mut node, offer.is_some());
    commands.entity(slot).despawn_children().with_children(|slot| {
        let Some((index, game)) = offer else { return };
        let opening = Opening::Saved(Box::new(game.clone()));
        slot.button(format!("Continue saved game, move {}", game.game.moves().len() + 1))
            .insert_if(AutoFocus, || marker.is_added())
            .observe(move |_: On<Activate>, mut commands: Commands| {
                commands.queue(opening.clone())
            });
        let count = saved.on(next.variant).count();
        if count > 1 {
            let is_in_use = on_offer.is_changed() && !marker.is_added();
            slot.chooser("Saved", (1..=count).map(|number| format!("{number} of {count}")), index)
                .insert_if(AutoFocus, || is_in_use)
                .observe(|chosen: On<Chosen>, mut on_offer: ResMut<OnOffer>| {
                    on_offer.0 = chosen.value
                });
        }
    });
}

fn preview_board(
    mut commands: Commands,
    (next, saved, on_offer): (Res<NextGame>, Res<Saved<SavedGames>>, Res<OnOffer>),
) {
    let unfinished = on_offer.among(&saved, next.variant).map(|(_, saved)| *saved.game.position());
    commands.queue(Board::preview(
        unfinished.unwrap_or_else(|| example_win(next.variant)),
        BoardScreen::SETUP,
    ));
}

/// A command that shows a board in the [`BoardArea`](crate::BoardArea) of another crate's screen.
pub fn show_example(variant: Variant, screen: Screen) -> impl FnOnce(&mut World) {
    Board::preview(example_win(variant), screen)
}

pub fn hide_board(world: &mut World) {
    if let Ok(board) = world.query_filtered::<Entity, With<Board>>().single(world) {
        world.despawn(board);
    }
}

/// A won game shows the goal better than words do.
fn example_win(variant: Variant) -> Position {
    let text = match variant {
        Variant::Ultimate => return won_at_random(variant),
        Variant::Classic => "o.x .xo x..",
        Variant::Numerical => "2.. .9. 1.4",
        Variant::Cube => "x.. ... .o.  ..o .x. ...  ... ... ..x",
        Variant::Qubic => {
            "x... .... .... ..o.  .... .x.. o... ....  ...o .... ..x. ....  .... .... .... ...x"
        }
    };
    Position::parse(variant, text).unwrap_or(Position::empty(variant))
}

fn won_at_random(variant: Variant) -> Position {
    let mut dice = dice_for(0, 0);
    loop {
        let end =
            *Game::play_out(variant, |position| position.moves().choose(&mut dice)).position();
        if end.winning_lines().count() == 1 {
            return end;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_board_has_an_example_with_a_winning_line() {
        for variant in Variant::ALL {
            assert_eq!(example_win(variant).winning_lines().count(), 1, "{variant}");
        }
    }
}

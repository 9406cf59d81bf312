//! Setting up a custom match, and making a scheme for it.

use std::fs;

use bevy::prelude::*;
use shell::saved::Saved;
use shell::screens::Screen;
use shell::{Home, saved};
use worms_game::career::own_teams::OwnTeams;
use worms_sim::{Contest, Level, Player, TeamId};
use worms_view::WormsScreen;

use super::test_player::{GAMEPAD, KEYBOARD, MenuButtons, TestPlayer};

impl TestPlayer {
    pub(super) fn open_setup(&mut self) {
        self.app.world_mut().resource_mut::<NextState<Screen>>().set(WormsScreen::SETUP);
        self.wait(3);
    }

    pub(super) fn step(&mut self, chooser: &str, times: usize) {
        self.focus_on(chooser);
        (0..times).for_each(|_| self.tap(self.buttons.right));
        self.wait(2);
    }

    fn write_file(&self, name: &str, text: &str) {
        let path = self.app.world().resource::<Home>().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }

    pub(super) fn read_file(&self, name: &str) -> Option<String> {
        fs::read_to_string(self.home.path().join(name)).ok()
    }
}

fn at_setup(buttons: MenuButtons) -> TestPlayer {
    let mut player = TestPlayer::at_menu(buttons);
    player.open_setup();
    player
}

#[test]
fn the_first_match_is_a_small_duel_and_a_changed_one_is_remembered() {
    let mut player = at_setup(KEYBOARD);
    player.choose("Start the match");
    let setup = player.game().setup();
    let players = Vec::from_iter(setup.teams.iter().map(|team| team.player));
    assert_eq!(
        (players, setup.worms_per_team),
        (vec![Player::Human, Player::Ai(Level::Rookie)], 2)
    );

    player.open_setup();
    player.step("Worms", 1);
    player.step("One match", 1);
    player.back();
    assert_eq!(player.screen(), WormsScreen::MODES);
    assert!(player.read_file("last-match.json").unwrap().contains("\"worms_per_team\": 3"));
    player.open_setup();
    player.choose("Start the match");
    let setup = player.game().setup();
    assert_eq!((setup.worms_per_team, &setup.contest), (3, &Contest::BestOfThree(Vec::new())));
}

#[test]
fn a_match_starts_only_once_an_alliance_has_an_enemy() {
    let mut player = at_setup(KEYBOARD);
    player.choose_each(&["None", "None", "Start the match"]);
    assert!(player.screen() == WormsScreen::SETUP && player.reads("nobody to fight"));
    player.step("Teams", 1);
    player.choose("Start the match");
    assert!(player.game().are_allies(TeamId(0), TeamId(1)));
    assert!(!player.game().are_allies(TeamId(0), TeamId(2)));
}

#[test]
fn an_own_team_plays_in_any_slot_but_only_in_one() {
    let mut player = TestPlayer::at_menu(KEYBOARD);
    player.write_file(
        "teams.json",
        r#"{"version":1,"teams":[{"name":"Moles","worm_names":["Digby"]}]}"#,
    );
    saved::load::<OwnTeams>(&mut player.app);
    assert_eq!(player.app.world().resource::<Saved<OwnTeams>>().all().len(), 1);
    player.open_setup();
    player.focus_on("Blue");
    player.choose("↻");
    player.wait_to_read("in the match already");
    player.focus_on("Moles");
    player.choose("↻");
    player.focus_on("Blue");
    player.choose_each(&["↻", "Start the match"]);
    let teams = &player.game().setup().teams;
    assert_eq!(
        [&teams[0].name, &teams[1].name, &teams[1].worm_names[0]],
        ["Red", "Moles", "Digby"]
    );
}

#[test]
fn a_scheme_is_made_saved_and_played_with_a_gamepad() {
    let mut player = at_setup(GAMEPAD);
    player.choose("Change the rules");
    player.step("Rooted worms", 1);
    player.choose("Tools");
    player.step("Ammo", 2);
    player.back();
    player.choose_each(&["No, go on editing", "Save the scheme"]);
    assert!(player.reads("Like standard, except: rooted worms on, 1 weapon changed"));
    assert!(player.read_file("schemes/My standard.toml").unwrap().contains("\nrope = 7\n"));
    assert!(player.read_file("profile.json").unwrap().contains("rule_maker"));
    player.choose("Start the match");
    player.wait_to_read("Turn round");
    assert!(player.game().rules().rooted && !player.reads("Jump"));
}

#[test]
fn a_bad_scheme_file_is_explained_and_is_deleted_only_on_a_yes() {
    let mut player = TestPlayer::at_menu(KEYBOARD);
    player.write_file("schemes/Typo.toml", "helth = 5");
    player.open_setup();
    player.step("Scheme", 4);
    assert!(player.reads("Typo.toml: line 1: `helth` is no key of a scheme; did you mean"));
    player.choose_each(&["Edit", "Start the match", "Delete", "No, keep it"]);
    assert_eq!(player.screen(), WormsScreen::SETUP);
    assert_eq!(player.read_file("schemes/Typo.toml").unwrap(), "helth = 5");
    player.choose_each(&["Delete", "Yes, delete it"]);
    assert!(player.read_file("schemes/Typo.toml").is_none() && player.reads("Standard"));
}

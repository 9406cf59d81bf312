//! What a player has won is kept, whenever they leave and whatever else touches their files.

use std::fs;

use bevy::prelude::*;
use shell::host::FileOffered;
use shell::saved::Saved;
use shell::screens::Screen;
use store::{DataFolder, JsonFile};
use worms_game::career::own_teams::OwnTeams;
use worms_game::career::progress::Progress;
use worms_game::driving::next_match::NextMatch;
use worms_game::replay::Library;
use worms_sim::{Contest, Health, Level, MatchSetup, Player, Rules, Scheme, TeamId};
use worms_view::on_screen::CurrentSession;

use super::test_player::{KEYBOARD, TestPlayer};
use crate::app::backups::BackupFolder;
use crate::start::Start;

const UNFINISHED: &[u8] =
    include_bytes!("../../../../tests/fixtures/replays/format-1-unfinished.craters");

impl TestPlayer {
    pub(crate) fn open(&mut self, next_match: NextMatch) {
        worms_view::on_screen::begin(next_match, &mut self.app.world_mut().commands());
        self.app.world_mut().flush();
        self.wait(20);
    }

    fn folder(&self) -> DataFolder {
        DataFolder::at(self.home.path())
    }

    fn leave_match(&mut self) {
        self.pause();
        self.choose("Main menu");
    }

    fn skip_until_the_end(&mut self) {
        self.set_frame_rate(8.0);
        while self.game().outcome().is_none() {
            let awaits_person = self.app.world().resource::<CurrentSession>().awaits_person();
            self.wait(8);
            if awaits_person {
                self.skip_turn();
            }
        }
        self.wait_to_read("Main menu");
        self.wait(20);
    }
}

fn short_duel() -> MatchSetup {
    let mut rules = Rules::clone(&Scheme::Classic.rules());
    rules.health = Health(1);
    let setup =
        MatchSetup::new(3, [Player::Human, Player::Ai(Level::Master)]).with_rules(rules.into());
    MatchSetup { worms_per_team: 1, ..setup }
}

#[test]
fn a_best_of_three_that_is_left_at_a_result_is_continued_with_its_score() {
    let mut player = TestPlayer::at_menu(KEYBOARD);
    player
        .open(NextMatch::New(MatchSetup { contest: Contest::BestOfThree(vec![]), ..short_duel() }));
    player.skip_until_the_end();
    player.choose("Main menu");
    assert!(player.reads("Red v Blue · series 0–1"), "{:?}", player.texts());
    player.choose("Continue");
    assert_eq!(player.game().setup().contest, Contest::BestOfThree(vec![TeamId(1)]));
    player.skip_until_the_end();
    player.choose("Main menu");
    assert!(!player.reads("Continue"));
}

#[test]
fn a_friends_replay_is_continued_only_once_the_player_has_played_on_in_it() {
    let mut player = TestPlayer::at_menu(KEYBOARD);
    player.open(NextMatch::New(short_duel()));
    player.leave_match();
    let friends = worms_game::replay::Replay::decode(UNFINISHED).unwrap().take_over(4, TeamId(0));
    let elsewhere = tempfile::tempdir().unwrap();
    let path = Library::in_folder(&DataFolder::at(elsewhere.path()))
        .save(&friends)
        .unwrap()
        .path()
        .to_owned();
    let offer = FileOffered { name: "match-1.craters".into(), bytes: fs::read(path).unwrap() };
    player.app.world_mut().write_message(offer);
    player.wait(20);
    player.leave_match();
    assert!(player.reads("Red v Blue · turn 1"), "{:?}", player.texts());
    player.choose_each(&["Replays", "Take-over", "Continue"]);
    player.wait(20);
    player.leave_match();
    assert!(player.reads("turn 5"), "{:?}", player.texts());
}

#[test]
fn a_team_that_is_renamed_while_its_match_is_saved_gets_its_record() {
    let mut player = TestPlayer::at_menu(KEYBOARD);
    let change = |player: &mut TestPlayer, change: fn(&mut OwnTeams)| {
        OwnTeams::update(&player.folder(), &mut Vec::new(), change).unwrap();
        player.set_focus(true);
    };
    change(&mut player, |teams| teams.add("Moles"));
    let mut setup = short_duel();
    setup.teams[0] = player.app.world().resource::<Saved<OwnTeams>>().first_team();
    player.open(NextMatch::New(setup));
    player.leave_match();
    change(&mut player, |teams| {
        teams.rename("Moles", "Voles");
        teams.add("Moles");
    });
    player.choose("Continue");
    player.skip_until_the_end();
    let teams = OwnTeams::read(&player.folder()).unwrap();
    assert_eq!(["Voles", "Moles"].map(|name| teams.named(name).unwrap().record.lost), [1, 0]);
}

#[test]
fn a_backup_is_made_and_restored_from_the_settings_and_shows_at_once() {
    let downloads = tempfile::tempdir().unwrap();
    let [mut old, mut new] = [(); 2].map(|()| TestPlayer::at_menu(KEYBOARD));
    for player in [&mut old, &mut new] {
        player.app.insert_resource(BackupFolder(downloads.path().to_owned()));
    }
    old.open(NextMatch::New(short_duel()));
    old.leave_match();
    Progress::update(&old.folder(), &mut Vec::new(), |it| it.add_stars("domino", 2)).unwrap();
    old.choose("Settings");
    old.click("Make a backup");
    new.choose("Settings");
    new.click("Restore a backup");
    new.wait_to_read("has joined what you had");
    new.back();
    assert_eq!(new.app.world().resource::<Saved<Progress>>().stars(), 2);
    new.choose("Continue");
    assert_eq!(new.game().setup().seed, short_duel().seed);
}

#[test]
fn a_royale_can_be_kept_from_the_replays() {
    let royale = MatchSetup::new(1, [Player::Ai(Level::Rookie); 2]);
    let mut player = TestPlayer::new(Start::Worms(Box::new(NextMatch::New(royale))), KEYBOARD);
    player.wait(20);
    player.leave_match();
    let library = Library::in_folder(&player.folder());
    let path = library.entries().unwrap().next().unwrap().path;
    assert!(library.is_unasked(&path));
    player.choose_each(&["Replays", "Royale", "Keep it"]);
    assert!(!library.is_unasked(&path) && !player.reads("Keep it"));
}

#[test]
fn a_link_from_another_release_opens_with_a_notice() {
    let reads_notice = |link| {
        let mut player = TestPlayer::new(crate::link::read(link).unwrap(), KEYBOARD);
        assert_ne!(player.screen(), Screen::SPLASH);
        player.reads("from another release")
    };
    assert_eq!(
        ["?seed=1&rules=0", "?seed=1&rules=1", "?seed=1"].map(reads_notice),
        [true, false, false]
    );
}

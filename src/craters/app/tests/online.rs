//! Two or three whole games in one room, which one of them hosts on loopback.

use bevy::prelude::*;
use online_client::Visits;
use online_protocol::{Request, RoomLink};
use online_view::OpenRoom;
use shell::saved::Saved;
use shell::screens::Screen;
use tictactoe_view::BoardScreen;
use worms_view::WormsScreen;

use super::test_player::{GAMEPAD, KEYBOARD, MenuButtons, Physical, TestPlayer};
use crate::start::Start;

impl TestPlayer {
    fn hosting(game: &str) -> Self {
        let mut host = Self::at_menu(KEYBOARD);
        host.choose_each(&["Play a friend", game]);
        host.wait_to_read("Send the link to a friend");
        host
    }

    fn link(&self) -> RoomLink {
        self.app.world().resource::<OpenRoom>().client().link().unwrap()
    }

    fn following(link: RoomLink, buttons: MenuButtons) -> Self {
        Self::new(Start::Room { link, watch: false, json: false }, buttons)
    }

    fn name(&self) -> String {
        self.app.world().resource::<Saved<Visits>>().name()
    }

    /// Returns the guest.
    fn begin_with_guest(&mut self, buttons: MenuButtons) -> Self {
        let mut guest = Self::following(self.link(), buttons);
        guest.wait_to_read("Press Ready to start");
        self.wait_to_read("Press Ready to start");
        guest.choose("Ready");
        self.choose("Ready");
        guest
    }

    /// The pause comes first, since a menu takes no key that is still being drummed on.
    fn in_pause_menu(&mut self, labels: &[&str]) {
        self.wait(20);
        self.pause();
        self.choose_each(labels);
    }

    /// The first press only shows the cursor.
    fn play_the_centre(&mut self) {
        (0..2).for_each(|_| self.tap(self.buttons.confirm));
    }

    fn title(&mut self) -> String {
        self.wait(2);
        let world = self.app.world_mut();
        world.query::<&Window>().single(world).unwrap().title.clone()
    }
}

#[test]
fn friends_play_a_board_with_no_help_and_take_back_resign_and_play_again() {
    let mut ann = TestPlayer::hosting("Tic-tac-toe");
    let mut bob = ann.begin_with_guest(GAMEPAD);
    ann.wait_to_read("Your move");
    assert_eq!(ann.screen(), BoardScreen::GAME);
    [KeyCode::KeyH, KeyCode::KeyC, KeyCode::KeyT]
        .into_iter()
        .for_each(|key| ann.tap(Physical::Key(key)));
    ann.wait(30);
    assert!(
        ann.reads("5:00")
            && ["Hint", "Undo", "Verdicts", "green tile", "best play"]
                .iter()
                .all(|help| !ann.reads(help))
    );
    assert!(ann.title().contains("Your turn") && !bob.title().contains("Your turn"));

    ann.play_the_centre();
    bob.wait_to_read("Your move");
    ann.in_pause_menu(&["Take back"]);
    bob.wait_to_read(&format!("{} would like to take a move back", ann.name()));
    bob.in_pause_menu(&["Agree"]);
    ann.wait_to_read("Your move");

    ann.in_pause_menu(&["Resign", "I resign"]);
    bob.wait_to_read("You win!");
    bob.wait_to_read(&format!("{} resigned.", ann.name()));
    bob.choose("Rematch");
    ann.wait_to_read("would like a rematch");
    ann.wait(20);
    ann.choose("Rematch");
    bob.wait_to_read("Your move");
    assert!(
        bob.texts().contains(&"1".to_owned())
            && !bob.home.path().join("tictactoe-games.json").exists()
    );
}

#[test]
fn the_host_sets_a_match_up_a_worm_says_an_emote_and_everyone_keeps_the_replay() {
    let mut ann = TestPlayer::hosting("Worms");
    ann.choose("+ AI");
    ann.wait_to_read("AI, Soldier");
    ann.choose_each(&["Map and rules", "Map", "Use these rules"]);
    ann.wait_to_read("Worms on islands");
    let mut bob = ann.begin_with_guest(KEYBOARD);
    bob.wait_to_read("Turn 1");
    let mut cat = TestPlayer::following(ann.link(), KEYBOARD);
    cat.wait_to_read("Back a team");
    assert_eq!((cat.screen(), cat.game().setup().teams.len()), (WormsScreen::MATCH, 3));
    assert!(!cat.reads("AI's mind") && !cat.reads("Speed"));

    ann.wait_to_read("Hold to fire");
    ann.in_pause_menu(&["Chat", "Nice one!"]);
    bob.wait_to_read(&format!("{}: Nice one!", ann.name()));
    bob.wait(2);
    assert!(bob.texts().contains(&"Nice one!".to_owned()), "it is in a bubble too");
    bob.in_pause_menu(&["Chat", "Mute", "Close"]);
    assert!(!bob.reads(": Nice one!"));

    [&mut ann, &mut bob]
        .into_iter()
        .for_each(|player| player.in_pause_menu(&["Resign", "I resign"]));
    for player in [&mut ann, &mut bob, &mut cat] {
        player.wait_to_read("Lobby");
        assert_eq!(std::fs::read_dir(player.home.path().join("replays")).unwrap().count(), 1);
    }
}

#[test]
fn a_slow_game_waits_under_your_games_and_calls_its_player() {
    let mut ann = TestPlayer::hosting("Tic-tac-toe");
    for pace in ["10 min", "30 min", "1 day a turn"] {
        ann.choose("Pace");
        ann.wait_to_read(pace);
    }
    let mut bob = ann.begin_with_guest(KEYBOARD);
    bob.wait_to_read("is thinking");
    bob.in_pause_menu(&["Main menu"]);
    ann.wait_to_read("Your move");
    ann.wait(20);
    ann.play_the_centre();
    ann.wait_to_read("it stays under Your games");

    bob.choose("Play a friend");
    bob.wait_to_read("Your turn, 1 new");
    assert!(bob.title().contains("Your turn"));
    bob.choose("Your turn, 1 new");
    bob.wait_to_read("Your move");
}

#[test]
fn a_long_remark_wraps_within_a_slip_of_its_own_size_in_either_game() {
    const WORDS: &str = "that was a really terrible move my friend, try again";
    for (game, sign) in [("Tic-tac-toe", "Your move"), ("Worms", "Turn 1")] {
        let mut ann = TestPlayer::hosting(game);
        let bob = ann.begin_with_guest(KEYBOARD);
        ann.wait_to_read(sign);
        bob.app.world().resource::<OpenRoom>().client().ask(Request::Say { text: WORDS.into() });
        ann.wait_to_read(WORDS);
        ann.wait(3);
        let world = ann.app.world_mut();
        let mut texts = world.query::<(&Text, &ComputedNode, &ChildOf)>();
        let (_, text, slip) = texts.iter(world).find(|(text, ..)| text.contains(WORDS)).unwrap();
        let [text, slip] = [text, world.get(slip.parent()).unwrap()].map(|node| node.size().y);
        assert!(30.0 < text && text < slip && slip < 90.0, "{game}: {text} in {slip}");
    }
}

#[test]
fn a_room_that_is_not_there_is_said_to_be_so() {
    let host = TestPlayer::hosting("Tic-tac-toe");
    let nowhere = RoomLink { room: "nowhere".to_owned().try_into().unwrap(), ..host.link() };
    let mut guest = TestPlayer::following(nowhere, KEYBOARD);
    guest.wait_to_read("There is no such room");
    guest.wait(20);
    guest.choose("Leave");
    assert_eq!(guest.screen(), Screen::FRIENDS);
}

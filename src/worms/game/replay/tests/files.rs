use std::fs;

use store::DataFolder;

use super::*;

fn library() -> (tempfile::TempDir, Library) {
    let home = tempfile::tempdir().unwrap();
    let library = Library::in_folder(&DataFolder::at(home.path()));
    (home, library)
}

fn unplayed(origin: Origin) -> Replay {
    Replay { origin, ..recorded().take_over(0, TeamId(0)) }
}

#[test]
#[ignore = "slow"]
fn a_match_resumed_from_a_file_cut_in_any_turn_ends_as_the_same_file() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("saved.craters");
    let beginning = write::encode(&unplayed(Origin::Spectated)).len();
    let mut turns = Vec::new();
    for length in (beginning + 5..RECORDED.0.len()).step_by(150) {
        fs::write(&path, &RECORDED.0[..length]).unwrap();
        let (replay, recorder) = Recorder::reopen(&path).unwrap();
        turns.push(replay.turns());
        let mut session = Session::resume(&replay);
        session.record_to(recorder);
        assert_eq!(finish(session), RECORDED.1);
        assert!(fs::read(&path).unwrap() == RECORDED.0);
    }
    turns.dedup();
    assert_eq!(turns, Vec::from_iter(0..recorded().turns()));
    assert!(matches!(
        Recorder::reopen(&path),
        Err(ReplayError::Unusable { fault: Fault::Finished, .. })
    ));
}

#[test]
fn a_match_left_in_mid_turn_goes_on_from_the_very_tick() {
    let with_person = MatchSetup::new(2, [Player::Human, Player::Ai(Level::Master)]);
    let person = |session: &Session| match session.this_turn().controls.len().0 {
        10..50 => Controls::RIGHT,
        80..120 => Controls::FIRE,
        _ => Controls::NONE,
    };
    let play = |session: &mut Session, ticks: u32| {
        (0..ticks).for_each(|_| _ = session.tick(&mut person(session)))
    };
    let mut unbroken = Session::new(with_person.clone());
    play(&mut unbroken, 25 * 127);
    assert!(unbroken.game().turn() > 2 && !unbroken.is_finished());

    let (_home, library) = library();
    let mut session = Session::new(with_person);
    session.record_to(library.save(&Replay::beginning(session.game(), session.origin())));
    for _ in 0..25 {
        play(&mut session, 127);
        session.save_turn_so_far();
        let left_at = session.game().now();
        drop(session);
        let (replay, recorder) =
            Recorder::reopen(&library.last_unfinished().unwrap().unwrap().path).unwrap();
        session = Session::resume(&replay);
        session.record_to(recorder);
        assert_eq!((session.game().now(), replay.verify()), (left_at, Verification::Verified));
    }
    assert_eq!(
        (session.hash(), &session.this_turn().controls),
        (unbroken.hash(), &unbroken.this_turn().controls)
    );
}

#[test]
fn taking_over_makes_a_new_file_that_remembers_it() {
    let (_home, library) = library();
    let original = recorded();
    let team = original.snapshot(3).active().team();
    let branch = original.take_over(3, team);
    let mut session = Session::resume(&branch);
    session.record_to(library.save(&branch));
    assert_eq!((session.human_team(), session.health_history().len()), (Some(team), 4));
    play_turns(&mut session, 2);
    let saved = Replay::load(&library.entries().unwrap().next().unwrap().path).unwrap();
    assert_eq!(
        (saved.origin(), saved.turns(), saved.verify()),
        (Origin::TakenOver { turn: 3 }, 5, Verification::Verified)
    );
    assert_ne!(saved.snapshot(4), original.snapshot(4));
}

#[test]
fn whoever_takes_over_the_ai_leaves_it_their_own_team() {
    let setup =
        MatchSetup::new(1, [Player::Human, Player::Ai(Level::Master), Player::Ai(Level::Rookie)]);
    let own = Replay::beginning(Session::new(setup).game(), Origin::Played);
    let players = |team| {
        Vec::from_iter(own.take_over(0, team).setup().teams.iter().map(|it| it.player.name()))
    };
    assert_eq!(players(TeamId(1)), ["master", "human", "rookie"]);
    assert_eq!(players(TeamId(0)), ["human", "master", "rookie"]);
}

#[test]
fn a_royale_that_was_brought_in_copied_in_or_kept_is_never_pruned() {
    let (home, library) = library();
    let save = || library.save(&unplayed(Origin::Spectated)).unwrap().path().to_owned();
    let kept = save();
    library.keep(&kept).unwrap();
    crate::sharing::import::import(&DataFolder::at(home.path()), "royale-1.craters", &RECORDED.0)
        .unwrap();
    fs::write(home.path().join("replays/royale-2.craters"), &RECORDED.0).unwrap();
    (0..Library::ROYALES_KEPT + 5).for_each(|_| _ = save());
    assert_eq!(library.entries().unwrap().count(), Library::ROYALES_KEPT + 3);
    assert!(
        ["royale-1.craters", "royale-2.craters"]
            .iter()
            .all(|name| kept.with_file_name(name).exists())
    );
}

#[test]
fn two_copies_of_the_game_never_share_a_file() {
    let (_home, library) = library();
    let [first, second] = [(); 2].map(|()| library.save(&unplayed(Origin::Played)).unwrap());
    let path = first.path().to_owned();
    assert_ne!(path, second.path());
    assert!(library.last_unfinished().unwrap().is_none() && Library::delete(&path).is_err());
    assert!(Recorder::reopen(&path).err().unwrap().to_string().contains("in another copy"));
    drop(first);
    assert_eq!(library.last_unfinished().unwrap().unwrap().path, path);
}

#[test]
fn only_royales_are_pruned_and_a_persons_match_is_continued_first() {
    let (home, library) = library();
    let save = |origin| library.save(&unplayed(origin)).unwrap().path().to_owned();
    let own = save(Origin::Played);
    let favourite = home.path().join("replays/favourite.craters");
    fs::rename(save(Origin::Spectated), &favourite).unwrap();
    let damaged = home.path().join("replays/royale-damaged.craters");
    fs::write(&damaged, "not a replay").unwrap();
    let [.., newest] = [Origin::Spectated; Library::ROYALES_KEPT + 5].map(save);
    assert!([&own, &favourite, &damaged, &newest].iter().all(|path| path.exists()));
    assert_eq!(library.entries().unwrap().count(), Library::ROYALES_KEPT + 3);
    assert_eq!(library.entries().unwrap().filter(|entry| entry.summary.is_err()).count(), 1);
    assert_eq!(library.last_unfinished().unwrap().unwrap().path, own);
}

#[test]
fn play_goes_on_with_a_notice_when_the_folder_cannot_be_written() {
    let (home, library) = library();
    fs::write(home.path().join("replays"), "a file in the way").unwrap();
    let mut session = Session::new(setup(2));
    session.record_to(library.save(&Replay::beginning(session.game(), session.origin())));
    assert!(session.take_recording_error().unwrap().to_string().starts_with("cannot record in"));
    assert_eq!(finish(session), RECORDED.1);
}

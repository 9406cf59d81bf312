use worms_sim::{Rules, Ticks};

use super::*;

#[test]
fn a_recording_verifies_and_plays_back_to_the_same_end() {
    let replay = recorded();
    assert_eq!(replay.verify(), Verification::Verified);
    assert_eq!(write::encode(&replay), RECORDED.0);
    assert_eq!(finish(Session::watch(Arc::new(replay))), RECORDED.1);
}

#[test]
fn altering_the_buttons_of_one_shot_fails_to_verify_at_that_turn() {
    let mut replay = recorded();
    let turn = (2..replay.turns())
        .find(|&turn| replay.controls(turn).iter().any(|held| held == Controls::FIRE))
        .unwrap();
    let raise = |held: Controls| if held == Controls::NONE { Controls::AIM_UP } else { held };
    replay.turns[turn as usize].controls = replay.controls(turn).iter().map(raise).collect();
    assert_eq!(written_and_read(&replay).verify(), Verification::Diverges { turn });
}

#[test]
fn a_replay_plays_by_its_own_rules_and_not_by_the_scheme_of_that_name() {
    let (folder, usual) = (tempfile::tempdir().unwrap(), setup(2));
    let mut retuned = Rules::clone(&usual.rules);
    retuned.gravity = 20.0;
    let mut session = Session::new(usual.clone().with_rules(Arc::new(retuned)));
    let beginning = Replay::beginning(session.game(), session.origin());
    session.record_to(Recorder::create(folder.path(), ["match".to_owned()], &beginning));
    play_turns(&mut session, 3);
    drop(session);
    let replay = Replay::load(&folder.path().join("match")).unwrap();
    assert_eq!(replay.verify(), Verification::Verified);
    assert!(matches!(Replay { setup: usual, ..replay }.verify(), Verification::Diverges { .. }));
}

#[test]
fn watching_opens_each_turn_as_recorded_even_where_the_last_one_played_out_differently() {
    let mut replay = recorded();
    Arc::make_mut(&mut replay.setup.rules).gravity = 7.0;
    assert!(matches!(replay.verify(), Verification::Diverges { turn: 0 | 1 }));
    let replay = Arc::new(replay);
    let mut session = Session::watch(replay.clone());
    for turn in 1..=replay.turns() {
        play_turns(&mut session, 1);
        assert_eq!(*session.game().opening(), replay.snapshot(turn));
    }
}

#[test]
fn seeking_either_way_gives_what_playing_up_to_that_turn_gives() {
    let replay = Arc::new(recorded());
    let mut seeker = Session::watch(replay.clone());
    for turn in [replay.turns(), 1, 4, 0] {
        let mut player = Session::watch(replay.clone());
        play_turns(&mut player, turn);
        seeker.seek(turn);
        for _ in 0..400 {
            seeker.tick_unattended();
            player.tick_unattended();
            assert_eq!(seeker.game().events(), player.game().events());
        }
        assert_eq!(seeker.health_history(), player.health_history());
        let shape = |session: &Session| {
            let terrain = session.game().terrain();
            terrain
                .chunks()
                .map(|chunk| (terrain.revision(chunk), terrain.outline(chunk)))
                .collect::<Vec<_>>()
        };
        assert_eq!(shape(&seeker), shape(&player));
    }
}

#[test]
fn the_ai_s_mind_can_be_read_during_a_replay() {
    let mut session = Session::watch(Arc::new(recorded()));
    while session.game().shots_fired() == 0 {
        session.tick_unattended();
    }
    let mind = session.mind().unwrap();
    assert!(mind.target.is_some() && mind.chosen.as_ref().is_some_and(|arc| arc.path.len() > 1));
    assert!(session.this_turn().controls.len() > Ticks(0));
}

#[test]
fn the_timeline_accounts_for_every_death() {
    let replay = recorded();
    let deaths = (0..replay.turns()).flat_map(|turn| replay.deaths(turn)).count();
    assert_eq!(deaths + RECORDED.1.worms().len(), 4);
}

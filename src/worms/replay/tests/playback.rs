use super::*;
use crate::worms::sim::{Rules, Ticks};

#[test]
fn a_recording_verifies_and_plays_back_to_the_same_end() {
    let replay = recorded();
    assert_eq!(replay.verify(), Verdict::Verified);
    assert_eq!(format::encode(&replay), RECORDED.0);
    assert_eq!(finish(Session::watch(Arc::new(replay))), RECORDED.1);
}

#[test]
fn altering_the_buttons_of_one_shot_fails_to_verify_at_that_turn() {
    let mut replay = recorded();
    let turn = (2..replay.turns())
        .find(|&turn| replay.controls(turn).iter().any(|held| held == Controls::FIRE))
        .unwrap();
    let raise = |held: Controls| if held == Controls::NONE { Controls::AIM_UP } else { held };
    replay.tapes[turn as usize] = replay.controls(turn).iter().map(raise).collect();
    let (reread, _) = format::decode(&format::encode(&replay)).unwrap();
    assert_eq!(reread.verify(), Verdict::Diverges { turn });
}

#[test]
fn under_changed_physics_a_replay_still_reaches_its_recorded_result() {
    let replay = Arc::new(recorded());
    for gravity in [7.0, 20.0] {
        let changed =
            || replay.match_at(0).with_rules(Rules { gravity, ..Rules::of(replay.settings()) });
        let mut alone = changed();
        replay.controls(0).iter().for_each(|controls| alone.tick(controls));
        assert_ne!(*alone.opening(), replay.snapshot(1), "the change must matter");
        assert_eq!(
            finish(Session::around(changed(), replay.origin()).following(replay.clone())),
            RECORDED.1
        );
    }
}

#[test]
fn a_replay_of_older_rules_is_neither_passed_nor_failed() {
    let (older, _) =
        format::decode(&format::encode(&Replay { rules_version: 0, ..recorded() })).unwrap();
    assert_eq!(older.verify(), Verdict::OlderRules { version: 0 });
    assert_eq!(older.outcome(), RECORDED.1.outcome());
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
            seeker.tick(Controls::NONE);
            player.tick(Controls::NONE);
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
        session.tick(Controls::NONE);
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

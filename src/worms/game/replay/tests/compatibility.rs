//! Files from earlier releases, and from later ones.

use std::fs;

use ciborium::Value;
use worms_sim::scenario::{BLUE, RED, Stage, weapon};
use worms_sim::{Ammo, Grave, Hat, Outfit, PropKind, Supplies, Voice};

use super::*;

/// Changes every map in a file, at any depth.
fn with_maps_changed(file: &[u8], change: impl Fn(&mut Vec<(Value, Value)>)) -> Vec<u8> {
    fn visit(value: &mut Value, change: &impl Fn(&mut Vec<(Value, Value)>)) {
        match value {
            Value::Array(items) => items.iter_mut().for_each(|item| visit(item, change)),
            Value::Map(fields) => {
                fields.iter_mut().for_each(|(_, field)| visit(field, change));
                change(fields);
            }
            _ => {}
        }
    }
    let mut payloads = payloads(file);
    for payload in &mut payloads[1..] {
        let mut record: Value = ciborium::from_reader(inflated(payload).as_slice()).unwrap();
        visit(&mut record, &change);
        *payload = deflated(&records::to_cbor(&record));
    }
    assert_ne!(sealed(&payloads).len(), file.len(), "the change must change something");
    sealed(&payloads)
}

fn has_key(fields: &[(Value, Value)], name: &str) -> bool {
    fields.iter().any(|(key, _)| key.as_text() == Some(name))
}

fn without_keys(file: &[u8], names: &[&str]) -> Vec<u8> {
    with_maps_changed(file, |fields| {
        fields.retain(|(key, _)| !names.contains(&key.as_text().unwrap()))
    })
}

#[test]
fn a_file_with_unknown_fields_and_an_unknown_kind_of_record_opens_and_verifies() {
    let hosts = [
        "setup",
        "seed",
        "gravity",
        "spawns",
        "exploding",
        "crater",
        "columns",
        "turn",
        "until",
        "at",
        "stats",
    ];
    let file = with_maps_changed(&RECORDED.0, |fields| {
        if hosts.iter().any(|host| has_key(fields, host)) {
            fields.insert(0, ("mood".into(), Value::Array(vec![1.5.into(), "stormy".into()])));
        }
    });
    let mut payloads = payloads(&file);
    payloads
        .insert(6, deflated(&records::to_cbor(&Value::Map(vec![("chat".into(), "hello".into())]))));
    let replay = read::decode(&sealed(&payloads)).unwrap();
    assert_eq!((replay.verify(), replay.hash()), (Verification::Verified, recorded().hash()));
}

#[test]
fn a_file_without_some_known_fields_opens_with_their_defaults() {
    let harmless =
        without_keys(&RECORDED.0, &["origin", "map", "summary", "look", "turn_seconds", "gravity"]);
    let replay = read::decode(&harmless).unwrap();
    assert_eq!((replay.origin(), replay.verify()), (Origin::Played, Verification::Verified));

    let replay =
        read::decode(&without_keys(&RECORDED.0, &["stats", "best_shot", "wind", "props", "aim"]))
            .unwrap();
    assert_eq!((replay.turns(), replay.outcome()), (recorded().turns(), recorded().outcome()));
    assert!(finish(Session::resume(&replay.take_over(2, TeamId(0)))).outcome().is_some());
}

#[test]
fn a_turn_that_names_no_rules_version_can_still_fail_to_verify() {
    let mut replay = read::decode(&without_keys(&RECORDED.0, &["rules"])).unwrap();
    replay.moments[2].state.wind.0 += 0.5;
    assert_eq!(replay.verify(), Verification::Diverges { turn: 1 });
}

#[test]
fn a_crate_gives_a_weapon_of_which_the_save_has_no_count() {
    let dynamite = weapon("dynamite");
    let stage = Stage::plain()
        .worm(RED, 20.0)
        .worm(BLUE, 60.0)
        .prop(PropKind::Crate(Supplies::Weapon(dynamite)), 22.0);
    let file = write::encode(&Replay::beginning(&stage.into_match(), Origin::Played));
    let mut game = read::decode(&without_keys(&file, &["dynamite"])).unwrap().match_at(0);
    assert_eq!(game.inventory().ammo(dynamite), Ammo::Rounds(0));
    (0..150).for_each(|_| game.tick(Controls::RIGHT));
    assert_eq!(game.inventory().ammo(dynamite), Ammo::Rounds(1));
}

#[test]
fn an_unfinished_file_of_format_1_is_left_alone_until_played_and_then_verifies_whole() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("old.craters");
    fs::write(&path, FORMAT_1).unwrap();
    let resume = || {
        let (replay, recorder) = Recorder::reopen(&path).unwrap();
        let mut session = Session::resume(&replay);
        session.record_to(recorder);
        session
    };
    resume().save_turn_so_far();
    assert!(fs::read(&path).unwrap() == FORMAT_1);
    let end = finish(resume());
    let (old, new) = (read::decode(FORMAT_1).unwrap(), Replay::load(&path).unwrap());
    assert_eq!((new.verify(), new.snapshot(new.turns())), (Verification::Verified, end));
    assert!(old.turns() == 9 && (0..=9).all(|turn| old.snapshot(turn) == new.snapshot(turn)));
}

#[test]
fn a_file_of_format_2_that_was_left_in_mid_charge_resumes_there() {
    let file = include_bytes!("../../../../../tests/fixtures/replays/format-2-mid-charge.craters");
    let session = Session::resume(&read::decode(file).unwrap());
    assert!(session.game().turn() == 2 && session.game().charge().is_some());
}

#[test]
fn turns_played_after_taking_over_a_file_of_other_physics_verify_and_can_fail() {
    let (folder, mut old) = (tempfile::tempdir().unwrap(), read::decode(FORMAT_1).unwrap());
    // As if its shots had flown by other code.
    Arc::make_mut(&mut old.setup.rules).gravity = 10.0;
    let branch = old.take_over(4, TeamId(0));
    let mut session = Session::resume(&branch);
    session.record_to(Recorder::create(folder.path(), ["match".to_owned()], &branch));
    play_turns(&mut session, 2);
    drop(session);
    let (mut replay, turn) = (Replay::load(&folder.path().join("match")).unwrap(), branch.turns());
    assert_eq!(replay.verify(), Verification::OlderRules { version: 2, verified_from: turn });
    assert_eq!(replay.turns(), turn + 2);
    replay.moments[turn as usize + 1].state.wind.0 += 0.5;
    assert_eq!(written_and_read(&replay).verify(), Verification::Diverges { turn });
}

#[test]
fn a_saved_match_keeps_its_outfits_its_alliances_and_what_it_counts_toward() {
    let mut setup = MatchSetup::new(1, [Player::Human; 3]);
    setup.teams[0].outfit = Outfit { hat: Hat::Crown, grave: Grave::Anchor, voice: Voice::Robot };
    (setup.teams[0].alliance, setup.teams[2].alliance) = (Some(3), Some(3));
    for contest in
        [Contest::Quick, Contest::BestOfThree(vec![]), Contest::BestOfThree(vec![TeamId(1)])]
    {
        let game = Match::new(MatchSetup { contest, ..setup.clone() });
        let saved = written_and_read(&Replay::beginning(&game, Origin::Played));
        assert_eq!(saved.setup(), game.setup());
        assert_eq!(saved.take_over(0, TeamId(1)).setup().contest, Contest::Single);
    }
}

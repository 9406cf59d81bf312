use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::io::{BufRead, BufReader};
use std::process::Stdio;

use super::*;

fn trace(player: &Player, flags: &str) -> (Vec<Value>, Vec<Value>) {
    let results = simulate(player, &format!("{flags} --trace trace.jsonl"));
    let text = fs::read_to_string(player.home().join("trace.jsonl")).unwrap();
    (results, text.lines().map(|line| serde_json::from_str(line).unwrap()).collect())
}

#[test]
#[ignore = "slow"]
fn a_seed_gives_the_same_line_in_any_process_with_any_number_of_jobs() {
    let player = Player::new();
    let flags = "--teams 3 --worms 2 --ai rookie,master --map islands";
    let alone = simulate(&player, &format!("{flags} --seed 7 --matches 6"));
    assert_eq!(alone, simulate(&player, &format!("{flags} --seed 7 --matches 6 --jobs 3")));
    assert_eq!(alone[4..5], simulate(&player, &format!("{flags} --seed 11")));
    assert!(alone.iter().map(|line| line["seed"].as_u64().unwrap()).eq(7..13));
    assert_eq!(alone.iter().map(|line| line["hash"].as_str()).collect::<BTreeSet<_>>().len(), 6);
    let levels = alone[0]["teams"].as_array().unwrap().iter().map(|team| &team["ai"]);
    assert!(levels.eq(["rookie", "master", "rookie"].iter()));
}

#[test]
fn the_trace_has_the_promised_fields_and_adds_up_to_the_result() {
    let (results, events) = trace(&Player::new(), "--seed 3 --teams 3 --worms 3");
    for (kind, fields) in [
        ("spawn", "team worm x y health"),
        ("turn", "team worm wind gravity"),
        ("ai_state", "worm state"),
        ("shot", "worm weapon x y vx vy"),
        ("explosion", "weapon x y radius"),
        ("damage", "worm amount by"),
        ("death", "worm cause"),
        ("end", "winner"),
    ] {
        let event = events.iter().find(|event| event["event"] == kind).unwrap();
        assert!(
            fields.split(' ').chain(["seed", "tick"]).all(|field| event.get(field).is_some()),
            "{event}"
        );
    }
    let of_kind = |kind| events.iter().filter(move |event| event["event"] == kind);
    let teams: BTreeMap<_, _> =
        of_kind("spawn").map(|spawn| (spawn["worm"].as_u64(), spawn["team"].as_u64())).collect();
    let team_of = |worm: &Value| teams.get(&worm.as_u64()).copied().flatten();
    for (team, reported) in (0..).map(Some).zip(results[0]["teams"].as_array().unwrap()) {
        let dealt = |friendly: bool| -> u64 {
            let own = of_kind("damage").filter(|hit| {
                team_of(&hit["by"]) == team && (team_of(&hit["worm"]) == team) == friendly
            });
            own.map(|hit| hit["amount"].as_u64().unwrap()).sum()
        };
        let count = |kind| of_kind(kind).filter(|event| team_of(&event["worm"]) == team).count();
        assert_eq!(
            (&reported["damage_dealt"], &reported["friendly_damage"]),
            (&dealt(false).into(), &dealt(true).into())
        );
        assert_eq!(
            (&reported["turns"], &reported["survivors"]),
            (&count("turn").into(), &(3 - count("death")).into())
        );
    }
    let end = events.last().unwrap();
    assert_eq!((&end["winner"], &end["tick"]), (&results[0]["winner"], &results[0]["ticks"]));
}

#[test]
#[ignore = "slow"]
fn veterans_and_masters_use_every_basic_weapon_and_fetch_crates() {
    for level in ["veteran", "master"] {
        let (_, events) =
            trace(&Player::new(), &format!("--scheme basic --seed 1 --matches 8 --ai {level}"));
        let shots = events.iter().filter(|event| event["event"] == "shot");
        let used: BTreeSet<_> = shots.map(|shot| shot["weapon"].as_str().unwrap()).collect();
        assert_eq!(
            Vec::from_iter(used),
            ["bat", "bazooka", "cluster_bomb", "dynamite", "grenade", "shotgun"],
            "{level}"
        );
        assert!(events.iter().any(|event| event["event"] == "heal"), "{level}");
    }
}

#[test]
#[ignore = "slow"]
fn a_master_spreads_its_shots_over_the_arsenal_and_the_trace_shows_its_tools() {
    let (_, events) = trace(&Player::new(), "--seed 1 --matches 8 --ai master --map caverns");
    let names = |kind: &str, field: &str| -> Vec<_> {
        let of_kind = events.iter().filter(|event| event["event"] == kind);
        of_kind.map(|event| event[field].as_str().unwrap()).collect()
    };
    let shots = names("shot", "weapon");
    let share = |name| shots.iter().filter(|&&shot| shot == name).count() * 100 / shots.len();
    assert!(BTreeSet::from_iter(&shots).len() >= 14 && shots.iter().all(|&name| share(name) < 35));
    assert!(names("tool", "tool").contains(&"rope"));
    let tool = events.iter().find(|event| event["event"] == "tool").unwrap();
    assert!(tool["worm"].is_u64() && tool["x"].is_f64() && tool["y"].is_f64());
}

#[test]
#[ignore = "slow"]
fn the_table_counts_each_level_from_both_sides() {
    let player = Player::new();
    let flags = "--seed 1 --teams 2 --worms 1 --ai veteran,master --matches 5 --swap-sides";
    let lines = simulate(&player, flags);
    assert_eq!(
        (&lines[0]["teams"][0]["ai"], &lines[1]["teams"][0]["ai"]),
        (&"veteran".into(), &"master".into())
    );
    let winners =
        lines.iter().filter_map(|line| line["teams"].get(line["winner"].as_u64()? as usize));
    let wins = winners.filter(|team| team["ai"] == "master").count();
    let table = player.run(&format!("simulate {flags}")).stdout;
    assert!(
        table.starts_with("10 matches") && table.contains(&format!("master   {}.0 (", wins * 10)),
        "{table}"
    );
}

#[test]
fn names_can_be_typed_in_any_letter_case() {
    let with = |names| simulate(&Player::new(), &format!("--seed 1 --worms 1 {names}"));
    assert_eq!(
        with("--ai Rookie,MASTER --map Islands --scheme CLASSIC"),
        with("--ai rookie,master --map islands --scheme classic")
    );
}

#[test]
fn bad_flags_are_bad_usage() {
    let player = Player::new();
    for (flags, complaint) in [
        ("--teams 1", "2..=8"),
        ("--worms 17", "1..=16"),
        ("--turn-time 121", "5..=120"),
        ("--ai rookie,genius", "rookie, soldier, veteran, master, legend"),
        ("--map moon", "hills, islands, caverns"),
        ("--jobs 0", "--jobs"),
        ("--seed 18446744073709551615 --matches 2", "past the last seed"),
    ] {
        assert_fails(&player, &format!("simulate {flags}"), 2, complaint);
    }
    assert_fails(&player, "worms --teams 2 --humans 3", 2, "more than the 2 teams");
}

#[test]
fn neither_a_trace_nor_a_recording_overwrites_a_file() {
    let player = Player::new();
    let precious = player.home().join("7.craters");
    fs::write(&precious, "precious").unwrap();
    assert_fails(&player, "simulate --trace 7.craters", 1, "already exists");
    assert_fails(&player, "simulate --seed 7 --record .", 1, "7.craters");
    assert_fails(&player, "simulate --record 7.craters", 1, "cannot record in 7.craters");
    assert_eq!(fs::read_to_string(precious).unwrap(), "precious");
    assert_eq!(fs::read_dir(player.home()).unwrap().count(), 1);
}

#[test]
fn of_two_runs_that_trace_to_one_new_file_only_one_writes() {
    let player = Player::new();
    let start = |seed| {
        let mut command = player.command(&format!("simulate --teams 2 --seed {seed} --trace both"));
        command.stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap()
    };
    let mut codes = [1, 2].map(start).map(|mut run| run.wait().unwrap().code());
    codes.sort();
    let trace = fs::read_to_string(player.home().join("both")).unwrap();
    assert_eq!((codes, trace.matches("\"end\"").count()), ([Some(0), Some(1)], 1));
}

#[test]
fn a_closed_pipe_ends_a_command_quietly() {
    for arguments in ["simulate --json --worms 1 --matches 1000000 --jobs 2", "royale --worms 16"] {
        let player = Player::new();
        let mut child = player
            .command(arguments)
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        BufReader::new(child.stdout.take().unwrap()).read_line(&mut String::new()).unwrap();
        let output = child.wait_with_output().unwrap();
        let complaints = String::from_utf8(output.stderr).unwrap();
        assert!(
            output.status.success() && complaints.lines().all(|line| line.contains("no display")),
            "{complaints}"
        );
    }
}

#[test]
fn a_level_that_no_team_is_left_for_is_named() {
    let notes = |flags| Player::new().run(&format!("simulate --worms 1 {flags}")).stderr;
    let note = "note: the match has 2 AI teams, so --ai leaves out master\n";
    assert_eq!(notes("--teams 2 --ai rookie,veteran,master"), note);
    assert_eq!(notes("--teams 3 --ai rookie,veteran,master"), "");
}

#[cfg(unix)]
#[test]
fn ctrl_c_prints_the_table_of_the_matches_done() {
    let player = Player::new();
    let mut command = player.command("simulate --seed 0 --worms 1 --matches 1000000 --record .");
    let child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    while !player.home().join("3.craters").exists() {
        std::thread::yield_now();
    }
    let mut kill = std::process::Command::new("sh");
    assert!(kill.args(["-c", &format!("kill -INT {}", child.id())]).status().unwrap().success());
    let output = child.wait_with_output().unwrap();
    let [table, note] = [output.stdout, output.stderr].map(|text| String::from_utf8(text).unwrap());
    let done: u64 = table.split(' ').next().unwrap().parse().unwrap();
    assert!(done >= 3 && table.contains(&format!("seeds 0 to {}\n", done - 1)), "{table}");
    assert_eq!(note, format!("Stopped after {done} of 1000000 matches.\n"));
    assert_eq!(output.status.code(), Some(130));
}

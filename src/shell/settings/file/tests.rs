use bevy::prelude::KeyCode;
use rand::{RngExt, SeedableRng};

use super::save;
use super::write::commented_file;
use crate::action_group;
use crate::input::{Bindings, CameraAction, MenuAction};
use crate::settings::{AiSpeed, AimPreview, Percent, Quality, Settings, Stored};

action_group! {
    GameAction, "A game", OneGame;
    JUMP "jump" "Jump" [Enter] [];
    FIRE "fire" "Fire" [Space] [];
    QUICK_PICK "quick_pick" "Quick pick" [Digit1] [] shortcut: true;
}

action_group! {
    WatcherAction, "Watching", OneGame;
    FREEZE "freeze" "Stop and go" [Space] [];
}

const VERSION_1: &str = include_str!("../../../../tests/fixtures/settings/v1.toml");

fn usual() -> Stored {
    let bindings = Bindings::usual(&[
        MenuAction::GROUP,
        GameAction::GROUP,
        WatcherAction::GROUP,
        CameraAction::GROUP,
    ]);
    Stored { settings: Settings::default(), bindings }
}

fn changed(mut stored: Stored, change: impl FnOnce(&mut Settings)) -> Stored {
    change(&mut stored.settings);
    stored
}

fn version_1() -> Stored {
    let settings = Settings {
        master_volume: Percent(35),
        effects_volume: Percent(90),
        music_volume: Percent(0),
        full_screen: true,
        vsync: false,
        interface_scale: Percent(110),
        quality: Quality::Low,
        reduced_motion: true,
        aim_preview: AimPreview::Auto,
        ai_speed: AiSpeed::Normal,
    };
    let mut bindings = usual().bindings;
    bindings.set(GameAction::FIRE, vec![KeyCode::KeyB, KeyCode::ControlLeft]);
    bindings.set(GameAction::JUMP, vec![KeyCode::KeyN]);
    Stored { settings, bindings }
}

fn load(path: &std::path::Path) -> (Stored, Vec<String>) {
    super::load(path, usual().bindings)
}

fn parse(text: &str) -> (Stored, Vec<String>) {
    let mut stored = usual();
    let problems = super::read::apply(&super::parse(text.as_bytes()).unwrap(), &mut stored);
    (stored, problems)
}

fn patch(text: &str, old: &Stored, new: &Stored) -> Result<String, String> {
    super::write::patch(super::parse(text.as_bytes())?, old, new)
}

#[test]
fn what_has_one_plain_meaning_is_read_with_no_complaint() {
    let typed = b"# caf\xE9\nfull_screen = no\nreduced_motion = True\nvsync = \"off\"\nquality = low\n\
        music_volume = 35%\neffects_volume = \"35\"\nfire = \"ctrl\"\n[keys]\nInterface scale: 90,0";
    let mut expected = changed(usual(), |settings| {
        (settings.reduced_motion, settings.vsync, settings.quality) = (true, false, Quality::Low);
        (settings.music_volume, settings.effects_volume) = (Percent(35), Percent(35));
        settings.interface_scale = Percent(90);
    });
    expected.bindings.set(GameAction::FIRE, vec![KeyCode::ControlLeft, KeyCode::ControlRight]);
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("file"), typed).unwrap();
    assert_eq!(load(&folder.path().join("file")), (expected, vec![]));
}

#[test]
fn a_version_1_file_takes_the_settings_that_came_after_it() {
    let new = changed(version_1(), |settings| {
        (settings.aim_preview, settings.ai_speed) = (AimPreview::Off, AiSpeed::Fastest);
    });
    assert_eq!(parse(&patch(VERSION_1, &version_1(), &new).unwrap()), (new, vec![]));
}

#[test]
fn the_aim_preview_can_be_set_like_a_switch_but_the_speed_of_the_ai_cannot() {
    let previewing = changed(usual(), |settings| settings.aim_preview = AimPreview::On);
    assert_eq!(parse("aim_preview = true"), (previewing, vec![]));
    assert!(parse("ai_speed = true").1[0].contains("must be one of normal, fast, fastest"));
}

#[test]
fn a_volume_can_be_off_but_a_scale_cannot() {
    assert_eq!(
        parse("music_volume = off"),
        (changed(usual(), |settings| settings.music_volume = Percent(0)), vec![])
    );
    assert!(parse("interface_scale = off").1[0].contains("from 60 to 120"));
}

#[test]
fn an_action_that_takes_anothers_key_says_so_and_trades() {
    for text in ["fire = \"Enter\"", "fire = \"Enter\"\njump = [\"Enter\"]"] {
        let (Stored { bindings, .. }, notices) = parse(text);
        assert_eq!(notices, ["line 1: `fire` takes Enter from `jump`, which is now on Space"]);
        assert_eq!(bindings.keys(GameAction::FIRE), [KeyCode::Enter]);
        assert_eq!(bindings.keys(GameAction::JUMP), [KeyCode::Space]);
        assert!(bindings.keys(MenuAction::CONFIRM).contains(&KeyCode::Enter));
    }
    assert!(parse("fire = Enter, Space").1[0].ends_with("`jump`, which now has no key"));
    assert_eq!(parse("fire = Enter\njump = Space").1, [""; 0], "a swap takes nothing");
}

#[test]
fn a_file_from_before_a_shortcut_keeps_its_keys_with_no_complaint() {
    for (action, line) in
        [(GameAction::FIRE, "fire = [\"1\"]"), (CameraAction::LOOK_UP, "look_up = 1")]
    {
        let mut expected = usual();
        expected.bindings.set(action, vec![KeyCode::Digit1]);
        expected.bindings.set(GameAction::QUICK_PICK, vec![]);
        assert_eq!(parse(line), (expected, vec![]));
    }
    let (Stored { bindings, .. }, _) = parse("freeze = 1");
    assert_eq!(bindings.keys(GameAction::QUICK_PICK), [KeyCode::Digit1], "they never clash");
}

#[test]
fn a_version_1_file_opens_whole() {
    assert_eq!(parse(VERSION_1), (version_1(), vec![]));
}

#[test]
fn a_trade_of_keys_that_version_1_wrote_is_left_as_it_is() {
    let mut expected = usual();
    expected.bindings.set(GameAction::FIRE, vec![KeyCode::KeyI]);
    expected.bindings.set(CameraAction::LOOK_UP, vec![KeyCode::Space]);
    assert_eq!(parse("[keys]\nfire = [\"I\"]\nlook_up = [\"Space\"]"), (expected, vec![]));
}

#[test]
fn whatever_the_keys_screen_does_reads_back_with_no_complaint() {
    let mut dice = rand_pcg::Pcg32::seed_from_u64(2);
    let mut stored = usual();
    let actions: Vec<_> = stored.bindings.actions().collect();
    let keys: Vec<_> = actions.iter().flat_map(|action| action.usual_keys).copied().collect();
    for _ in 0..300 {
        let action = actions[dice.random_range(0..actions.len())];
        let old = stored.bindings.keys(action).to_vec();
        stored.bindings.claim(action, vec![keys[dice.random_range(0..keys.len())]], &old);
        assert_eq!(parse(&commented_file(&stored)), (stored.clone(), vec![]));
    }
}

#[test]
fn the_file_that_the_game_writes_reads_back() {
    assert_eq!(parse(&commented_file(&version_1())), (version_1(), vec![]));
}

#[test]
fn a_file_saved_on_windows_in_other_letters_reads_like_a_clean_one() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("settings.toml");
    let shouted =
        VERSION_1.replace("quality = \"low\"", "\nQuality\u{a0}= \"LOW\"").replace("keys", "Keys");
    std::fs::write(&path, format!("\u{feff}{}", shouted.replace('\n', "\r\n"))).unwrap();
    assert_eq!(load(&path), (version_1(), vec![]));
}

#[test]
fn a_typo_is_named_and_costs_only_its_own_line() {
    for (typo, complaint) in [
        ("qualty = \"low\"", "line 9: `qualty` is not a setting; did you mean `quality`?"),
        (
            "quality = lwo",
            "line 9: `quality` must be one of auto, low, high, not `lwo`; did you mean `low`?",
        ),
        ("quality low", "line 9: `quality low` needs the form `key = value`"),
        ("vsync = true", "line 9: `vsync` is already set on line 7"),
        ("up = Spcae", "line 9: `up` has `Spcae`, which is not a key; did you mean `Space`?"),
    ] {
        let (settings, problems) = parse(&VERSION_1.replace("quality = \"low\"", typo));
        assert_eq!(
            settings,
            changed(version_1(), |settings| settings.quality = Quality::Auto),
            "{typo}"
        );
        assert_eq!(problems, [complaint]);
    }
}

#[test]
fn a_flood_of_unknown_keys_is_summed_up_and_the_rest_still_apply() {
    let strangers: String = (0..1000).map(|number| format!("key{number} = 1\n")).collect();
    let (settings, problems) = parse(&(strangers + VERSION_1));
    assert_eq!((settings, problems.len()), (version_1(), 13));
    assert_eq!(problems[12], "and 988 more lines cannot be used");
}

#[test]
fn a_change_keeps_comments_and_bad_lines() {
    let text = VERSION_1.replace("vsync = false", "vsync = flase");
    let old = parse(&text).0;
    let new = changed(old.clone(), |settings| settings.master_volume = Percent(70));
    assert_eq!(patch(&text, &old, &new).unwrap(), text.replace("= 35", "= 70"));
}

#[test]
fn two_copies_of_the_game_keep_each_others_changes() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("settings.toml");
    let start = usual();
    save(&path, &start, &changed(start.clone(), |settings| settings.vsync = false)).unwrap();
    save(&path, &start, &changed(start.clone(), |settings| settings.full_screen = true)).unwrap();
    assert_eq!(
        load(&path).0,
        changed(start, |settings| (settings.vsync, settings.full_screen) = (false, true))
    );
}

#[test]
fn a_damaged_file_stays_until_a_setting_changes_and_is_then_set_aside_whole() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("settings.toml");
    for contents in [b"\xFF\x00\xC3".to_vec(), b"dear diary\n".repeat(30)] {
        std::fs::write(&path, &contents).unwrap();
        let (usual, problems) = load(&path);
        assert_eq!(problems.len(), 1);
        assert_eq!(save(&path, &usual, &usual).unwrap(), None);
        assert_eq!(std::fs::read(&path).unwrap(), contents);

        let refuge = save(&path, &usual, &version_1()).unwrap().unwrap();
        assert_eq!(std::fs::read(refuge).unwrap(), contents);
        assert_eq!(load(&path), (version_1(), vec![]));
    }
}

#[test]
fn a_file_past_the_limit_is_neither_read_nor_overwritten() {
    let folder = tempfile::tempdir().unwrap();
    let (path, contents) = (folder.path().join("settings.toml"), vec![b'#'; 70_000]);
    std::fs::write(&path, &contents).unwrap();
    assert!(load(&path).1[0].contains("over the limit"));
    assert!(save(&path, &usual(), &version_1()).is_err());
    assert_eq!(std::fs::read(&path).unwrap(), contents);
}

#[test]
fn whatever_a_mangled_file_holds_a_saved_change_reads_back() {
    let mut dice = rand_pcg::Pcg32::seed_from_u64(6);
    let mut saved = 0;
    for _ in 0..1500 {
        let mut letters: Vec<char> = VERSION_1.chars().collect();
        for _ in 0..dice.random_range(1..6) {
            let noise = ['[', ']', '"', '\'', '=', '\n', '#', '{', '.', 'é', '9', '\\', ' '];
            let at = dice.random_range(0..letters.len());
            letters[at] = noise[dice.random_range(0..noise.len())];
        }
        let text = String::from_iter(letters);
        let old = parse(&text).0;
        let new = changed(old.clone(), |settings| settings.music_volume = Percent(77));
        if let Ok(patched) = patch(&text, &old, &new) {
            assert_eq!(parse(&patched).0, new, "{text}");
            saved += 1;
        }
    }
    assert!(saved > 1400, "only {saved} could be saved");
}

//! A worm whose mood swings may say so in a bubble, and babbles it in its team's voice.

use bevy::prelude::*;
use shell::audio::PlaySound;
use shell::theme;
use shell::theme::{Layer, TextSize};
use shell::typography::one_line;
use worms_sim::{Match, TeamId, WormId};
use worms_view::camera::Picture;
use worms_view::moods::{Mood, MoodSwing};
use worms_view::on_screen::{MatchOnScreen, MatchTime, Mover, Smoothing, Viewer};
use worms_view::projection::Projector;
use worms_view::voices::{pitch_of, syllable};
use worms_view::{ViewSet, WormsScreen, team_colour};

use super::{BlocksLabels, Hud};

/// All in seconds. After a bubble, only a farewell does not wait for the silence to pass.
const LIFE: f32 = 1.9;
const SILENCE: f32 = 3.5;
const POP: f32 = 0.15;
/// The babble lets the worm's first cry end.
const FIRST_SYLLABLE: f32 = 0.25;
const SYLLABLE: f32 = 0.11;
/// From the worm's centre to the bubble's pointed corner, in metres.
const MOUTH: Vec2 = Vec2::new(0.7, 0.8);
/// In metres: a bomb within this is where a bubble might be.
const BESIDE: f32 = 6.0;
/// In interface pixels. Nearer than this to the right edge, a bubble opens to the left.
const WIDEST: f32 = 170.0;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Emote>();
    app.add_systems(
        Update,
        (speak_up, say_emotes, follow_speaker, babble).chain().in_set(ViewSet::Hud),
    );
}

/// Has a worm of the team say this.
#[derive(Message)]
pub struct Emote(pub TeamId, pub &'static str);

#[derive(Component)]
struct Bubble {
    speaker: WormId,
    /// A bomb has come to its right, and its countdown must stay in sight.
    keeps_left: bool,
    /// A player put the words in its mouth.
    is_emote: bool,
    /// What has yet to be babbled: a pitch for each vowel, last first.
    tune: Vec<f32>,
    spoken: u8,
    age: f32,
}

fn lines(mood: Mood) -> &'static [&'static str] {
    match mood {
        Mood::Calm => &[],
        Mood::Determined => &[
            "My go!",
            "Hold my hat.",
            "Nobody move.",
            "Now then…",
            "I did the sums.",
            "Eeny, meeny…",
        ],
        Mood::Alarmed => &["Not me!", "Eek!", "Is that ours?", "Duck!", "I can't look!"],
        Mood::Sulking => &["Not fair.", "Hmph.", "I want my burrow.", "Typical.", "Why me?"],
        Mood::Cowering => &["It's ticking!", "Nice bomb…", "If I only had legs!", "Shoo! Shoo!"],
        Mood::Gloating => {
            &["Ha!", "Too easy.", "Did that tickle?", "Bird food!", "Compost!", "All skill."]
        }
        Mood::Waving => &["Water my plant.", "Back to the soil…", "Cheerio.", "Keep my hat."],
    }
}

fn speak_up(
    mut commands: Commands,
    mut swings: MessageReader<MoodSwing>,
    (game, viewer, picture): (MatchOnScreen, Viewer, Res<Picture>),
    time: Res<Time>,
    mut silence: Local<f32>,
    showing: Query<Entity, With<Bubble>>,
) {
    *silence -= time.delta_secs();
    let may_speak = |swing: &&MoodSwing| {
        let is_seen = game.worm(swing.worm).is_some_and(|it| picture.area().contains(it.position));
        // Nothing may stand between a player and their aim.
        is_seen && !viewer.is_in_control() && (*silence < 0.0 || swing.mood == Mood::Waving)
    };
    let Some(&MoodSwing { worm, mood }) = swings.read().filter(may_speak).max_by_key(|it| it.mood)
    else {
        return;
    };
    let mut in_turn = lines(mood).iter().cycle();
    let Some(line) = in_turn.nth(game.turn() as usize % 60 + worm.place()) else { return };
    *silence = LIFE + SILENCE;
    showing.iter().for_each(|bubble| commands.entity(bubble).despawn());
    spawn_bubble(&mut commands, worm, line, false);
}

/// By the worm that is nearest the middle of the picture.
fn say_emotes(
    mut commands: Commands,
    mut emotes: MessageReader<Emote>,
    (game, picture): (MatchOnScreen, Res<Picture>),
    showing: Query<Entity, With<Bubble>>,
) {
    let Some(&Emote(team, words)) = emotes.read().last() else { return };
    let own = game.worms().filter(|worm| worm.team() == team);
    if let Some(worm) = own.min_by_key(|it| it.position.distance(picture.area().center()) as u32) {
        showing.iter().for_each(|bubble| commands.entity(bubble).despawn());
        spawn_bubble(&mut commands, worm.id, words, true);
    }
}

fn spawn_bubble(commands: &mut Commands, worm: WormId, line: &str, is_emote: bool) {
    let vowels = line.bytes().rev().filter(|letter| b"aeiouyAEIOU".contains(letter));
    let tune = vowels.map(|vowel| 0.85 + 0.06 * f32::from(vowel % 7)).collect();
    commands.spawn((
        Bubble { speaker: worm, keeps_left: false, is_emote, tune, spoken: 0, age: 0.0 },
        Node {
            position_type: PositionType::Absolute,
            padding: UiRect::axes(px(10), px(4)),
            border: UiRect::all(px(2)),
            ..default()
        },
        (BackgroundColor(Color::WHITE), BorderColor::all(team_colour(worm.team()).darker(0.1))),
        (Hud, BlocksLabels, DespawnOnExit(WormsScreen::MATCH), Layer::WorldLabels.z()),
        children![one_line(line, TextSize::Small, theme::INK)],
    ));
}

fn has_bomb_to_the_right(game: &Match, speaker: WormId) -> bool {
    game.worm(speaker).is_some_and(|worm| {
        let mut offsets =
            game.projectile_bundles().map(|bomb| bomb.projectile.position - worm.position);
        offsets.any(|offset| offset.x > 0.0 && offset.length() < BESIDE)
    })
}

fn follow_speaker(
    mut commands: Commands,
    (game, viewer, smoothing): (MatchOnScreen, Viewer, Res<Smoothing>),
    (time, match_time): (Res<Time>, Res<MatchTime>),
    projector: Projector,
    bubble: Single<(Entity, &mut Bubble, &mut Node, &mut UiTransform)>,
) {
    let (entity, mut bubble, mut node, mut transform) = bubble.into_inner();
    bubble.age += time.delta_secs().max(match_time.delta_secs() / 2.0);
    bubble.keeps_left |= has_bomb_to_the_right(&game, bubble.speaker);
    let corner = game.worm(bubble.speaker).and_then(|worm| {
        let centre = smoothing.position(Mover::Worm(worm.id), worm.position);
        let mouth = projector.on_canvas(centre + MOUTH)?.x;
        let opens_left =
            mouth > projector.canvas().x - WIDEST || (bubble.keeps_left && mouth > WIDEST);
        let side = if opens_left { -1.0 } else { 1.0 };
        Some((projector.on_canvas(centre + MOUTH * vec2(side, 1.0))?, opens_left))
    });
    let may_stay = bubble.age < LIFE && (bubble.is_emote || !viewer.is_in_control());
    let Some((at, opens_left)) = corner.filter(|_| may_stay) else {
        return commands.entity(entity).despawn();
    };
    let round = BorderRadius::all(px(14));
    node.border_radius =
        if opens_left { round.with_bottom_right(px(1)) } else { round.with_bottom_left(px(1)) };
    (node.left, node.top) = (px(at.x.round()), px(at.y.round()));
    transform.translation = Val2::percent(if opens_left { -100.0 } else { 0.0 }, -100.0);
    let size = EaseFunction::BackOut.sample_clamped(bubble.age.min(LIFE - bubble.age) / POP);
    transform.scale = Vec2::splat(size.max(0.01));
}

fn babble(
    game: MatchOnScreen,
    mut bubble: Single<&mut Bubble>,
    mut sounds: MessageWriter<PlaySound>,
) {
    let is_due = bubble.age > FIRST_SYLLABLE + SYLLABLE * f32::from(bubble.spoken);
    if let Some(pitch) = bubble.tune.pop_if(|_| is_due) {
        bubble.spoken += 1;
        let sound = syllable(game.setup().team(bubble.speaker.team()).outfit.voice);
        sounds.write(PlaySound { pitch: pitch * pitch_of(bubble.speaker), ..sound.into() });
    }
}

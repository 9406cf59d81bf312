//! The music of each theme, which plays through a match and until the main menu.

use bevy::prelude::*;
use shell::audio::{Lead, Score};
use shell::screens::Screen;
use worms_sim::Theme;

use super::on_screen::MatchOnScreen;
use super::{EnterMatchSet, WormsScreen};

pub(crate) fn plugin(app: &mut App) {
    let strike_up = |game: MatchOnScreen, mut score: ResMut<Score>| {
        score.set_if_neq(score_of(game.setup().theme()));
    };
    app.add_systems(OnEnter(WormsScreen::MATCH), strike_up.after(EnterMatchSet::Match));
    app.add_systems(OnEnter(Screen::MENU), |mut score: ResMut<Score>| {
        _ = score.set_if_neq(Score::USUAL)
    });
}

fn score_of(theme: Theme) -> Score {
    match theme {
        Theme::Meadow => Score::USUAL,
        Theme::Lagoon => LAGOON,
        Theme::Grotto => GROTTO,
        Theme::Canyon => CANYON,
        Theme::Glacier => GLACIER,
        Theme::Volcano => VOLCANO,
    }
}

/// A calypso in F.
const LAGOON: Score = Score {
    bar_seconds: 2.2,
    chords: [
        [41, 57, 60, 65],
        [46, 58, 62, 65],
        [48, 58, 64, 67],
        [41, 57, 60, 65],
        [38, 57, 62, 65],
        [46, 58, 62, 65],
        [48, 58, 64, 67],
        [41, 57, 60, 65],
    ],
    scale: [65, 67, 69, 72, 74, 77, 79, 81],
    rhythm: [0.9, 0.1, 0.2, 0.85, 0.1, 0.3, 0.85, 0.3],
    lead: Lead::Mallet,
    drum: &[0, 3, 6],
};

/// Slow drips in A minor.
const GROTTO: Score = Score {
    bar_seconds: 3.6,
    chords: [
        [45, 57, 60, 64],
        [45, 57, 60, 64],
        [41, 57, 60, 65],
        [40, 55, 59, 64],
        [45, 57, 60, 64],
        [38, 57, 62, 65],
        [40, 55, 59, 64],
        [40, 55, 59, 64],
    ],
    scale: [69, 72, 74, 76, 79, 81, 84, 86],
    rhythm: [0.7, 0.0, 0.2, 0.45, 0.1, 0.35, 0.0, 0.2],
    lead: Lead::Bell,
    drum: &[],
};

/// A trot in E minor.
const CANYON: Score = Score {
    bar_seconds: 2.5,
    chords: [
        [40, 55, 59, 64],
        [40, 55, 59, 64],
        [43, 55, 59, 62],
        [38, 57, 62, 66],
        [40, 55, 59, 64],
        [45, 57, 60, 64],
        [38, 57, 62, 66],
        [40, 55, 59, 64],
    ],
    scale: [59, 62, 64, 67, 69, 71, 74, 76],
    rhythm: [0.9, 0.0, 0.6, 0.6, 0.8, 0.0, 0.5, 0.5],
    lead: Lead::Pluck,
    drum: &[0, 4],
};

/// A carol in D.
const GLACIER: Score = Score {
    bar_seconds: 3.2,
    chords: [
        [38, 57, 62, 66],
        [47, 54, 59, 62],
        [43, 55, 59, 62],
        [45, 57, 61, 64],
        [38, 57, 62, 66],
        [43, 55, 59, 62],
        [40, 55, 59, 64],
        [45, 57, 61, 64],
    ],
    scale: [74, 76, 78, 81, 83, 86, 88, 90],
    rhythm: [0.9, 0.2, 0.7, 0.2, 0.7, 0.2, 0.6, 0.1],
    lead: Lead::Bell,
    drum: &[],
};

/// A march in C, with a flat second.
const VOLCANO: Score = Score {
    bar_seconds: 2.7,
    chords: [
        [36, 55, 60, 63],
        [37, 56, 61, 65],
        [36, 55, 60, 63],
        [36, 55, 60, 63],
        [41, 56, 60, 65],
        [37, 56, 61, 65],
        [41, 56, 60, 65],
        [36, 55, 60, 63],
    ],
    scale: [60, 61, 63, 65, 67, 68, 70, 72],
    rhythm: [0.9, 0.0, 0.4, 0.0, 0.7, 0.3, 0.5, 0.0],
    lead: Lead::Flute,
    drum: &[0, 3, 4],
};

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_theme_has_music_of_its_own_that_is_quiet_and_loops_without_a_click() {
        let mut lengths = Vec::new();
        for theme in Theme::ALL {
            let frames = futures_lite::future::block_on(score_of(theme).compose());
            let frames =
                Vec::from_iter(frames.iter().map(|frame| frame.as_vec2() / Score::FULL_SCALE));
            let power = frames.iter().map(|frame| frame.x * frame.x).sum::<f32>();
            let loudness = (power / frames.len() as f32).sqrt();
            assert!((0.04..0.12).contains(&loudness), "{theme:?} is at {loudness}");
            assert!(frames[0].distance(frames[frames.len() - 1]) < 0.02, "{theme:?}");
            assert!(!lengths.contains(&frames.len()), "{theme:?}");
            lengths.push(frames.len());
        }
    }
}

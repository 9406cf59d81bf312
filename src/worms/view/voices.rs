//! What each voice says.

use shell::audio::Sound;
use worms_sim::{Voice, WormId};

use super::sounds::WormSound;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Saying {
    Hello,
    Ouch,
    Cheer,
    Farewell,
}

impl Saying {
    pub const ALL: [Self; 4] = [Self::Hello, Self::Ouch, Self::Cheer, Self::Farewell];

    pub fn in_voice(self, voice: Voice) -> Sound {
        use WormSound as S;
        let sayings = match voice {
            Voice::Chirpy => [S::CHIRPY_HELLO, S::CHIRPY_OUCH, S::CHIRPY_CHEER, S::CHIRPY_BYE],
            Voice::Squeaky => [S::SQUEAKY_HELLO, S::SQUEAKY_OUCH, S::SQUEAKY_CHEER, S::SQUEAKY_BYE],
            Voice::Gruff => [S::GRUFF_HELLO, S::GRUFF_OUCH, S::GRUFF_CHEER, S::GRUFF_BYE],
            Voice::Robot => [S::ROBOT_HELLO, S::ROBOT_OUCH, S::ROBOT_CHEER, S::ROBOT_BYE],
            Voice::Opera => [S::OPERA_HELLO, S::OPERA_OUCH, S::OPERA_CHEER, S::OPERA_BYE],
        };
        sayings[self as usize]
    }
}

/// Played at one pitch after another, it makes a babble.
pub fn syllable(voice: Voice) -> Sound {
    match voice {
        Voice::Chirpy => WormSound::CHIRPY_SYLLABLE,
        Voice::Squeaky => WormSound::SQUEAKY_SYLLABLE,
        Voice::Gruff => WormSound::GRUFF_SYLLABLE,
        Voice::Robot => WormSound::ROBOT_SYLLABLE,
        Voice::Opera => WormSound::OPERA_SYLLABLE,
    }
}

/// Each worm keeps a pitch of its own.
pub fn pitch_of(worm: WormId) -> f32 {
    0.85 + 0.05 * ((worm.place() * 3 + worm.team().index() * 5) % 8) as f32
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_two_sayings_sound_alike_and_no_voice_drowns_the_others() {
        let of_voice = |&voice| Saying::ALL.map(|saying| saying.in_voice(voice));
        let mut heard = Vec::new();
        for sound in Voice::ALL.iter().flat_map(of_voice) {
            let samples = sound.synthesise();
            let power = samples.iter().map(|sample| sample * sample).sum::<f32>();
            let loudness = (power / samples.len() as f32).sqrt();
            assert!((0.05..0.16).contains(&loudness), "{} is at {loudness}", sound.name);
            assert!(!heard.contains(&samples), "{} is another's sound", sound.name);
            heard.push(samples);
        }
    }
}

//! Each sound effect, and its recipe.

use super::synth::Clip;

/// Declares the enum and its recipes together, so that no sound can lack one.
macro_rules! sounds {
    ($clip:ident; $($sound:ident => $recipe:expr,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub(crate) enum Sound { $($sound,)* }

        impl Sound {
            pub(super) const ALL: &[Self] = &[$(Self::$sound,)*];

            pub(super) fn synthesise(self) -> Vec<f32> {
                let $clip = Clip::default();
                match self { $(Self::$sound => $recipe,)* }.finish()
            }
        }
    };
}

sounds! { clip;
    MenuMove => clip.mallet(81, 0.09, 0.14),
    MenuChoose => clip.mallet(76, 0.12, 0.22).at(0.05).mallet(83, 0.2, 0.22),
    MenuBack => clip.mallet(76, 0.12, 0.2).at(0.05).mallet(69, 0.2, 0.2),
    Achievement => clip.run(&[79, 84, 88, 91, 96], 0.07, 0.2),
    Win => clip.run(&[67, 72, 76, 79, 76, 79, 84], 0.11, 0.28),
    Lose => clip.run(&[69, 65, 62, 57], 0.2, 0.3),
    Draw => clip.run(&[67, 69, 67], 0.16, 0.28),
    PieceAppear => clip.tone((380.0, 760.0), 0.14, 0.2),
    PieceLand => clip.tone((240.0, 150.0), 0.16, 0.55).noise((2600.0, 700.0), 0.05, 0.35),
    Refuse => clip.tone((170.0, 140.0), 0.12, 0.45).at(0.11).tone((140.0, 110.0), 0.2, 0.45),
    TurnStart => clip.run(&[72, 79], 0.09, 0.2),
    ClockTick => clip.tone((1320.0, 1300.0), 0.09, 0.3).noise((6000.0, 3000.0), 0.015, 0.2),
    Jump => clip.tone((260.0, 720.0), 0.22, 0.32),
    Land => clip.tone((130.0, 70.0), 0.12, 0.4).noise((900.0, 300.0), 0.08, 0.2),
    Charge => clip.voice((190.0, 205.0), (500.0, 560.0), 0.11, 0.1),
    Rocket => clip.tone((170.0, 60.0), 0.2, 0.45).noise((3200.0, 500.0), 0.75, 0.5),
    Throw => clip.noise((500.0, 3600.0), 0.3, 0.4).tone((1900.0, 1850.0), 0.06, 0.12),
    Cluster => clip.noise((500.0, 3000.0), 0.3, 0.3).run(&[88, 85, 90], 0.04, 0.06),
    Shotgun => clip.noise((7000.0, 400.0), 0.35, 0.55).tone((160.0, 50.0), 0.2, 0.35),
    Fuse => clip.noise((7000.0, 6000.0), 1.4, 0.2).tone((200.0, 120.0), 0.1, 0.3),
    Bat => clip.tone((920.0, 620.0), 0.13, 0.5).noise((5000.0, 900.0), 0.07, 0.45),
    Bounce => clip.tone((620.0, 480.0), 0.08, 0.3).tone((1730.0, 1700.0), 0.05, 0.1),
    Blast => clip.noise((1900.0, 70.0), 1.3, 0.55).tone((110.0, 32.0), 0.7, 0.42),
    Splash => clip.noise((4200.0, 900.0), 0.55, 0.4).at(0.1).tone((300.0, 900.0), 0.12, 0.2)
        .at(0.24).tone((420.0, 1200.0), 0.1, 0.14),
    MineArmed => clip.tone((1760.0, 1760.0), 0.12, 0.25).at(0.16).tone((1760.0, 1760.0), 0.12, 0.25),
    Crate => clip.run(&[76, 81, 88], 0.06, 0.22),
    SuddenDeath => clip.voice((110.0, 104.0), (420.0, 300.0), 1.6, 0.2).noise((200.0, 500.0), 1.6, 0.2),
    Hello => clip.voice((560.0, 620.0), (900.0, 1900.0), 0.11, 0.13)
        .at(0.13).voice((700.0, 880.0), (1800.0, 1100.0), 0.15, 0.13),
    Ouch => clip.voice((900.0, 520.0), (1700.0, 750.0), 0.26, 0.17),
    Farewell => clip.voice((760.0, 700.0), (1100.0, 2100.0), 0.17, 0.15)
        .at(0.21).voice((620.0, 400.0), (1100.0, 2000.0), 0.34, 0.15),
    Cheer => clip.voice((620.0, 1050.0), (2300.0, 1400.0), 0.36, 0.15),
}

impl Sound {
    /// How far each playing strays from the usual pitch. Tunes stay in the key of the music.
    pub(super) fn pitch_spread(self) -> f32 {
        use Sound::*;
        match self {
            MenuMove | MenuChoose | MenuBack | Achievement | Win | Lose | Draw | TurnStart
            | ClockTick | Charge | Crate => 0.0,
            _ => 0.08,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_sound_is_audible_within_range_and_ends_in_silence() {
        for sound in Sound::ALL {
            let samples = sound.synthesise();
            let peak = samples.iter().fold(0.0_f32, |peak, sample| peak.max(sample.abs()));
            assert!(0.08 < peak && peak <= 1.0, "{sound:?} peaks at {peak}");
            assert!(samples.last().unwrap().abs() < 0.01, "{sound:?} ends in a click");
        }
    }
}

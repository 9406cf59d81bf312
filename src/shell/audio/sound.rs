//! A sound effect, how a game declares its own, and those that are no one game's.

use super::synth::Clip;

/// Declared by [`sound_set!`].
#[derive(Clone, Copy, Debug)]
pub struct Sound {
    pub name: &'static str,
    pub recipe: fn(Clip) -> Clip,
    /// How far each playing may stray from the usual pitch.
    pub pitch_spread: f32,
}

impl Sound {
    pub fn synthesise(self) -> Vec<f32> {
        (self.recipe)(Clip::default()).finish()
    }
}

/// Declares a type with a constant for each sound and `ALL` of them, so that none goes unmade.
/// Those `in_tune` stay in the key of the music; the others differ a little each time.
#[macro_export]
macro_rules! sound_set {
    ($owner:ident, $clip:ident;
     in_tune { $($tune:ident => $tune_recipe:expr,)* }
     varied { $($effect:ident => $effect_recipe:expr,)* }
    ) => {
        $crate::sound_set!(@ $owner, $clip;
            $($tune 0.0 => $tune_recipe,)* $($effect 0.08 => $effect_recipe,)*);
    };
    (@ $owner:ident, $clip:ident; $($sound:ident $spread:literal => $recipe:expr,)*) => {
        #[allow(unreachable_pub, reason = "only some are for other crates")]
        pub struct $owner;

        #[allow(unreachable_pub)]
        impl $owner {
            $(pub const $sound: $crate::audio::Sound = $crate::audio::Sound {
                name: concat!(stringify!($owner), "::", stringify!($sound)),
                recipe: |$clip| $recipe,
                pitch_spread: $spread,
            };)*

            pub const ALL: &[$crate::audio::Sound] = &[$(Self::$sound),*];
        }
    };
}

sound_set! {
    CommonSound, clip;
    in_tune {
        MENU_MOVE => clip.mallet(81, 0.09, 0.14),
        MENU_CHOOSE => clip.mallet(76, 0.12, 0.22).at(0.05).mallet(83, 0.2, 0.22),
        MENU_BACK => clip.mallet(76, 0.12, 0.2).at(0.05).mallet(69, 0.2, 0.2),
        ACHIEVEMENT => clip.run(&[79, 84, 88, 91, 96], 0.07, 0.2),
        WIN => clip.run(&[67, 72, 76, 79, 76, 79, 84], 0.11, 0.28),
        LOSE => clip.run(&[69, 65, 62, 57], 0.2, 0.3),
        DRAW => clip.run(&[67, 69, 67], 0.16, 0.28),
        YOUR_TURN => clip.run(&[79, 84, 79, 88], 0.12, 0.3),
        REMARK => clip.mallet(88, 0.08, 0.16).at(0.06).mallet(91, 0.14, 0.16),
    }
    varied {
        REFUSE => clip.tone((170.0, 140.0), 0.12, 0.45).at(0.11).tone((140.0, 110.0), 0.2, 0.45),
    }
}

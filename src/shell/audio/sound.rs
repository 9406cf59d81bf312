//! A sound effect, and how a game declares its own.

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
        pub struct $owner;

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

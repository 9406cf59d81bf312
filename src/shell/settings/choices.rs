//! The settings that are one of a few words.

use strum::{VariantArray, VariantNames};

pub(super) trait Choice {
    fn names(&self) -> &'static [&'static str];
    /// These two count through [`Self::names`].
    fn index(&self) -> usize;
    fn choose(&mut self, index: usize);
}

impl<T: Copy + PartialEq + VariantArray + VariantNames> Choice for T {
    fn names(&self) -> &'static [&'static str] {
        <T as VariantNames>::VARIANTS
    }

    fn index(&self) -> usize {
        <T as VariantArray>::VARIANTS.iter().take_while(|&other| other != self).count()
    }

    fn choose(&mut self, index: usize) {
        *self = <T as VariantArray>::VARIANTS[index];
    }
}

#[derive(Clone, Copy, Debug, PartialEq, VariantArray, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Quality {
    /// Low on a software renderer, and high otherwise.
    Auto,
    Low,
    High,
}

#[derive(Clone, Copy, Debug, PartialEq, VariantArray, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum AimPreview {
    /// On for one person against the weakest opponents.
    Auto,
    On,
    Off,
}

#[derive(Clone, Copy, Debug, PartialEq, VariantArray, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum AiSpeed {
    Normal,
    Fast,
    Fastest,
}

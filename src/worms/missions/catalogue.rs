//! The lessons and missions that are built in, in the order in which they are played.

use std::sync::{Arc, LazyLock};

use super::mission::{Mission, Occasion};
use crate::worms::progress::{MOST_STARS, Progress};

/// This many missions that have not been won are open at once, so that no one of them is a wall.
const OPEN_AHEAD: usize = 2;

macro_rules! missions {
    ($occasion:expr; $($name:literal)*) => {
        LazyLock::new(|| vec![$(built_in($name, $occasion, [
            include_str!(concat!("../../../assets/missions/", $name, ".toml")),
            include_str!(concat!("../../../assets/missions/solutions/", $name, ".txt")),
        ])),*])
    };
}

static LESSONS: LazyLock<Vec<Arc<Mission>>> = missions! {
    Occasion::Lesson;
    "first-steps" "into-the-wind" "short-fuse" "up-close" "swing-time" "dig-and-build"
};

static MISSIONS: LazyLock<Vec<Arc<Mission>>> = missions! {
    Occasion::Campaign;
    "beach-party" "domino" "sitting-ducks" "high-tide" "the-professor"
    "supply-run" "moon-shot" "the-siege" "sky-bridge" "last-stand"
    "mole-hunt" "crosses-win" "long-shots" "sinking-feeling" "king-crater"
};

fn built_in(name: &str, occasion: Occasion, files: [&str; 2]) -> Arc<Mission> {
    Arc::new(Mission::read(name, occasion, files).unwrap_or_else(|fault| panic!("{name}: {fault}")))
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Course {
    BootCamp,
    Campaign,
}

impl Course {
    pub(crate) fn every_mission() -> impl Iterator<Item = &'static Arc<Mission>> {
        [Self::BootCamp, Self::Campaign].into_iter().flat_map(Self::missions)
    }

    pub(crate) fn of(mission: &Mission) -> Option<Self> {
        match mission.occasion {
            Occasion::Lesson => Some(Self::BootCamp),
            Occasion::Campaign => Some(Self::Campaign),
            Occasion::Daily(_) => None,
        }
    }

    pub(crate) fn title(self) -> &'static str {
        match self {
            Self::BootCamp => "Boot camp",
            Self::Campaign => "Campaign",
        }
    }

    pub(crate) fn missions(self) -> &'static [Arc<Mission>] {
        match self {
            Self::BootCamp => &LESSONS,
            Self::Campaign => &MISSIONS,
        }
    }

    /// The last lesson leads to the first mission.
    pub(crate) fn after(mission: &Mission) -> Option<&'static Arc<Mission>> {
        Self::every_mission().skip_while(|each| each.name != mission.name).nth(1)
    }

    pub(crate) fn is_open(self, mission: &Mission, progress: &Progress) -> bool {
        let before = self.missions().iter().take_while(|each| each.name != mission.name);
        let unwon = before.filter(|each| progress.stars_of(&each.name) == 0).count();
        self == Self::BootCamp || unwon < OPEN_AHEAD || progress.stars_of(&mission.name) > 0
    }

    pub(crate) fn won(self, progress: &Progress) -> usize {
        self.missions().iter().filter(|mission| progress.stars_of(&mission.name) > 0).count()
    }

    /// Those won, and all that there are.
    pub(crate) fn stars(self, progress: &Progress) -> [usize; 2] {
        let won =
            self.missions().iter().map(|mission| usize::from(progress.stars_of(&mission.name)));
        [won.sum(), self.missions().len() * usize::from(MOST_STARS)]
    }
}

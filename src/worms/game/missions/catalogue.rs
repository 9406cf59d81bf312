//! The lessons and missions that are built in, in the order in which they are played.

use std::sync::{Arc, LazyLock};

use super::mission::{Mission, Occasion};
use crate::career::progress::{MOST_STARS, Progress};

/// This many missions that have not been won are open at once, so that no one of them is a wall.
const OPEN_AHEAD: usize = 2;

static LESSONS: LazyLock<Vec<Arc<Mission>>> =
    LazyLock::new(|| read_all(assets::LESSONS, Occasion::Lesson));
static MISSIONS: LazyLock<Vec<Arc<Mission>>> =
    LazyLock::new(|| read_all(assets::CAMPAIGN, Occasion::Campaign));

fn read_all(missions: &[assets::Mission], occasion: Occasion) -> Vec<Arc<Mission>> {
    let read = |assets::Mission { design, solution }: &assets::Mission| {
        let mission = Mission::read(design.name, occasion, [design.text, solution.text]);
        Arc::new(mission.unwrap_or_else(|fault| panic!("{}: {fault}", design.name)))
    };
    missions.iter().map(read).collect()
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Course {
    BootCamp,
    Campaign,
}

impl Course {
    pub fn every_mission() -> impl Iterator<Item = &'static Arc<Mission>> {
        [Self::BootCamp, Self::Campaign].into_iter().flat_map(Self::missions)
    }

    pub fn of(mission: &Mission) -> Option<Self> {
        match mission.occasion {
            Occasion::Lesson => Some(Self::BootCamp),
            Occasion::Campaign => Some(Self::Campaign),
            Occasion::Daily(_) => None,
        }
    }

    pub fn title(self) -> &'static str {
        match self {
            Self::BootCamp => "Boot camp",
            Self::Campaign => "Campaign",
        }
    }

    pub fn missions(self) -> &'static [Arc<Mission>] {
        match self {
            Self::BootCamp => &LESSONS,
            Self::Campaign => &MISSIONS,
        }
    }

    /// The last lesson leads to the first mission.
    pub fn after(mission: &Mission) -> Option<&'static Arc<Mission>> {
        Self::every_mission().skip_while(|each| each.name != mission.name).nth(1)
    }

    pub fn is_open(self, mission: &Mission, progress: &Progress) -> bool {
        let before = self.missions().iter().take_while(|each| each.name != mission.name);
        let unwon = before.filter(|each| progress.stars_of(&each.name) == 0).count();
        self == Self::BootCamp || unwon < OPEN_AHEAD || progress.stars_of(&mission.name) > 0
    }

    pub fn won(self, progress: &Progress) -> usize {
        self.missions().iter().filter(|mission| progress.stars_of(&mission.name) > 0).count()
    }

    /// Those won, and all that there are.
    pub fn stars(self, progress: &Progress) -> [usize; 2] {
        let won =
            self.missions().iter().map(|mission| usize::from(progress.stars_of(&mission.name)));
        [won.sum(), self.missions().len() * usize::from(MOST_STARS)]
    }
}

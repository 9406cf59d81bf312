//! The teams of the league.

use worms_sim::{Grave, Hat, Outfit, TeamSetup, Temperament, Voice};

#[derive(Debug, PartialEq)]
pub struct Club {
    /// The league's file knows it by this, so it never changes.
    pub name: &'static str,
    pub temperament: Temperament,
    pub outfit: Outfit,
    /// A larger squad is filled with the usual names.
    worm_names: &'static str,
    pub motto: &'static str,
}

impl Club {
    pub fn of(team: &TeamSetup) -> Option<&'static Self> {
        CAST.iter().find(|club| team.temperament.is_some() && club.name == team.name)
    }

    /// `usual` keeps its player.
    pub(super) fn in_place_of(&self, mut usual: TeamSetup) -> TeamSetup {
        for (name, own) in usual.worm_names.iter_mut().zip(self.worm_names.split(' ')) {
            own.clone_into(name);
        }
        let (name, temperament) = (self.name.to_owned(), Some(self.temperament));
        TeamSetup { name, temperament, outfit: self.outfit, ..usual }
    }
}

macro_rules! cast {
    ($($name:literal $temperament:ident $hat:ident $grave:ident $voice:ident $worms:literal
        $motto:literal;)*) => {
        pub static CAST: &[Club] = &[$(Club {
            name: $name,
            temperament: Temperament::$temperament,
            outfit: Outfit { hat: Hat::$hat, grave: Grave::$grave, voice: Voice::$voice },
            worm_names: $worms,
            motto: $motto,
        }),*];
    };
}

cast! {
    "Far Fetchers" Sniper Cap Obelisk Squeaky "Squint Beady Dot Speck"
        "They never come closer than they must.";
    "Knuckle Soup" Brawler Viking Anchor Gruff "Wallop Thump Clobber Bruise"
        "No hands, and all of them fists.";
    "Flying Noodles" Acrobat Party Flower Squeaky "Udon Soba Ramen Fusilli"
        "The ground is for other worms.";
    "Deep Thinkers" Digger Helmet Headstone Gruff "Shovel Trowel Seam Lode"
        "Every problem has a way under it.";
    "Cold Feet" Coward Chef Flower Chirpy "Quiver Jelly Flinch Dither"
        "Last to arrive, and often last to leave.";
    "Long Division" Sniper Wizard Nought Robot "Cosine Vector Tangent Sum"
        "They always show their working.";
    "Rough Mulch" Brawler Bandana Cross Gruff "Bark Stump Thorn Clod"
        "Turned twice a year, and still angry.";
    "High Strung" Acrobat Top Trophy Opera "Trapeze Tumble Sequin Ta-da"
        "Never seen without a rope, or an audience.";
    "Down Towners" Digger Cap Cross Chirpy "Cellar Subway Drain Vault"
        "They live just below the action.";
    "After You" Coward Top Headstone Opera "Pardon Sorry Ahem Oops"
        "So polite that they let others go first.";
    "Hat Pins" Sniper Top Obelisk Opera "Needle Thimble Bodkin Tack"
        "Sharp, thin, and a long way off.";
    "Bilge Bullies" Brawler Pirate Anchor Chirpy "Cutlass Grog Plank Scurvy"
        "They board first and aim later.";
    "Loop Troop" Acrobat Bandana Nought Robot "Whirl Spiral Yo-yo Twirl"
        "Again, but upside down.";
    "Bore Lords" Digger Crown Trophy Robot "Auger Gimlet Corkscrew Awl"
        "Rulers of all that they undermine.";
    "Royal Retreat" Coward Crown Obelisk Squeaky "Curtsey Scarper Bolt Tiptoe"
        "They lead from well behind.";
    "Meat Loafers" Brawler Chef Headstone Opera "Mallet Skillet Mince Ladle"
        "Everything gets tenderised.";
}

//! `online.json`: a player's name, and the key to their seat in each room.

use online_protocol::{Client, Hello, NewRoom, PersonId, RoomLink, Site};
use serde::{Deserialize, Serialize};
use store::JsonFile;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Visits {
    pub name: Option<String>,
    /// Where this player last chose to make a room.
    pub server: Option<Site>,
    /// The latest is last.
    rooms: Vec<Visit>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Visit {
    #[serde(flatten)]
    pub link: RoomLink,
    /// Each room has its own, so no server learns the key to a seat on another.
    pub key: String,
    pub you: PersonId,
    /// A game of the room, and how many of its turns have been shown.
    #[serde(default)]
    pub seen: (u32, u32),
    /// The last game whose replay was kept.
    #[serde(default)]
    pub kept: u32,
    /// Who was there, for when its server cannot say.
    #[serde(default)]
    pub players: Vec<String>,
    /// A slow game is looked in on from the moment that the game starts.
    #[serde(default)]
    pub is_slow: bool,
    /// Its server runs inside this copy of the game.
    #[serde(default)]
    pub is_hosted_here: bool,
}

fn new_key() -> String {
    format!("{:032x}", rand::random::<u128>())
}

impl JsonFile for Visits {
    const NAME: &str = "online.json";
    const VERSION: u64 = 1;

    fn merge(&mut self, other: Self) {
        self.name = self.name.take().or(other.name);
        self.server = self.server.take().or(other.server);
        let new = Vec::from_iter(
            other
                .rooms
                .into_iter()
                .filter(|visit| !self.rooms.iter().any(|it| it.key == visit.key)),
        );
        self.rooms.splice(..0, new);
    }
}

impl Visits {
    /// One is made up for a player who has not chosen.
    pub fn name(&self) -> String {
        const TRAITS: [&str; 10] = [
            "Plucky", "Sly", "Jolly", "Bold", "Dozy", "Nimble", "Grumpy", "Lucky", "Muddy", "Keen",
        ];
        const BEASTS: [&str; 10] =
            ["Mole", "Newt", "Badger", "Snail", "Toad", "Beetle", "Vole", "Wren", "Shrew", "Moth"];
        let made_up =
            || [TRAITS, BEASTS].map(|words| words[rand::random_range(..words.len())]).join(" ");
        self.name.clone().unwrap_or_else(made_up)
    }

    /// It takes up the seat that this player had there, if they had one.
    pub fn hello_to(&self, link: &RoomLink) -> Hello {
        let key = self.to(link).map_or_else(new_key, |visit| visit.key.clone());
        Hello { key, name: self.name(), room: Some(link.room.clone()), ..Hello::default() }
    }

    /// As a stranger, so that it takes no seat away from another window of this player's.
    pub fn hello_to_watch(&self, link: &RoomLink) -> Hello {
        Hello { key: new_key(), watch: true, ..self.hello_to(link) }
    }

    pub fn hello_for(&self, new: NewRoom) -> Hello {
        Hello { key: new_key(), name: self.name(), create: Some(new), ..Hello::default() }
    }

    /// The change that stores who this client is in its room, once it is in.
    pub fn entry_of(client: &Client) -> Option<impl Fn(&mut Self) + Send + Sync + use<>> {
        let link = client.link().filter(|_| client.rules().is_some() && !client.is_in_royale())?;
        let (Hello { key, name, .. }, you) = (client.hello()?.clone(), client.you().clone());
        let is_slow = !client.room().options.is_live();
        let taken = client.room().seats.iter().filter(|seat| !seat.is_open());
        let players = Vec::from_iter(taken.map(|seat| seat.name.clone()));
        Some(move |visits: &mut Self| {
            visits.name.get_or_insert_with(|| name.clone());
            visits.add(&link, &key, &you);
            visits.edit(&link, |visit| (visit.is_slow, visit.players) = (is_slow, players.clone()));
        })
    }

    /// The latest first.
    pub fn all(&self) -> impl Iterator<Item = &Visit> {
        self.rooms.iter().rev()
    }

    pub fn to(&self, link: &RoomLink) -> Option<&Visit> {
        self.all().find(|visit| visit.link == *link)
    }

    /// Makes it the latest, and keeps what was known of it.
    fn add(&mut self, link: &RoomLink, key: &str, you: &PersonId) {
        let known = self.rooms.extract_if(.., |it| it.link == *link && it.key == key).last();
        let new = || Visit {
            link: link.clone(),
            key: key.to_owned(),
            you: you.clone(),
            seen: (0, 0),
            kept: 0,
            players: Vec::new(),
            is_slow: false,
            is_hosted_here: false,
        };
        self.rooms.push(known.unwrap_or_else(new));
    }

    pub fn edit(&mut self, link: &RoomLink, edit: impl FnOnce(&mut Visit)) {
        self.rooms.iter_mut().rfind(|visit| visit.link == *link).map(edit);
    }

    pub fn forget(&mut self, link: &RoomLink) {
        self.rooms.retain(|visit| visit.link != *link);
    }
}

#[cfg(test)]
mod tests {
    use store::DataFolder;

    use super::*;

    #[test]
    fn version_1_opens_whole_and_a_backup_of_it_adds_nothing() {
        let (home, file) = (
            tempfile::tempdir().unwrap(),
            include_bytes!("../../../tests/fixtures/online/v1.json"),
        );
        let folder = DataFolder::at(home.path());
        (0..2).for_each(|_| Visits::take_in(&folder, file).unwrap());
        let visits = Visits::read(&folder).unwrap();
        let link = RoomLink::parse("https://example.org/craters/?room=7k2m").unwrap().unwrap();
        let visit = visits.to(&link).unwrap();
        assert_eq!(
            (visits.name.as_deref(), visits.server.as_ref()),
            (Some("Plucky Mole"), Some(&link.site))
        );
        assert_eq!(
            (visits.all().count(), &*visit.key, visit.seen, visit.kept),
            (2, "0123456789abcdef", (2, 14), 1)
        );
    }
}

//! Where a server is, and the link to one of its rooms.

use std::fmt;

use serde::{Deserialize, Serialize};

/// In characters.
const LONGEST_ADDRESS: usize = 200;
const LONGEST_ID: usize = 40;
const ROYALE: &str = "royale";

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct RoomId(String);

impl RoomId {
    /// The all-AI royale that every server has.
    pub fn royale() -> Self {
        Self(ROYALE.to_owned())
    }

    pub fn is_royale(&self) -> bool {
        self.0 == ROYALE
    }

    /// It has 100 of the bits, in letters that are not mistaken for each other.
    pub fn from_random(bits: u128) -> Self {
        let letter =
            |place| b"0123456789abcdefghjkmnpqrstvwxyz"[(bits >> (5 * place)) as usize % 32];
        Self((0..20).map(letter).map(char::from).collect())
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl TryFrom<String> for RoomId {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let is_id = (1..=LONGEST_ID).contains(&text.len())
            && text.bytes().all(|it| it.is_ascii_alphanumeric());
        is_id
            .then(|| Self(text.to_ascii_lowercase()))
            .ok_or("there is no such room: its name is not whole")
    }
}

/// The address of a server's site, which ends in `/`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Site(String);

impl Site {
    /// So a link to it is of no use to a friend elsewhere.
    pub fn is_this_machine(&self) -> bool {
        ["://127.", "://localhost:", "://localhost/", "://[::1]", "://0.0.0.0"]
            .iter()
            .any(|host| self.0.contains(host))
    }

    /// `room` is there for a proxy, which may choose among servers by it.
    pub fn socket(&self, room: Option<&RoomId>) -> String {
        let query = room.map(|room| format!("?room={}", room.0)).unwrap_or_default();
        format!("ws{}socket{query}", &self.0["http".len()..])
    }
}

impl std::str::FromStr for Site {
    type Err = &'static str;

    /// Takes any page of the site. With no scheme it is `http`.
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let page = text.trim().split(['?', '#']).next().unwrap_or_default();
        let (scheme, rest) = page.split_once("://").unwrap_or(("http", page));
        let (host, folder) = rest.split_once('/').unwrap_or((rest, ""));
        let scheme = scheme.to_ascii_lowercase();
        let is_plain =
            page.len() <= LONGEST_ADDRESS && page.bytes().all(|it| it.is_ascii_graphic());
        if !matches!(&*scheme, "http" | "https")
            || host.is_empty()
            || host.contains('@')
            || !is_plain
        {
            return Err(
                "a server's address is like http://192.168.1.7:8000 or https://example.org/",
            );
        }
        let folder = folder.trim_end_matches("index.html").trim_matches('/');
        let end = if folder.is_empty() { "" } else { "/" };
        Ok(Self(format!("{scheme}://{}/{folder}{end}", host.to_ascii_lowercase())))
    }
}

impl TryFrom<String> for Site {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.parse()
    }
}

impl fmt::Display for Site {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.0)
    }
}

/// It lets anyone in, and holds nobody's seat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoomLink {
    pub site: Site,
    pub room: RoomId,
}

impl RoomLink {
    /// `None` for a link that names no room. Whatever else its query holds is passed over.
    pub fn parse(link: &str) -> Option<Result<Self, &'static str>> {
        let query = link.trim().split('#').next()?.split_once('?')?.1;
        let mut pairs = form_urlencoded::parse(query.as_bytes());
        let (_, room) = pairs.find(|(name, _)| name.eq_ignore_ascii_case("room"))?;
        // A link at the end of a sentence often takes the full stop with it.
        let room = RoomId::try_from(room.trim().trim_end_matches(['.', ',', ')', '!']).to_owned());
        Some(link.parse().and_then(|site| Ok(Self { site, room: room? })))
    }
}

impl fmt::Display for RoomLink {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}?room={}", self.site, self.room.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_link_as_a_chat_passes_it_on_names_the_same_room() {
        for link in [
            "https://example.org/craters/?room=ab12",
            " HTTPS://Example.org/craters/index.html?si=x&ROOM=AB12#top\r\n",
            "https://example.org/craters?room=ab12.",
        ] {
            let read = RoomLink::parse(link).unwrap().unwrap();
            assert_eq!(read.to_string(), "https://example.org/craters/?room=ab12");
            assert_eq!(
                read.site.socket(Some(&read.room)),
                "wss://example.org/craters/socket?room=ab12"
            );
        }
        assert_eq!(
            "10.0.0.7:8000".parse::<Site>().unwrap().socket(None),
            "ws://10.0.0.7:8000/socket"
        );
    }

    #[test]
    fn what_is_no_link_to_a_room_is_told_from_a_broken_one() {
        assert_eq!(RoomLink::parse("https://example.org/?seed=7"), None);
        for broken in [
            "?room=ab",
            "ftp://a/?room=ab",
            "http://a/?room=",
            "http://a/?room=../x",
            "http://a b/?room=c",
        ] {
            assert!(RoomLink::parse(broken).unwrap().is_err(), "{broken}");
        }
    }
}

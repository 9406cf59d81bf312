//! However a player's file is mangled, it is refused or gives a sound match.
//!
//! `SOAK=0..50000 scripts/test --all mangled_files` runs a longer range of seeds.

use std::ops::Range;
use std::path::Path;

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;
use store::edited_file::EditedFile;
use store::{DataFolder, JsonFile};
use worms_sim::scenario::seeds;
use worms_sim::{MatchSetup, Player};

use crate::career::own_teams::OwnTeams;
use crate::picture_map::PictureMap;
use crate::scheme_file::OwnScheme;

const SCHEME: &[u8] = include_bytes!("../../../../tests/fixtures/schemes/v1.toml");
const TEAMS: &[u8] = include_bytes!("../../../../tests/fixtures/teams/v1.json");
const PICTURE: &[u8] = include_bytes!("../../../../tests/fixtures/maps/interlaced-one-bit.png");

pub(crate) fn mutated(mut bytes: Vec<u8>, dice: &mut Pcg32) -> Vec<u8> {
    for _ in 0..dice.random_range(1..=3) {
        let at = dice.random_range(0..bytes.len());
        match dice.random_range(0..6) {
            0 => drop(bytes.splice(at..=at, [0xff, 0xff, 0xff, 0xff, 0x0f])),
            1 => drop(bytes.remove(at)),
            2 => bytes[at] = [0, 0x7f, 0xff][dice.random_range(0..3)],
            _ => bytes[at] ^= 1 << dice.random_range(0..8),
        }
    }
    bytes
}

/// `read` is given a folder to write in. Both outcomes must occur, or the mangling tells nothing.
fn assert_refused_or_sound(
    usual: Range<u64>,
    read: impl Fn(&mut Pcg32, &Path) -> Option<MatchSetup>,
) {
    let (mut refused, mut accepted) = (0, 0);
    for seed in seeds(usual) {
        let folder = tempfile::tempdir().unwrap();
        match read(&mut Pcg32::seed_from_u64(seed), folder.path()) {
            Some(setup) => {
                assert_eq!(setup.check(), Ok(()), "seed {seed}");
                accepted += 1;
            }
            None => refused += 1,
        }
    }
    assert!(refused > 0 && accepted > 0, "{refused} refused, {accepted} accepted");
}

fn duel() -> MatchSetup {
    MatchSetup::new(1, [Player::Human; 2])
}

#[test]
fn a_scheme() {
    assert_refused_or_sound(0..1000, |dice, _| {
        let file = EditedFile::parse(&mutated(SCHEME.to_vec(), dice)).ok()?;
        Some(duel().with_rules(OwnScheme::read(&file).ok()?.rules))
    });
}

#[test]
fn teams() {
    assert_refused_or_sound(0..1000, |dice, folder| {
        std::fs::write(folder.join(OwnTeams::NAME), mutated(TEAMS.to_vec(), dice)).unwrap();
        let (teams, mut setup) = (OwnTeams::read(&DataFolder::at(folder)).ok()?, duel());
        teams.all().iter().zip(&mut setup.teams).for_each(|(own, team)| own.dress(team));
        Some(setup)
    });
}

/// The chunk's checksum is made right again, or the decoder would look no further.
fn mutated_png(dice: &mut Pcg32) -> Vec<u8> {
    let (signature, mut rest) = PICTURE.split_at(8);
    let mut file = signature.to_vec();
    while let Some((length, after)) = rest.split_first_chunk() {
        let (chunk, after) = after.split_at(4 + u32::from_be_bytes(*length) as usize);
        let (kind, mut data) = (&chunk[..4], chunk[4..].to_vec());
        if data.len() > 3 && dice.random_bool(0.5) {
            data = mutated(data, dice);
        }
        let chunk = [kind, &data].concat();
        file.extend((data.len() as u32).to_be_bytes());
        file.extend(chunk.iter().chain(&crc32fast::hash(&chunk).to_be_bytes()));
        rest = &after[4..];
    }
    file
}

#[test]
fn a_picture() {
    assert_refused_or_sound(0..100, |dice, folder| {
        let path = folder.join("map.png");
        std::fs::write(&path, mutated_png(dice)).unwrap();
        let map = PictureMap::load(&path).and_then(|picture| picture.scaled_for(8)).ok()?;
        Some(MatchSetup { own_map: Some(map), ..duel() })
    });
}

//! The commentator's words, by occasion.

pub(super) type Lines = &'static [&'static str];

/// More than can be stale at once, so that every turn is announced.
pub(super) const TURN: Lines = &[
    "{worm} steps up for {team}.",
    "{worm} takes the stage for {team}.",
    "Over to {worm} of {team}.",
    "{worm} of {team} has a plan.",
    "{team} sends in {worm}.",
    "All eyes on {worm} of {team}.",
    "{team} turns to {worm}.",
    "Here comes {worm}, for {team}.",
    "{worm} limbers up for {team}.",
    "It falls to {worm} of {team}.",
    "{worm} checks the wind for {team}.",
    "{team} pins its hopes on {worm}.",
    "A hush for {worm} of {team}.",
    "{worm} wriggles out for {team}.",
    "Next for {team}: {worm}.",
    "{worm} of {team} looks thoughtful.",
    "{team} wakes {worm} up.",
    "{worm} carries the flag for {team}.",
    "What has {worm} got for {team}?",
    "{worm} of {team} straightens a hat.",
    "The clock starts for {worm} of {team}.",
    "{worm} volunteers for {team}.",
    "{team} gives {worm} the nod.",
    "{worm} of {team} means business.",
];
pub(super) const LEAD: Lines = &[
    "{team} takes the lead.",
    "{team} is out in front.",
    "A new leader: {team}.",
    "{team} is now the one to beat.",
    "{team} noses ahead.",
];
pub(super) const COMEBACK: Lines = &[
    "What a comeback! {team} leads.",
    "Written off, and now {team} is on top!",
    "{team} is back from the brink, and ahead!",
];
pub(super) const STREAK: Lines = &[
    "That is {n} hits in a row for {team}.",
    "{worm} makes it {n} running for {team}.",
    "{team} cannot miss: {n} on the trot.",
    "{n} shots and {n} hits for {team}.",
    "{worm} keeps the streak alive at {n}.",
];
pub(super) const STREAK_ENDS: Lines = &[
    "{worm} misses, after {n} hits running for {team}.",
    "The streak ends at {n}. Oh, {worm}.",
    "{n} in a row for {team}, and then that.",
];
pub(super) const REVENGE: Lines = &[
    "Revenge! {worm} pays {other} back.",
    "{team} has not forgotten what {other} did.",
    "{worm} settles a score with {other}.",
    "That one was personal, {other}.",
    "{other} had it coming, says {worm}.",
];
pub(super) const TIME_UP: Lines =
    &["{worm} runs out of time.", "{worm} dithers too long.", "The clock beats {worm}."];
pub(super) const SKIPPED: Lines = &[
    "{worm} sits this one out.",
    "{worm} passes.",
    "{worm} admires the view.",
    "Nothing from {worm}.",
];
pub(super) const FIRST_AID: Lines =
    &["First aid drops in.", "Bandages, by air.", "Somebody sent for a doctor."];
pub(super) const CRATE: Lines = &[
    "A crate drops in. What could be inside?",
    "Special delivery!",
    "A parcel, with no name on it.",
    "Here comes a crate.",
];
pub(super) const TOOL: Lines = &[
    "{worm} uses the {weapon}.",
    "Out comes {worm}'s {weapon}.",
    "{worm} reaches for the {weapon}.",
    "A job for the {weapon}, thinks {worm}.",
    "{worm} has brought the {weapon}.",
    "{worm} trusts in the {weapon}.",
];
pub(super) const POISONED: Lines =
    &["{worm} turns green.", "{worm} gets a lungful.", "{worm} should not have breathed in."];
pub(super) const RESCUED: Lines = &[
    "{worm} has yet to play, and is fished out of the sea.",
    "A lifebuoy for {worm}, whose team has yet to play.",
];
pub(super) const LAST_WARNING: Lines = &[
    "One more harmless turn, and it is sudden death.",
    "Last chance to hurt somebody before the flood.",
];
pub(super) const STALEMATE: Lines = &[
    "Stalemate! Sudden death in {n} turns, unless somebody gets hurt.",
    "{n} more harmless turns, and the water rises.",
];
pub(super) const COLLECTED: Lines = &[
    "{worm} picks up {thing}.",
    "{worm} unwraps {thing}.",
    "Inside, {worm} finds {thing}.",
    "Finders keepers: {thing} for {worm}.",
];
pub(super) const MISS: Lines = &[
    "{worm} misses.",
    "{worm} rearranges the scenery.",
    "Not this time, {worm}.",
    "{worm} blames the wind.",
    "A warning shot from {worm}, surely.",
    "{worm} does a little gardening.",
    "Nobody was there, {worm}.",
    "{worm} frightens a bird.",
    "Close your eyes and hope, eh, {worm}?",
    "{worm} will want that one back.",
    "The {weapon} of {worm} troubles no one.",
    "Good noise from {worm}, and no harm.",
];
pub(super) const OWN_GOAL: Lines = &[
    "{worm} costs their own side {n} health. Oops.",
    "Wrong side, {worm}: {n} health gone.",
    "{team} loses {n} health to its own {weapon}.",
];
pub(super) const MANY_KILLS: Lines = &[
    "{n} worms with one {weapon}! Take a bow, {worm}.",
    "{worm} gets {n} for the price of one!",
    "One {weapon}, {n} goodbyes. {worm} is on form!",
];
pub(super) const GREAT_HIT: Lines = &[
    "What a shot! {worm}'s {weapon} does {n} damage.",
    "Oh, I say! {n} damage from {worm}.",
    "{worm} brings the house down, for {n} damage.",
    "Frame that one: {n} with the {weapon}!",
    "{n} damage! They felt that in the back row.",
    "A monster from {worm}: {n} damage.",
    "{worm}'s {weapon} could hardly do more: {n}!",
];
pub(super) const HIT: Lines = &[
    "{worm}'s {weapon} does {n} damage.",
    "{worm} lands the {weapon} for {n} damage.",
    "A hit for {worm}, and {n} damage.",
    "{n} damage, from {worm} with love.",
    "{worm} finds the mark: {n} damage.",
    "The {weapon} earns {worm} {n} damage.",
    "Tidy work by {worm}, for {n} damage.",
    "That will sting: {n} damage.",
    "{worm} chips away {n} health.",
    "Put down {n} for {worm}.",
    "{worm} delivers {n}, by {weapon}.",
    "Somebody is {n} lighter, thanks to {worm}.",
    "{team} will be glad of those {n}.",
    "On target! {n} for {worm}.",
    "{worm} makes the {weapon} count, for {n}.",
    "No mistake from {worm}: {n} damage.",
    "{worm} leaves a dent of {n}.",
    "Ouch. {n} from the {weapon}.",
];
pub(super) const OUT: Lines = &[
    "{team} is out of the match.",
    "That is the end of {team}.",
    "Goodbye, {team}.",
    "No more worms for {team}.",
    "{team} can go home.",
    "It is all over for {team}.",
    "{team} joins the audience.",
];
pub(super) const MISADVENTURE: Lines =
    &["{worm} {fate}.", "Alas, {worm} {fate}.", "{worm} {fate}, and nobody lifted a finger."];
pub(super) const OWN_FAULT: Lines =
    &["{worm} {fate}, and has nobody else to blame.", "{worm} {fate}, entirely unaided."];
pub(super) const FRIENDS_FAULT: Lines = &[
    "{worm} {fate}, thanks to friendly fire from {other}.",
    "With friends like {other}… {worm} {fate}.",
];
pub(super) const KILLED: Lines = &[
    "{worm} {fate}, courtesy of {other}.",
    "{worm} {fate}. One for {other}.",
    "{other} strikes, and {worm} {fate}.",
    "{worm} {fate}, and {other} takes the credit.",
    "Hats off: {worm} {fate}.",
    "{team} mourns as {worm} {fate}.",
    "{worm} {fate}. {other} does not look sorry.",
    "{other} sees to it that {worm} {fate}.",
    "Bad news for {team}: {worm} {fate}.",
    "{worm} {fate}, and {other} cuts a notch.",
    "And so {worm} {fate}.",
    "{worm} {fate}. Send the bill to {other}.",
];

//! Where this player makes a room.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use online_client::Visits;
use online_protocol::Site;
use shell::saved::Saved;

/// In a browser: the site that the page came from, which is the only server that it may reach.
#[derive(Resource)]
pub struct OwnSite(pub Site);

/// On a desktop: the way to a server inside the game.
#[derive(Resource)]
pub struct Hosting {
    start: Box<dyn FnMut() -> Result<Hosted, String> + Send + Sync>,
    running: Option<Hosted>,
}

#[derive(Clone)]
pub struct Hosted {
    pub site: Site,
    /// Browsers can play there too.
    pub has_page: bool,
}

impl Hosting {
    /// `start` is called for every room, and starts the server if it is not running.
    pub fn by(start: impl FnMut() -> Result<Hosted, String> + Send + Sync + 'static) -> Self {
        Self { start: Box::new(start), running: None }
    }

    pub(crate) fn start(&mut self) -> Result<Site, String> {
        Ok(self.running.insert((self.start)()?).site.clone())
    }

    pub(crate) fn running(&self) -> Option<&Hosted> {
        self.running.as_ref()
    }
}

#[derive(SystemParam)]
pub(crate) struct Venue<'w> {
    own_site: Option<Res<'w, OwnSite>>,
    hosting: Option<Res<'w, Hosting>>,
    pub(crate) visits: Res<'w, Saved<Visits>>,
}

impl Venue<'_> {
    /// `None` where a room would be hosted on this network.
    pub(crate) fn server(&self) -> Option<&Site> {
        self.own_site.as_ref().map(|own| &own.0).or(self.visits.server.as_ref())
    }

    pub(crate) fn hosted_site(&self) -> Option<&Site> {
        Some(&self.hosting.as_ref()?.running()?.site)
    }

    pub(crate) fn can_reach(&self, site: &Site) -> bool {
        self.own_site.as_ref().is_none_or(|own| own.0 == *site)
    }
}

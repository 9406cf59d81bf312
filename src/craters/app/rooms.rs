//! What a desktop adds to online play: a server of its own, and lines for a script.

use std::net::{IpAddr, SocketAddr};

use bevy::prelude::*;
use online_server::{Config, ServeError, Server};
use online_view::{Hosted, Hosting, OpenRoom};
use store::DataFolder;

use crate::json_line::write_json_line;
use crate::room_report::RoomReport;
use crate::site_folder;

/// Always the same if it is free, so that a link outlives a restart.
const PORT: u16 = 8347;

/// It listens only on the address that `find_address` gives, from first use until the game ends.
pub(super) fn hosting(find_address: fn() -> Option<IpAddr>, home: DataFolder) -> Hosting {
    let mut running: Option<Server> = None;
    Hosting::by(move || {
        let address = find_address().ok_or("This machine is on no network.")?;
        let (site, database) = (site_folder::find(), home.join(Config::USUAL_DATABASE));
        running.take_if(|server| server.address().ip() != address);
        let start = |port| {
            Server::start(&Config {
                listen: SocketAddr::new(address, port),
                site: site.clone(),
                database: database.clone(),
            })
        };
        let server = match running.take().map_or_else(|| start(PORT), Ok) {
            Err(ServeError::Listen(..)) => start(0),
            started => started,
        };
        let server = running.insert(server.map_err(|cause| cause.to_string())?);
        Ok(Hosted { site: server.address().to_string().parse()?, has_page: site.is_some() })
    })
}

pub(super) fn print_turns(room: If<Res<OpenRoom>>, mut report: Local<RoomReport>) {
    let lines = report.fresh_lines(&room.client());
    for line in lines {
        let _nobody_is_listening = write_json_line(&mut std::io::stdout(), &line);
    }
}

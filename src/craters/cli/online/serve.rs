//! `craters serve`.

use std::io::{self, Write};
use std::net::SocketAddr;
use std::path::PathBuf;

use online_server::{Config, Server};
use store::DataFolder;

use crate::cli::failure::{Failure, Outcome, remark};
use crate::json_line::write_json_line;
use crate::site_folder;

pub(super) const EXAMPLES: &str = "\
Examples:
  craters serve --site dist/web                          for this machine alone
  craters serve --site dist/web --listen 0.0.0.0:8000    for anyone who can reach it";

#[derive(clap::Args)]
pub(in crate::cli) struct Arguments {
    /// The address and port to listen on; port 0 takes any free one
    #[arg(long, value_name = "ADDR", default_value = "127.0.0.1:8000")]
    listen: SocketAddr,
    /// The game for browsers, as `scripts/web --build` makes it [default: CRATERS_SITE, or the package's]
    #[arg(long, value_name = "DIR")]
    site: Option<PathBuf>,
    /// An SQLite file, as a path or sqlite://PATH [default: rooms.sqlite in the data folder]
    #[arg(long, value_name = "URL")]
    database: Option<String>,
    /// Print the address as a line of JSON
    #[arg(long)]
    json: bool,
}

/// Clap would print the address in its error, and with it any password.
fn sqlite_file(url: &str) -> Result<PathBuf, Failure> {
    match url.split_once("://").unwrap_or(("sqlite", url)) {
        ("sqlite", path) if !path.is_empty() => Ok(path.into()),
        _ => Err(Failure::Usage("--database takes only an SQLite file in this release".to_owned())),
    }
}

pub(super) fn run(Arguments { listen, site, database, json }: Arguments) -> Outcome {
    let database = database.as_deref().map(sqlite_file).transpose()?;
    let database = database.unwrap_or_else(|| DataFolder::locate().join(Config::USUAL_DATABASE));
    let config = Config { listen, site: site.or_else(site_folder::find), database };
    let server = Server::start(&config).map_err(Failure::work)?;
    if config.site.is_none() {
        remark("note: with no --site, only the desktop game and bots can play here");
    }
    Ok(server.run_until_told_to_stop(|address| {
        let address = format!("http://{address}/");
        match json {
            true => {
                write_json_line(&mut io::stdout(), &serde_json::json!({ "listening": address }))
            }
            false => writeln!(io::stdout(), "Play at {address}"),
        }
    })?)
}

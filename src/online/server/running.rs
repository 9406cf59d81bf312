//! Starts a server on threads of its own, and stops it.

use std::io;
use std::net::{IpAddr, SocketAddr};
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use axum::serve::ListenerExt;
use store::printable_path;
use tokio::net::TcpSocket;
use tokio::runtime::Runtime;

use crate::database::Database;
use crate::referee::TICK;
use crate::rooms::Rooms;
use crate::site::router;

/// After a restart, everyone dials at once.
const BACKLOG: u32 = 4096;

pub struct Config {
    pub listen: SocketAddr,
    /// The folder of the game for browsers.
    pub site: Option<PathBuf>,
    /// An SQLite file, which is made if it is not there.
    pub database: PathBuf,
}

impl Config {
    /// In the data folder.
    pub const USUAL_DATABASE: &str = "rooms.sqlite";
}

#[derive(Debug, thiserror::Error)]
pub enum ServeError {
    #[error("cannot listen on {0}: {1}")]
    Listen(SocketAddr, io::Error),
    #[error("cannot open the database {0}: {1}")]
    Database(String, String),
    #[error("{0} is no site: it has no index.html. `scripts/web --build` makes one in dist/web")]
    Site(String),
    #[error("cannot start the server: {0}")]
    System(#[from] io::Error),
}

/// It stops when it is dropped. All that it confirmed is stored by then.
pub struct Server {
    address: SocketAddr,
    rooms: Arc<Rooms>,
    runtime: Runtime,
}

impl Server {
    pub fn start(config: &Config) -> Result<Self, ServeError> {
        if let Some(site) = config.site.as_ref().filter(|site| !site.join("index.html").is_file()) {
            return Err(ServeError::Site(printable_path(site)));
        }
        // Each player takes a socket, and the usual limit is about a thousand.
        let _or_else_it_stays = rlimit::increase_nofile_limit(u64::MAX);
        let runtime = Runtime::new()?;
        let (address, rooms) = runtime.block_on(open(config))?;
        Ok(Self { address, rooms, runtime })
    }

    pub fn address(&self) -> SocketAddr {
        self.address
    }

    /// Returns at Ctrl-C or SIGTERM. Both are heard from before `announce` is called.
    pub fn run_until_told_to_stop(
        self,
        announce: impl FnOnce(SocketAddr) -> io::Result<()>,
    ) -> io::Result<()> {
        self.runtime.block_on(async {
            let (mut interrupt, mut terminate) = std::cfg_select! {
                unix => {{
                    use tokio::signal::unix::{SignalKind, signal};
                    (signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?)
                }}
                _ => { (tokio::signal::windows::ctrl_c()?, tokio::signal::windows::ctrl_close()?) }
            };
            announce(self.address)?;
            tokio::select! { _ = interrupt.recv() => Ok(()), _ = terminate.recv() => Ok(()) }
        })
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.runtime.block_on(self.rooms.close());
    }
}

async fn open(config: &Config) -> Result<(SocketAddr, Arc<Rooms>), ServeError> {
    let listen = || {
        let socket =
            if config.listen.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
        socket.set_reuseaddr(cfg!(unix))?;
        socket.bind(config.listen)?;
        socket.listen(BACKLOG)
    };
    let listener = listen().map_err(|cause| ServeError::Listen(config.listen, cause))?;
    let unusable = |cause: &dyn ToString| {
        ServeError::Database(printable_path(&config.database), cause.to_string())
    };
    store::make_way_for(&config.database).map_err(|cause| unusable(&cause))?;
    let database = Database::open(&config.database).await.map_err(|cause| unusable(&cause))?;
    let (address, rooms) = (listener.local_addr()?, Arc::new(Rooms::new(database)));
    let service = router(rooms.clone(), config.site.as_deref())
        .into_make_service_with_connect_info::<SocketAddr>();
    tokio::spawn(
        axum::serve(listener.tap_io(|stream| _ = stream.set_nodelay(true)), service).into_future(),
    );
    tokio::spawn(keep_time(rooms.clone()));
    Ok((address, rooms))
}

async fn keep_time(rooms: Arc<Rooms>) {
    loop {
        tokio::time::sleep(Duration::from_millis(TICK)).await;
        rooms.tick();
    }
}

/// This machine's address, as a phone on the same network would reach it. Nothing is sent to find it.
pub fn address_on_this_network() -> Option<IpAddr> {
    let interfaces = if_addrs::get_if_addrs().ok()?.into_iter();
    let usable =
        interfaces.filter(|it| it.is_oper_up() && !it.is_loopback() && !it.is_link_local());
    // A home's network is nearly always 192.168, and a container's bridge 172.
    let rank = |address: &IpAddr| match address {
        IpAddr::V4(address) => {
            Some([192, 10, 172].iter().position(|it| *it == address.octets()[0]).unwrap_or(3))
        }
        IpAddr::V6(_) => None,
    };
    usable.map(|it| it.ip()).filter(|it| rank(it).is_some()).min_by_key(rank)
}

use std::io::{ErrorKind, IsTerminal, stdout};
use std::net::{IpAddr, Ipv4Addr, SocketAddr, SocketAddrV4, TcpListener};
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use clap::Args;
use qrcode::QrCode;
use qrcode::render::unicode::Dense1x2;
use serde_json::{Value, json};
use tavola_server::{Reach, Settings, Store};

use crate::{Common, files, output};

/// Fixed, because a browser keeps what the page stores by address.
const ADDRESS: SocketAddr = SocketAddr::V4(SocketAddrV4::new(Ipv4Addr::LOCALHOST, 8771));
const DATABASE: &str = "rooms.sqlite";

#[derive(Args, Default)]
#[command(after_help = "Examples:
  tavola serve --lan
  tavola serve --data /var/lib/tavola --proxy 127.0.0.1 --origin https://games.example.org")]
pub struct Options {
    /// The address to listen on. Port 0 takes any free one [default: 127.0.0.1:8771]
    #[arg(long, value_name = "ADDR")]
    listen: Option<SocketAddr>,
    /// Share it on the local network
    #[arg(long)]
    lan: bool,
    /// The folder for rooms, finished games and the ladder [default: tavola in your data folder]
    #[arg(long, value_name = "DIR")]
    data: Option<PathBuf>,
    /// Let pages from this origin use the rooms. The first is the address in invitations
    #[arg(long, value_name = "URL", value_parser = origin)]
    origin: Vec<String>,
    /// Take this reverse proxy's X-Forwarded-For as the client's address
    #[arg(long, value_name = "IP")]
    proxy: Vec<IpAddr>,
}

fn origin(text: &str) -> Result<String> {
    let host = text
        .trim_end_matches('/')
        .split_once("://")
        .filter(|(scheme, _)| ["http", "https"].contains(scheme))
        .map(|(_, host)| host);
    ensure!(
        host.is_some_and(|host| !host.is_empty() && !host.contains('/')),
        "an origin is a scheme and a host, such as https://games.example.org"
    );
    Ok(text.trim_end_matches('/').into())
}

pub fn run(options: Options, common: &Common) -> Result<()> {
    let address = options.listen.unwrap_or(ADDRESS);
    let address = if options.lan && address.ip().is_loopback() {
        SocketAddr::new(Ipv4Addr::UNSPECIFIED.into(), address.port())
    } else {
        address
    };
    let listener = TcpListener::bind(address).with_context(|| format!("cannot listen on {address}"))?;
    let settings = options.announce(&listener, common)?;
    Ok(tavola_server::serve(listener, settings)?)
}

/// What the bare command does.
pub fn open_app(common: &Common) -> Result<()> {
    let listener = match TcpListener::bind(ADDRESS) {
        Err(error) if error.kind() == ErrorKind::AddrInUse && already_running() => None,
        Err(error) if error.kind() == ErrorKind::AddrInUse => {
            bail!("another program is using {ADDRESS}; stop it, or use tavola serve --listen ADDR")
        }
        bound => Some(bound.with_context(|| format!("cannot listen on {ADDRESS}"))?),
    };
    let settings = listener.as_ref().map(|listener| Options::default().announce(listener, common)).transpose()?;
    if settings.is_none() {
        output::print(format_args!("Tavola is already running at http://{ADDRESS}/"))?;
    }
    if open::that_detached(format!("http://{ADDRESS}/")).is_err() {
        eprintln!("No browser could be started; open that address in one.");
    }
    listener.zip(settings).map_or(Ok(()), |(listener, settings)| Ok(tavola_server::serve(listener, settings)?))
}

impl Options {
    fn announce(self, listener: &TcpListener, common: &Common) -> Result<Settings> {
        let (bound, store) = (listener.local_addr()?, self.store()?);
        let reach = self.reach(bound)?;
        let url = format!(
            "http://{}/",
            if bound.ip().is_unspecified() { SocketAddr::new(Ipv4Addr::LOCALHOST.into(), bound.port()) } else { bound }
        );
        if common.json {
            output::print_json(&json!({ "url": url, "reach": reach.words, "shared_at": reach.address }))?;
        } else {
            output::print(format_args!("Tavola is running at {url} (Ctrl-C stops it)\n{}", reach.words))?;
            if let Some(address) = &reach.address {
                output::print(format_args!("Friends open {address}"))?;
                // Light on dark, as most terminals are.
                let code = QrCode::new(address)?
                    .render::<Dense1x2>()
                    .dark_color(Dense1x2::Light)
                    .light_color(Dense1x2::Dark)
                    .build();
                stdout().is_terminal().then(|| output::print(code)).transpose()?;
            }
        }
        Ok(Settings {
            store,
            reach,
            origins: self.origin,
            proxies: self.proxy.iter().map(IpAddr::to_canonical).collect(),
        })
    }

    /// The page works without rooms, so only a folder that was asked for has to open.
    fn store(&self) -> Result<Result<Store, String>> {
        let opened = files::data_folder(self.data.as_deref()).and_then(|folder| {
            let path = folder.join(DATABASE);
            Store::open(&path).with_context(|| format!("cannot open {}", path.display()))
        });
        match opened {
            Err(error) if self.data.is_none() => {
                eprintln!("warning: there will be no online rooms: {error:#}; --data names another folder");
                Ok(Err("this server has no rooms, as it could not open its database".into()))
            }
            opened => opened.map(Ok),
        }
    }

    fn reach(&self, bound: SocketAddr) -> Result<Reach> {
        if let Some(public) = self.origin.first().filter(|_| !self.proxy.is_empty()) {
            return Ok(Reach {
                words: format!("Anyone who can open {public} can reach this server."),
                address: Some(format!("{public}/")),
            });
        }
        if bound.ip().is_loopback() {
            return Ok(Reach {
                words: "Only this computer can reach this server. To invite others, start it with: tavola serve --lan"
                    .into(),
                address: None,
            });
        }
        let mut own: Vec<IpAddr> = if_addrs::get_if_addrs()?
            .iter()
            .filter(|own| !own.is_loopback() && own.is_oper_up())
            .map(|own| own.ip())
            .filter(IpAddr::is_ipv4)
            .collect();
        // Home networks first, since a container's bridge is private too.
        own.sort_by_key(|address| !matches!(address, IpAddr::V4(address) if address.octets()[0] == 192));
        let ip = if bound.ip().is_unspecified() { own.first().copied() } else { Some(bound.ip()) };
        let words = match ip {
            Some(IpAddr::V4(ip)) if ip.is_private() || ip.is_link_local() => {
                "Anyone on this local network can reach this server."
            }
            Some(_) => {
                "Anyone who can reach this computer's address, perhaps the whole internet, can reach this server."
            }
            None => "This computer is on no network, so only it can reach this server.",
        };
        Ok(Reach {
            words: words.into(),
            address: ip.map(|ip| format!("http://{}/", SocketAddr::new(ip, bound.port()))),
        })
    }
}

fn already_running() -> bool {
    let request = ureq::get(format!("http://{ADDRESS}/health"))
        .config()
        .proxy(None)
        .max_redirects(0)
        .timeout_global(Some(Duration::from_secs(2)))
        .build();
    let health = request.call().and_then(|response| response.into_body().read_to_vec());
    health.is_ok_and(|body| {
        serde_json::from_slice::<Value>(&body).is_ok_and(|health| health["name"] == tavola_server::NAME)
    })
}

use std::io::ErrorKind;
use std::net::{Ipv4Addr, SocketAddr, SocketAddrV4, TcpListener};
use std::time::Duration;

use anyhow::{Context, Result, bail};
use clap::Args;
use serde_json::{Value, json};

use crate::{Common, output};

/// Fixed, because a browser keeps what the page stores by address.
const ADDRESS: SocketAddr = SocketAddr::V4(SocketAddrV4::new(Ipv4Addr::LOCALHOST, 8771));

#[derive(Args)]
pub struct Options {
    /// The address to listen on. Port 0 takes any free one
    #[arg(long, value_name = "ADDR", default_value_t = ADDRESS)]
    listen: SocketAddr,
}

pub fn run(options: Options, common: &Common) -> Result<()> {
    let listener = TcpListener::bind(options.listen).with_context(|| format!("cannot listen on {}", options.listen))?;
    announce(&listener, common)?;
    Ok(tavola_server::serve(listener)?)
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
    match &listener {
        Some(listener) => announce(listener, common)?,
        None => output::print(format_args!("Tavola is already running at http://{ADDRESS}/"))?,
    }
    if open::that_detached(format!("http://{ADDRESS}/")).is_err() {
        eprintln!("No browser could be started; open that address in one.");
    }
    listener.map_or(Ok(()), |listener| Ok(tavola_server::serve(listener)?))
}

fn announce(listener: &TcpListener, common: &Common) -> Result<()> {
    let url = format!("http://{}/", listener.local_addr()?);
    Ok(if common.json {
        output::print_json(&json!({ "url": url }))
    } else {
        output::print(format_args!("Tavola is running at {url} (Ctrl-C stops it)"))
    }?)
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

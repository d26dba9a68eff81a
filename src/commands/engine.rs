use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::{SocketAddr, TcpListener};

use anyhow::{Context, Result};
use clap::Args;
use tavola_catalog::{DEFAULT_JUDGE, PlayerSpec};
use tavola_peers::Service;

use super::players;
use crate::{Common, output};

const LONGEST_LINE: u64 = 4096;

#[derive(Args)]
#[command(after_help = "Examples:
  tavola engine --player expert
  tavola engine --listen 127.0.0.1:8772      then in gnubg: set player 0 external 127.0.0.1:8772")]
pub struct Options {
    /// Who decides: NAME[,key=value]…, where NAME may be a net or formula file
    #[arg(long, default_value = DEFAULT_JUDGE)]
    player: PlayerSpec,
    #[command(flatten)]
    line: Line,
}

/// Where an engine is spoken to.
#[derive(Args)]
pub struct Line {
    /// Answer connections to this address, one at a time, rather than standard input
    #[arg(long, value_name = "ADDR")]
    listen: Option<SocketAddr>,
}

pub fn run(options: Options, common: &Common) -> Result<()> {
    let player = players::load(options.player)?;
    options.line.serve(|| {
        let mut service = Service::new(player.player(), common.seed.unwrap_or(0));
        move |line: &str| service.answer(line).map_or((String::new(), false), |answer| (answer, true))
    })
}

impl Line {
    /// A service takes a line, and returns its answer and whether to go on.
    pub fn serve<Service: FnMut(&str) -> (String, bool)>(&self, service: impl Fn() -> Service) -> Result<()> {
        let Some(address) = self.listen else { return Ok(converse(service(), io::stdin().lock(), io::stdout())?) };
        let listener = TcpListener::bind(address).with_context(|| format!("cannot listen on {address}"))?;
        output::print(format_args!("Listening on {}", listener.local_addr()?))?;
        for socket in listener.incoming() {
            if let Err(error) = socket.and_then(|socket| converse(service(), BufReader::new(&socket), &socket)) {
                eprintln!("warning: a connection failed: {error}");
            }
        }
        Ok(())
    }
}

fn converse(
    mut service: impl FnMut(&str) -> (String, bool),
    mut input: impl BufRead,
    mut output: impl Write,
) -> io::Result<()> {
    let (mut line, mut goes_on) = (Vec::new(), true);
    while goes_on && input.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut line)? > 0 {
        let answer;
        (answer, goes_on) = service(&String::from_utf8_lossy(&std::mem::take(&mut line)));
        output.write_all(answer.as_bytes())?;
    }
    Ok(())
}

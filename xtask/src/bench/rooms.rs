//! The server under load, on loopback. Each game comes through the named proxy from an address of its own, so that the
//! usual limits hold.

use std::io::{BufRead, BufReader};
use std::net::TcpStream;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail};
use serde_json::{Value, json};
use tavola_backgammon::engine::RandomPlayer;
use tavola_core::Player;
use tavola_rooms::{Options, Replica, Reply, Request, Stage};
use tungstenite::client::IntoClientRequest;
use tungstenite::protocol::WebSocketConfig;
use tungstenite::{Message, WebSocket};

use super::heading;
use super::measure::TAVOLA;

const GAMES: usize = 2000;
const SECONDS: u32 = 40;

struct Client(WebSocket<TcpStream>, Replica, usize);

impl Client {
    fn new(address: &str, game: usize) -> Result<Client> {
        let (mut request, stream) =
            (format!("ws://{address}/rooms").into_client_request()?, TcpStream::connect(address)?);
        request.headers_mut().insert("x-forwarded-for", format!("198.18.{}.{}", game / 256, game % 256).parse()?);
        stream.set_nodelay(true)?;
        let config = WebSocketConfig::default().read_buffer_size(4096);
        Ok(Client(tungstenite::client::client_with_config(request, stream, Some(config))?.0, Replica::default(), 0))
    }

    fn send(&mut self, request: Option<Request>) -> Result<()> {
        Ok(self.0.send(Message::text(json!(request.context("there is nothing to send")?).to_string()))?)
    }

    fn hear_until(&mut self, is_enough: impl Fn(&Replica) -> bool) -> Result<()> {
        while !is_enough(&self.1) {
            let Message::Text(text) = self.0.read()? else { continue };
            let reply: Reply = serde_json::from_str(&text)?;
            self.2 = self.2.max(if let Reply::Events { .. } = reply { text.len() } else { 0 });
            self.1.receive(reply, 0.0)?;
        }
        Ok(())
    }
}

/// Each move's time from one player to the other, and the longest message.
fn play(address: &str, game: usize, start: Instant) -> Result<(Vec<Duration>, usize)> {
    let mut pair = [Client::new(address, game)?, Client::new(address, game)?];
    pair[0].send(Some(Request::Create {
        name: "Host".into(),
        key: None,
        options: Options { length: 25, cube: false, ..Options::default() },
    }))?;
    pair[0].hear_until(|replica| replica.welcome.is_some())?;
    let code = pair[0].1.welcome.clone().context("no welcome")?.code;
    pair[1].send(Some(Request::Join { code, name: "Guest".into(), key: None }))?;
    let mut times = Vec::new();
    for second in 0..SECONDS {
        if pair[0].1.room.stage() != Stage::Playing {
            for client in &mut pair {
                client.hear_until(|replica| replica.room.names[1].is_some())?;
                let ready = client.1.ready(game.to_string(), false);
                client.send(ready)?;
            }
            pair.iter_mut()
                .try_for_each(|client| client.hear_until(|replica| replica.room.stage() == Stage::Playing))?;
        }
        let room = &pair[0].1.room;
        let (Some(mover), Some(state), moves) =
            (room.decider(), room.sitting.as_ref().and_then(|sitting| sitting.backgammon()), room.moves)
        else {
            bail!("nobody is to move")
        };
        let action = RandomPlayer.decide(state, room.seat(mover), game as u64)?;
        let request = pair[mover as usize].1.command(&json!({ "act": action }))?;
        std::thread::sleep(
            (start + Duration::from_secs_f64(f64::from(second) + game as f64 / GAMES as f64))
                .saturating_duration_since(Instant::now()),
        );
        let sent = Instant::now();
        pair[mover as usize].send(request)?;
        pair[mover.other() as usize].hear_until(|replica| replica.room.moves > moves)?;
        times.push(sent.elapsed());
        pair[mover as usize].hear_until(|replica| replica.room.moves > moves)?;
    }
    Ok((times, pair[0].2))
}

pub fn load() -> Result<()> {
    let folder = tempfile::tempdir_in("target")?;
    let mut server = Command::new(TAVOLA)
        .args(["serve", "--json", "--listen", "127.0.0.1:0", "--proxy", "127.0.0.1", "--data"])
        .arg(folder.path())
        .stdout(Stdio::piped())
        .spawn()?;
    let said: Value = serde_json::from_str(
        &BufReader::new(server.stdout.take().context("its output is piped")?)
            .lines()
            .next()
            .context("the server did not start")??,
    )?;
    let (address, start) = (
        said["url"].as_str().unwrap_or_default().trim_start_matches("http://").trim_end_matches('/'),
        Instant::now() + Duration::from_secs(8),
    );
    let played: Result<Vec<_>> = std::thread::scope(|scope| {
        let spawn = |game| {
            std::thread::sleep(Duration::from_millis(2));
            scope.spawn(move || play(address, game, start))
        };
        (0..GAMES).map(spawn).collect::<Vec<_>>().into_iter().map(|game| game.join().expect("no game panics")).collect()
    });
    let status = std::fs::read_to_string(format!("/proc/{}/status", server.id())).unwrap_or_default();
    server.kill().and_then(|()| server.wait())?;
    let (times, sizes): (Vec<Vec<Duration>>, Vec<usize>) = played?.into_iter().unzip();
    let mut times = times.concat();
    times.sort();
    let [median, slow, slowest] =
        [50, 99, 100].map(|percent| 1000.0 * times[(times.len() - 1) * percent / 100].as_secs_f64());
    let peak = status
        .lines()
        .find_map(|line| line.strip_prefix("VmHWM:")?.split_whitespace().next()?.parse::<f64>().ok())
        .unwrap_or(f64::NAN);
    heading(&[
        "Games",
        "Moves",
        "Median, ms",
        "99%, ms",
        "Slowest, ms",
        "Server's peak memory, MB",
        "Longest message, bytes",
    ]);
    println!(
        "| {GAMES} | {} | {median:.1} | {slow:.1} | {slowest:.1} | {:.0} | {} |",
        times.len(),
        peak / 1024.0,
        sizes.iter().max().unwrap_or(&0)
    );
    Ok(())
}

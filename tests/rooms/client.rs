//! A server in a folder of its own, and clients of it.

use std::io::{BufRead, BufReader};
use std::net::TcpStream;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use serde_json::{Value, json};
use tavola_core::{Player, Random, Turn};
use tavola_rooms::{Options, Refusal, Replica, Reply, Request, Seated, Stage};
use tungstenite::client::IntoClientRequest;
use tungstenite::{Message, WebSocket};

pub struct Server {
    child: Child,
    pub address: String,
    pub folder: tempfile::TempDir,
    words: Vec<String>,
}

fn launch(folder: &std::path::Path, address: &str, words: &[String]) -> (Child, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_tavola"));
    let mut child = command
        .args(["serve", "--json", "--listen", address, "--data"])
        .arg(folder)
        .args(words)
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let said: Value =
        serde_json::from_str(&BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap()).unwrap();
    (child, said["url"].as_str().unwrap().trim_start_matches("http://").trim_end_matches('/').into())
}

impl Server {
    pub fn start(words: &[&str]) -> Server {
        let (folder, words) =
            (tempfile::tempdir().unwrap(), words.iter().map(|&word| word.to_owned()).collect::<Vec<_>>());
        let (child, address) = launch(folder.path(), "127.0.0.1:0", &words);
        Server { child, address, folder, words }
    }

    /// With SIGKILL.
    pub fn kill(&mut self) {
        self.child.kill().and_then(|()| self.child.wait()).unwrap();
    }

    pub fn start_again(&mut self) {
        (self.child, self.address) = launch(self.folder.path(), &self.address, &self.words);
    }

    /// The HTTP status of a refusal.
    pub fn knock(&self, headers: &[(&'static str, &str)]) -> Result<Client, u16> {
        let mut request = format!("ws://{}/rooms", self.address).into_client_request().unwrap();
        headers.iter().for_each(|&(name, value)| drop(request.headers_mut().insert(name, value.parse().unwrap())));
        let stream = TcpStream::connect(&self.address).unwrap();
        stream.set_read_timeout(Some(Duration::from_secs(60))).and_then(|()| stream.set_nodelay(true)).unwrap();
        match tungstenite::client(request, stream) {
            Ok((socket, _)) => Ok(Client { socket, replica: Replica::default(), longest: 0 }),
            Err(tungstenite::HandshakeError::Failure(tungstenite::Error::Http(response))) => {
                Err(response.status().as_u16())
            }
            Err(error) => panic!("{error}"),
        }
    }

    pub fn client(&self) -> Client {
        self.knock(&[]).unwrap()
    }

    /// The host and the guest of a room whose first game has begun.
    pub fn pair(&self, options: Options) -> [Client; 2] {
        let (mut host, mut guest) = (self.client(), self.client());
        host.ask(Request::Create { name: "Ann".into(), key: Some("ann's secret key here".into()), options }).unwrap();
        guest
            .ask(Request::Join {
                code: host.code().to_lowercase(),
                name: "Bob".into(),
                key: Some("bob's secret key here".into()),
            })
            .unwrap();
        let mut pair = [host, guest];
        begin(&mut pair, false);
        pair
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.kill();
    }
}

pub struct Client {
    socket: WebSocket<TcpStream>,
    pub replica: Replica,
    /// Of the messages of events, in bytes.
    pub longest: usize,
}

impl Client {
    pub fn send_text(&mut self, text: &str) {
        self.socket.send(Message::text(text)).unwrap();
    }

    /// `None` once the connection has ended.
    pub fn hear(&mut self) -> Option<Reply> {
        loop {
            let Message::Text(text) = self.socket.read().ok()? else { continue };
            let reply: Reply = serde_json::from_str(&text).unwrap();
            self.longest = self.longest.max(if let Reply::Events { .. } = reply { text.len() } else { 0 });
            assert_eq!(self.replica.receive(reply.clone(), 0.0).is_err(), matches!(reply, Reply::Error(_)));
            return Some(reply);
        }
    }

    /// All that the server has to say so far.
    pub fn catch_up(&mut self) -> Vec<Reply> {
        self.send_text(&json!(Request::Ping).to_string());
        std::iter::repeat_with(|| self.hear().unwrap()).take_while(|reply| *reply != Reply::Pong).collect()
    }

    pub fn ask(&mut self, request: impl serde::Serialize) -> Result<Vec<Reply>, Refusal> {
        self.send_text(&json!(request).to_string());
        let replies = self.catch_up();
        replies
            .iter()
            .try_for_each(|reply| if let Reply::Error(refusal) = reply { Err(refusal.clone()) } else { Ok(()) })
            .map(|()| replies)
    }

    pub fn act(&mut self, action: Value) -> Result<Vec<Reply>, Refusal> {
        self.catch_up();
        self.ask(Seated::Act { number: self.replica.room.moves, action })
    }

    pub fn code(&self) -> String {
        self.replica.welcome.as_ref().unwrap().code.clone()
    }

    pub fn token(&self) -> String {
        self.replica.welcome.as_ref().unwrap().token.clone()
    }

    pub fn record(&self) -> String {
        self.replica.sitting().unwrap().record()
    }

    /// A random move, if it is this client's turn.
    pub fn choose(&self, random: &mut Random) -> Option<Value> {
        let (sitting, seat) = (self.replica.sitting()?, self.replica.room.seat(self.replica.role()?));
        (sitting.turn() == Turn::Decision(seat)).then(|| match sitting.board() {
            Some(board) => json!(tavola_strategy::RandomPlayer.decide(board, seat, random.seed()).unwrap()),
            None => json!(
                tavola_backgammon::engine::RandomPlayer
                    .decide(sitting.backgammon().unwrap(), seat, random.seed())
                    .unwrap()
            ),
        })
    }
}

pub fn begin(pair: &mut [Client; 2], duplicate: bool) {
    for (client, entropy) in pair.iter_mut().zip(["ann", "bob"]) {
        client.catch_up();
        let request = client.replica.ready(entropy.into(), duplicate).unwrap();
        client.ask(request).unwrap();
    }
    pair[0].catch_up();
    assert_eq!(pair[0].replica.room.stage(), Stage::Playing);
}

/// One random move, after which both boards must agree. Returns whether there was one to make.
pub fn step(pair: &mut [Client; 2], random: &mut Random) -> bool {
    let Some((mover, action)) = (0..2).find_map(|mover| Some((mover, pair[mover].choose(random)?))) else {
        return false;
    };
    let request = pair[mover].replica.command(&json!({ "act": action })).unwrap().unwrap();
    pair[mover].ask(request).unwrap();
    pair[1 - mover].catch_up();
    assert_eq!(pair[0].record(), pair[1].record());
    true
}

pub fn options(game: &str) -> Options {
    Options { game: game.into(), length: 1, ..Options::default() }
}

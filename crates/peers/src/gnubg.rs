//! GNU Backgammon, through its `external` command: it listens on a loopback port, reads a FIBS board line and answers
//! with its decision.

use std::io::{self, BufRead, BufReader, Write};
use std::net::{Ipv4Addr, TcpListener, TcpStream};
use std::process::{Child, Command, Stdio};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use tavola_backgammon::notation::WrittenPlay;
use tavola_backgammon::rules::{Action, BAR, Backgammon, OFF, Phase, Rules, Setup};
use tavola_core::{BySeat, Player, PlayerError, Seat};

/// Debian installs it outside the usual path.
const PROGRAMS: [&str; 3] = ["gnubg-cli", "gnubg", "/usr/games/gnubg"];
const START_UP_LIMIT: Duration = Duration::from_secs(30);
const THINKING_LIMIT: Duration = Duration::from_secs(600);
const FIBS_MONEY: u32 = 9999;

/// Clones share a pool of running programs, one for each thread that is asking.
#[derive(Clone)]
pub struct Gnubg {
    depth: u8,
    idle: Arc<Mutex<Vec<Session>>>,
}

impl Gnubg {
    pub const DEFAULT_DEPTH: u8 = 3;

    /// Starts the program once, to fail now if it cannot. Its "0-ply" is depth 1.
    pub fn new(depth: u8, rules: Rules) -> io::Result<Gnubg> {
        if depth == 0 {
            return Err(io::Error::other("its depth is at least 1"));
        }
        Ok(Gnubg { depth, idle: Arc::new(Mutex::new(vec![Session::start(depth, rules)?])) })
    }

    fn ask(&self, game: &Backgammon) -> io::Result<String> {
        let idle = || self.idle.lock().expect("no holder panics");
        let spare = idle().pop();
        let mut session = spare.map_or_else(|| Session::start(self.depth, game.rules), Ok)?;
        let answer = session.ask(game)?;
        idle().push(session);
        Ok(answer)
    }
}

impl Player<Backgammon> for Gnubg {
    fn decide(&mut self, game: &Backgammon, _: Seat, _: u64) -> Result<Action, PlayerError> {
        // The board line cannot carry a resignation.
        if let Some((resigner, win)) = game.resignation() {
            return Ok(if win >= game.worst_loss(resigner) { Action::Accept } else { Action::Refuse });
        }
        if let Phase::Moving(roll) = game.phase
            && let [(forced, _)] = game.board.plays(roll)[..]
        {
            return Ok(Action::Play(forced));
        }
        let answer = self.ask(game).map_err(|error| PlayerError(format!("gnubg did not answer: {error}")))?;
        let action = match (game.phase, answer.as_str()) {
            (Phase::Moving(roll), play) => {
                play.parse::<WrittenPlay>().ok().and_then(|play| play.legal(&game.board, roll)).map(Action::Play)
            }
            (Phase::Doubled, "take") => Some(Action::Take),
            (Phase::Doubled, "beaver") => Some(if game.may_beaver() { Action::Beaver } else { Action::Take }),
            (Phase::Doubled, "drop") => Some(Action::Pass),
            (Phase::BeforeRoll, "double") => Some(Action::Double),
            (Phase::BeforeRoll, "roll") => Some(Action::Roll),
            _ => None,
        };
        action.ok_or_else(|| PlayerError(format!("gnubg answered {answer:?}, which is not legal")))
    }
}

struct Session {
    _program: Program,
    socket: BufReader<TcpStream>,
    /// Version 1.07 takes the two scores the other way round from the FIBS protocol.
    scores_swapped: bool,
}

struct Program(Child);

impl Drop for Program {
    fn drop(&mut self) {
        // It may have gone already.
        drop(self.0.kill().and_then(|()| self.0.wait()));
    }
}

impl Session {
    fn start(depth: u8, rules: Rules) -> io::Result<Session> {
        let address = TcpListener::bind((Ipv4Addr::LOCALHOST, 0))?.local_addr()?;
        let mut program = spawn()?;
        let on_off = |on| if on { "on" } else { "off" };
        let mut script = String::from("set threads 1\nset evaluation sameasanalysis off\n");
        for kind in ["chequerplay", "cubedecision"] {
            script += &format!(
                "set evaluation {kind} type evaluation\nset evaluation {kind} evaluation plies {}\n",
                depth - 1
            );
        }
        script += &format!("set evaluation chequerplay evaluation cubeful {}\n", on_off(rules.cube_limit > 1));
        script += &format!(
            "set jacoby {}\nset beavers {}\nexternal {address}\n",
            on_off(rules.jacoby),
            u8::from(rules.beavers)
        );
        program.0.stdin.take().expect("its input is piped").write_all(script.as_bytes())?;

        let started = Instant::now();
        let socket = loop {
            match TcpStream::connect(address) {
                Ok(socket) => break socket,
                Err(error) if started.elapsed() > START_UP_LIMIT || program.0.try_wait()?.is_some() => {
                    return Err(error);
                }
                Err(_) => std::thread::sleep(Duration::from_millis(20)),
            }
        };
        socket.set_nodelay(true)?;
        socket.set_read_timeout(Some(THINKING_LIMIT))?;
        let mut session = Session { _program: program, socket: BufReader::new(socket), scores_swapped: false };

        // After the Crawford game the trailer doubles at once and the leader never does, which shows who is who.
        let trailing = Setup { score: BySeat::new(3, 4), phase: Phase::BeforeRoll, ..Setup::new(Rules::match_to(5)) };
        session.scores_swapped = session.ask(&trailing)? != "double";
        Ok(session)
    }

    fn ask(&mut self, setup: &Setup) -> io::Result<String> {
        self.socket.get_mut().write_all(board_line(setup, self.scores_swapped).as_bytes())?;
        let mut answer = String::new();
        match self.socket.read_line(&mut answer)? {
            0 => Err(io::ErrorKind::UnexpectedEof.into()),
            _ => Ok(answer.trim().into()),
        }
    }
}

fn spawn() -> io::Result<Program> {
    let launch = |name| {
        let mut command = Command::new(name);
        command.args(["--tty", "--quiet", "--no-rc"]).stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
        command.spawn().ok()
    };
    PROGRAMS
        .into_iter()
        .find_map(launch)
        .map(Program)
        .ok_or_else(|| io::Error::other("it is not installed, or not on the PATH"))
}

/// Seen by whoever is to decide.
fn board_line(setup: &Setup, scores_swapped: bool) -> String {
    let doubled = setup.phase == Phase::Doubled;
    let seat = if doubled { setup.mover.other() } else { setup.mover };
    let (own, other) = (setup.side(seat), setup.side(seat.other()));
    let length = if setup.rules.is_money() { FIBS_MONEY } else { setup.rules.length.into() };
    let scorer = if scores_swapped { setup.mover.other() } else { seat };
    let scores = if setup.rules.is_money() { [0, 0] } else { [setup.score[scorer], setup.score[scorer.other()]] };
    let points = (1..BAR).map(|point| i64::from(own.on(point)) - i64::from(other.on(BAR - point)));
    let [high, low] = if let Phase::Moving(roll) = setup.phase { <[u8; 2]>::from(roll).map(i64::from) } else { [0, 0] };
    let may_double = |seat: Seat| i64::from(setup.cube.owner != Some(seat.other()));
    let post_crawford = setup.at_match_point() && !setup.crawford_game;

    let fields = [length, scores[0], scores[1]]
        .map(i64::from)
        .into_iter()
        .chain([-i64::from(other.on(BAR))])
        .chain(points)
        .chain([own.on(BAR).into()])
        .chain([if doubled { -1 } else { 1 }, high, low, 0, 0])
        .chain([setup.cube.value.into(), may_double(seat), may_double(seat.other()), doubled.into()])
        // Colour, direction, and where home and the bar are.
        .chain([1, -1, 0, 25])
        .chain([own.on(OFF), other.on(OFF), own.on(BAR), other.on(BAR)].map(i64::from))
        .chain([0, 0, post_crawford.into(), 0]);
    format!("board:gnubg:tavola{}\n", fields.map(|field| format!(":{field}")).collect::<String>())
}

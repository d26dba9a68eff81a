//! GNU Backgammon, through its `external` command: it listens on a loopback port, reads a FIBS board line and answers
//! with its decision.

use std::io::{self, BufRead, BufReader, Write};
use std::net::{Ipv4Addr, TcpListener, TcpStream};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use tavola_backgammon::notation::write_fibs_board;
use tavola_backgammon::rules::{Backgammon, Phase, Rules, Setup};
use tavola_core::BySeat;

use crate::Outsider;
use crate::pipe::START_UP_LIMIT;
use crate::pool::{Program, Session};

/// Debian installs it outside the usual path.
const PROGRAMS: [&str; 3] = ["gnubg-cli", "gnubg", "/usr/games/gnubg"];
const THINKING_LIMIT: Duration = Duration::from_secs(600);

impl Outsider<Backgammon> {
    /// Its "0-ply" is depth 1.
    pub fn gnubg(depth: u8, rules: Rules) -> io::Result<Self> {
        let plies = depth.checked_sub(1).ok_or_else(|| io::Error::other("its depth is at least 1"))?;
        Outsider::new(move || Gnubg::start(plies, rules))
    }
}

struct Gnubg {
    _program: Program,
    socket: BufReader<TcpStream>,
    /// Version 1.07 takes the first score for that of the player who is not on roll.
    mover_second: bool,
}

impl Gnubg {
    fn start(plies: u8, rules: Rules) -> io::Result<Gnubg> {
        let address = TcpListener::bind((Ipv4Addr::LOCALHOST, 0))?.local_addr()?;
        let launch = |name| {
            Program::start(
                Command::new(name)
                    .args(["--tty", "--quiet", "--no-rc"])
                    .stdin(Stdio::piped())
                    .stdout(Stdio::null())
                    .stderr(Stdio::null()),
            )
            .ok()
        };
        let program = PROGRAMS
            .into_iter()
            .find_map(launch)
            .ok_or_else(|| io::Error::other("it is not installed, or not on the path"))?;

        let on_off = |on| if on { "on" } else { "off" };
        let mut script = String::from("set threads 1\nset evaluation sameasanalysis off\n");
        for kind in ["chequerplay", "cubedecision"] {
            script +=
                &format!("set evaluation {kind} type evaluation\nset evaluation {kind} evaluation plies {plies}\n");
        }
        script += &format!("set evaluation chequerplay evaluation cubeful {}\n", on_off(rules.cube_limit > 1));
        script += &format!(
            "set jacoby {}\nset beavers {}\nexternal {address}\n",
            on_off(rules.jacoby),
            u8::from(rules.beavers)
        );
        program.with(|child| child.stdin.take()).expect("its input is piped").write_all(script.as_bytes())?;

        let started = Instant::now();
        let socket = loop {
            match TcpStream::connect(address) {
                Ok(socket) => break socket,
                Err(error)
                    if started.elapsed() > START_UP_LIMIT || program.with(|child| child.try_wait())?.is_some() =>
                {
                    return Err(error);
                }
                Err(_) => std::thread::sleep(Duration::from_millis(20)),
            }
        };
        socket.set_nodelay(true)?;
        socket.set_read_timeout(Some(THINKING_LIMIT))?;
        let mut gnubg = Gnubg { _program: program, socket: BufReader::new(socket), mover_second: false };

        // After the Crawford game the trailer doubles at once and the leader never does, which shows who is who.
        let trailing = Setup { score: BySeat::new(3, 4), phase: Phase::BeforeRoll, ..Setup::new(Rules::match_to(5)) };
        gnubg.mover_second = gnubg.ask(&trailing.check().expect("the position is possible"))? != "double";
        Ok(gnubg)
    }
}

impl Session<Backgammon> for Gnubg {
    fn ask(&mut self, game: &Backgammon) -> io::Result<String> {
        let swapped = self.mover_second && game.phase != Phase::Doubled;
        let score = if swapped { BySeat::new(game.score.second, game.score.first) } else { game.score };
        self.socket.get_mut().write_all((write_fibs_board(&Setup { score, ..**game }) + "\n").as_bytes())?;
        let mut answer = String::new();
        match self.socket.read_line(&mut answer)? {
            0 => Err(io::Error::other("it has ended")),
            _ => Ok(answer.trim().into()),
        }
    }
}

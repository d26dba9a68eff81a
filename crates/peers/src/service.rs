//! Tavola as an engine for other programs. It answers both drafts of UBGI, and the FIBS board lines that GNU
//! Backgammon sends to an external player.

use std::error::Error;

use tavola_backgammon::notation::{hops, read_position, read_position_id};
use tavola_backgammon::rules::{Action, BAR, Backgammon, Cube, OFF, Phase, Roll, Rules, Setup};
use tavola_core::{BySeat, Game, Player, Seat, Turn};

pub struct Service {
    player: Box<dyn Player<Backgammon>>,
    seed: u64,
    /// What the second draft's commands have set so far. Player 0 is the first seat.
    context: Setup,
}

type Answer = Result<String, Box<dyn Error>>;

impl Service {
    pub fn new(player: Box<dyn Player<Backgammon>>, seed: u64) -> Service {
        Service { player, seed, context: Setup { phase: Phase::BeforeRoll, ..Setup::new(Rules::MONEY) } }
    }

    /// The lines to send back, each with its end. `None` means quit.
    pub fn answer(&mut self, line: &str) -> Option<String> {
        let line = line.trim_matches(|letter: char| letter.is_whitespace() || letter == '\0');
        let words: Vec<&str> = line.split_whitespace().collect();
        Some(match words[..] {
            ["quit"] => return None,
            [] | ["stop"] | ["setoption", ..] => String::new(),
            ["ubgi"] => format!(
                "id name Tavola\nid author The Tavola authors\nid version {}\nubgiok\nreadyok\n",
                env!("CARGO_PKG_VERSION")
            ),
            ["isready"] => "readyok\n".into(),
            [first, ..] if first.contains(':') => {
                match read_position(line).map_err(Into::into).and_then(|game| self.decide(game)) {
                    Ok(decision) => decision + "\n",
                    Err(error) => format!("sorry {error}\n"),
                }
            }
            _ => self.command(&words).unwrap_or_else(|error| format!("error bad_argument {error}\n")),
        })
    }

    fn command(&mut self, words: &[&str]) -> Answer {
        let seat = |name| {
            [("p0", Seat::First), ("p1", Seat::Second)]
                .into_iter()
                .find(|(known, _)| *known == name)
                .map(|(_, seat)| seat)
        };
        let setting = |key| words.windows(2).find(|pair| pair[0] == key).map(|pair| pair[1]);
        let context = &mut self.context;
        match *words {
            ["newgame"] => {
                *context = Setup {
                    phase: Phase::BeforeRoll,
                    score: context.score,
                    crawford_game: context.crawford_game,
                    ..Setup::new(context.rules)
                }
            }
            ["newsession", "type", kind, ..] => {
                let length =
                    if kind == "match" { setting("length").ok_or("a match needs a length")?.parse()? } else { 0 };
                let rules = Rules { jacoby: setting("jacoby") == Some("on"), ..Rules::match_to(length) };
                *context = Setup {
                    phase: Phase::BeforeRoll,
                    crawford_game: setting("crawford") == Some("on"),
                    ..Setup::new(rules)
                };
            }
            ["setscore", first, second] => context.score = BySeat::new(first.parse()?, second.parse()?),
            ["setcube", "value", value, "owner", owner] => {
                context.cube = Cube { value: value.parse()?, owner: seat(owner) }
            }
            ["setturn", mover] => context.mover = seat(mover).ok_or("the turn is p0 or p1")?,
            ["position", "gnubgid", id] if !id.contains(':') => {
                (context.board, context.phase) = (read_position_id(id)?, Phase::BeforeRoll)
            }
            ["position", "gnubgid" | "xgid", id] => *context = *read_position(id)?,
            ["dice", a, b] => context.phase = Phase::Moving(Roll::try_from([a.parse()?, b.parse()?])?),
            ["go", ..] => return self.go(setting("role").unwrap_or("chequer")),
            _ => return Ok("error unknown_command sorry\n".into()),
        }
        Ok(String::new())
    }

    fn go(&mut self, role: &str) -> Answer {
        let context =
            Setup { crawford_game: self.context.crawford_game && self.context.at_match_point(), ..self.context };
        let mut cube = || -> Answer {
            let phase = if context.phase == Phase::Doubled { Phase::Doubled } else { Phase::BeforeRoll };
            Ok(self.decide(Setup { phase, ..context }.check()?)?.replace("roll", "nodouble"))
        };
        Ok(match (role, context.phase) {
            ("cube", _) => format!("bestcube {}\n", cube()?),
            ("turn", Phase::Moving(_)) => {
                format!("bestturn cube={} move={}\n", cube()?, self.decide(context.check()?)?)
            }
            ("chequer" | "checker", Phase::Moving(_)) => format!("bestmove {}\n", self.decide(context.check()?)?),
            _ => "error missing_context give the dice, and a role of chequer, cube or turn\n".into(),
        })
    }

    /// A play is written one die at a time, and a dance as nothing.
    fn decide(&mut self, mut game: Backgammon) -> Answer {
        loop {
            let Turn::Decision(seat) = game.turn() else { return Ok("roll".into()) };
            return Ok(match self.player.decide(&game, seat, self.seed)? {
                // The protocols cannot carry a resignation.
                offer @ Action::Resign(_) => {
                    game = game.after(seat, &offer)?.after(seat.other(), &Action::Refuse)?;
                    continue;
                }
                Action::Play(play) => {
                    let name = |place: u8| {
                        if place == BAR {
                            "bar".into()
                        } else if place == OFF {
                            "off".into()
                        } else {
                            place.to_string()
                        }
                    };
                    hops(&game.board, play)
                        .iter()
                        .map(|hop| format!("{}/{}", name(hop.from), name(hop.to)))
                        .collect::<Vec<_>>()
                        .join(" ")
                }
                Action::Double => "double".into(),
                Action::Take | Action::Beaver => "take".into(),
                Action::Pass => "drop".into(),
                _ => "roll".into(),
            });
        }
    }
}

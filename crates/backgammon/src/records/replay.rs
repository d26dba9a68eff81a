//! Plays a [`Script`] through on the table. Every repair and assumption becomes a warning.

use tavola_core::{BySeat, Game, Outcome, Seat};
use tavola_table::{Participant, Record, RecordedGame, Table, Warning};

use super::script::{Entry, GameScript, Moved, Script, What};
use super::summary::score_after;
use super::{Imported, RecordError};
use crate::rules::{Action, Backgammon, Board, Ending, Phase, Roll, Rules, Setup, SetupError, Win};

pub fn replay(mut script: Script, length: Option<u8>) -> Result<Imported, RecordError> {
    if script.games.is_empty() {
        return Err(RecordError::NoGames);
    }
    let mut rules = rules(&mut script, length)?;
    let mut played = play_games(&script, rules)?;
    if rules.is_money() && script.jacoby.is_none() {
        if played.counted_undoubled_gammon {
            rules.jacoby = false;
            played = play_games(&script, rules)?;
        }
        script.warn(
            script.length_line,
            format!("the file does not say whether the Jacoby rule applies: taken as {}", on_off(rules.jacoby)),
        );
    }
    let players = BySeat::from_fn(|seat| Participant { name: script.names[seat].clone(), engine: None });
    let mut warnings = [script.warnings, played.warnings].concat();
    warnings.sort_by_key(|warning| warning.line);
    Ok(Imported { record: Record { tags: script.tags, games: played.games, ..Record::new(players) }, warnings })
}

pub(super) fn on_off(rule: bool) -> &'static str {
    if rule { "On" } else { "Off" }
}

fn rules(script: &mut Script, length: Option<u8>) -> Result<Rules, RecordError> {
    let line = script.length_line;
    let on_galaxy = script
        .tags
        .iter()
        .any(|(key, value)| key.eq_ignore_ascii_case("site") && value.to_lowercase().contains("galaxy"));
    let length = match (length, script.length) {
        (Some(length), _) => length,
        (None, written @ (4 | 8 | 16)) if on_galaxy && script.games.len() == 1 => {
            script.warn(line, format!("one game of a Galaxy \"{written} point match\" is taken as money play; --length {written} overrides this"));
            0
        }
        (None, written) if written > Rules::MAX_LENGTH.into() => {
            return Err(RecordError::at(line, SetupError::TooLong(written)));
        }
        (None, written) => written as u8,
    };
    let beavered = script.games.iter().flat_map(|game| &game.entries).any(|entry| matches!(entry.what, What::Beaver));
    if length == 0 && script.beavers.is_none_or(|allowed| beavered && !allowed) {
        script.warn(line, format!("beavers are taken as {}, going by the moves", on_off(beavered)));
    }
    let standard = Rules::match_to(length);
    Ok(Rules {
        crawford: script.crawford.unwrap_or(true) || length == 0,
        jacoby: script.jacoby.unwrap_or(true),
        beavers: beavered || script.beavers == Some(true),
        cube_limit: script
            .cube_limit
            .filter(|limit| limit.is_power_of_two())
            .map_or(standard.cube_limit, |limit| limit.min(Rules::MAX_CUBE)),
        ..standard
    })
}

#[derive(Default)]
struct Played {
    games: Vec<RecordedGame<Backgammon>>,
    warnings: Vec<Warning>,
    /// Evidence against the Jacoby rule.
    counted_undoubled_gammon: bool,
}

fn play_games(script: &Script, rules: Rules) -> Result<Played, RecordError> {
    let mut played = Played::default();
    for game in &script.games {
        let number = played.games.len() + 1;
        let start = played
            .start(game, rules)
            .check()
            .map_err(|error| RecordError::at(game.line, format!("game {number}: {error}")))?;
        let mut replay = GameReplay { table: Table::new(start), played: &mut played, line: game.line, number };
        if game.comment.is_some() {
            replay.table.note_mut(0).comment = game.comment.clone();
        }
        let game = replay.entries(&game.entries);
        played.games.push(game);
    }
    Ok(played)
}

impl Played {
    fn start(&mut self, game: &GameScript, rules: Rules) -> Setup {
        let mut warn = |message: String| self.warnings.push(Warning { line: game.line, message });
        let previous = self.games.last();
        let expected = previous.map(score_after);
        let mut setup = Setup { score: game.score.or(expected).unwrap_or_default(), ..Setup::new(rules) };
        if !rules.is_money() && Seat::BOTH.into_iter().any(|seat| setup.away(seat) == Some(0)) {
            warn("the match is already won, so this game is read as money play and adds nothing to the score".into());
            setup.rules = Rules { length: 0, jacoby: false, ..rules };
        } else if let Some(sum) = expected.filter(|&sum| sum != setup.score) {
            let BySeat { first, second } = setup.score;
            warn(format!(
                "the score is written as {first}-{second}, and is taken so, but the games add up to {}-{}",
                sum.first, sum.second
            ));
        }

        let doubles = game.entries.iter().any(|entry| matches!(entry.what, What::Double));
        let one_at_match_point = setup.at_match_point() && setup.score.first != setup.score.second;
        setup.crawford_game = rules.crawford
            && one_at_match_point
            && game.crawford_game.unwrap_or_else(|| match previous {
                Some(previous) => !previous.table.start().at_match_point(),
                None => {
                    warn(format!(
                        "the record starts at match point: this is taken as {} Crawford game",
                        if doubles { "after the" } else { "the" }
                    ));
                    !doubles
                }
            });

        let first = game.entries.first().filter(|entry| matches!(entry.what, What::Turn(..) | What::Double));
        let opens_with_double = matches!(first, Some(Entry { what: What::Turn(roll, _), .. }) if roll.is_double());
        let board = game.board.unwrap_or(Board::START);
        setup.cube = game.cube.unwrap_or(setup.cube);
        if board != Board::START || setup.cube.owner.is_some() || opens_with_double {
            if board == Board::START && opens_with_double {
                warn("the opening roll is a double".into());
            }
            (setup.phase, setup.mover) =
                (Phase::BeforeRoll, first.map(|entry| entry.seat).or(game.mover).unwrap_or(Seat::First));
            setup.board = if setup.mover == Seat::First { board } else { board.flipped() };
        }
        setup
    }
}

struct GameReplay<'a> {
    table: Table<Backgammon>,
    played: &'a mut Played,
    /// Of the entry in hand.
    line: Option<usize>,
    number: usize,
}

impl GameReplay<'_> {
    fn warn(&mut self, message: impl AsRef<str>) {
        let place = if self.line.is_some() { String::new() } else { format!("game {}: ", self.number) };
        self.played.warnings.push(Warning { line: self.line, message: place + message.as_ref() });
    }

    fn act(&mut self, seat: Seat, action: Action) -> Result<(), String> {
        self.table.act(seat, action).map_err(|error| error.to_string())
    }

    fn entries(mut self, entries: &[Entry]) -> RecordedGame<Backgammon> {
        let is_result = |entry: &&Entry| matches!(entry.what, What::Wins { .. } | What::Resigns { .. });
        let moves: Vec<&Entry> = entries.iter().filter(|entry| !is_result(entry)).collect();
        // A file may give both, and then the winner's line is the one to trust.
        let result =
            entries.iter().rfind(|entry| matches!(entry.what, What::Wins { .. })).or(entries.iter().rfind(is_result));
        let mut whole = true;
        for (index, entry) in moves.iter().enumerate() {
            let last = index + 1 == moves.len();
            self.line = entry.line;
            match self.entry(entry, last) {
                Ok(()) => self.comment(entry),
                Err(fault) if last && (result.is_some() || self.table.state().result().is_some()) => {
                    self.warn(format!("the last entry is dropped, as {fault}"));
                }
                Err(fault) => {
                    self.warn(format!("the rest of the game is left out, as {fault}"));
                    whole = false;
                    break;
                }
            }
        }
        let awarded = result.and_then(|entry| self.result(entry, whole));
        result.into_iter().for_each(|entry| self.comment(entry));
        RecordedGame { table: self.table, awarded }
    }

    fn comment(&mut self, entry: &Entry) {
        if let Some(text) = &entry.comment {
            let comment = &mut self.table.note_mut(self.table.place()).comment;
            *comment = Some(comment.take().map_or(text.clone(), |earlier| format!("{earlier}\n{text}")));
        }
    }

    fn entry(&mut self, entry: &Entry, last: bool) -> Result<(), String> {
        let action = match &entry.what {
            What::Turn(roll, moved) => return self.turn(entry.seat, *roll, moved, last),
            What::Double if self.table.state().may_double() => Action::Double,
            What::Double => {
                self.act(entry.seat, Action::IrregularDouble)?;
                self.warn("the cube is dead or barred here; the double is kept but not rated");
                return Ok(());
            }
            What::Take => Action::Take,
            What::Pass => Action::Pass,
            What::Beaver => Action::Beaver,
            What::Unreadable(fault) => return Err(fault.clone()),
            What::Wins { .. } | What::Resigns { .. } => return Ok(()),
        };
        self.act(entry.seat, action)
    }

    fn turn(&mut self, seat: Seat, roll: Roll, moved: &Moved, last: bool) -> Result<(), String> {
        let board = self.table.state().after(seat, &Action::Dice(roll)).map_err(|error| error.to_string())?.board;
        let reaching = |after: Board| {
            let legal = board.plays(roll).into_iter().find(|(_, legal)| *legal == after);
            legal.map_or(Action::IllegalPlay(after), |(play, _)| Action::Play(play))
        };
        let play = match moved {
            Moved::Written(written) => Some(match written.legal(&board, roll) {
                Some(play) => Action::Play(play),
                None => Action::IllegalPlay(
                    written.applied(&board).ok_or("a checker moves from an empty point or onto a held one")?,
                ),
            }),
            Moved::To(after) => Some(reaching(*after)),
            Moved::NotAtAll => None,
            Moved::Blank => match board.plays(roll)[..] {
                [(dance, _)] if dance.is_empty() => Some(Action::Play(dance)),
                _ if last => None,
                [(forced, _)] => {
                    self.warn(format!("the forced play of {roll} is left blank, and is filled in"));
                    Some(Action::Play(forced))
                }
                _ => Some(Action::IllegalPlay(board.flipped())),
            },
        };
        self.act(seat, Action::Dice(roll))?;
        if let Some(Action::IllegalPlay(_)) = play {
            self.warn(format!("the play of {roll} is illegal; it is kept, and left out of the ratings"));
        }
        play.map_or(Ok(()), |play| self.act(seat, play))
    }

    /// Ends the game as the record says, or returns its result if the table cannot. `whole` is whether every move was
    /// followed.
    fn result(&mut self, entry: &Entry, whole: bool) -> Option<Outcome> {
        self.line = entry.line;
        let (winner, written, and_the_match) = match entry.what {
            What::Wins { points, and_the_match } => (entry.seat, points, and_the_match),
            What::Resigns { points } => (entry.seat.other(), points, false),
            _ => return None,
        };
        let game = self.table.state().clone();
        let (cube, away) = (game.cube.value, game.away(winner));
        let gammon_written = written.is_some_and(|points| (2 * cube..=3 * cube).contains(&points));
        self.played.counted_undoubled_gammon |= whole && gammon_written && game.cube.owner.is_none();
        let agrees = |points: u32| {
            written.is_none_or(|written| written == points || away == Some(written.min(points)) && written < points)
        };

        if let Some(result) = game.result() {
            if result.winner != winner {
                self.warn("the game is credited to the player who lost it on the board, and is scored so");
                return Some(Outcome { winner: Some(winner), points: result.points });
            }
            if !agrees(result.points) {
                self.warn(format!(
                    "the game is worth {} by the board and the cube, not {}",
                    result.points,
                    written.unwrap_or(0)
                ));
            }
            return None;
        }
        if !whole {
            return Some(Outcome {
                winner: Some(winner),
                points: written.unwrap_or(cube).min(away.unwrap_or(u32::MAX).min(3 * Rules::MAX_CUBE)),
            });
        }
        let loser = winner.other();
        let least = Win::ALL
            .into_iter()
            .find(|&win| game.points_for(win) >= written.unwrap_or(1).min(away.unwrap_or(u32::MAX)));
        let ends_match = away.is_some_and(|away| and_the_match || written.is_some_and(|points| points >= away));
        let actions = match least {
            _ if game.phase == Phase::Doubled && game.mover == winner && agrees(cube) => vec![(loser, Action::Pass)],
            Some(win) if !ends_match || Some(game.points_for(win)) >= away => {
                vec![(loser, Action::Resign(win)), (winner, Action::Accept)]
            }
            _ if ends_match => vec![(loser, Action::Concede)],
            _ => vec![(loser, Action::Resign(game.worst_loss(loser))), (winner, Action::Accept)],
        };
        for (seat, action) in actions {
            self.act(seat, action).expect("a game that is not over can be given up");
        }
        let result = self.table.state().result()?;
        if !agrees(result.points) && (result.ending != Ending::Conceded || written > Some(game.rules.length.into())) {
            self.warn(format!(
                "a resignation cannot be worth {} here, and is taken as {}",
                written.unwrap_or(0),
                result.points
            ));
        }
        None
    }
}

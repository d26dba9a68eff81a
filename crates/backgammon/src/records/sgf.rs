//! GNU Backgammon's SGF. White is the first seat. The letters `a` to `x` are White's points 1 to 24, `y` is the bar and
//! `z` is off.

use tavola_core::{BySeat, Outcome, Seat};
use tavola_table::sgf::{self, Node, escaped};
use tavola_table::{Record, RecordedGame};

use super::RecordError;
use super::script::{Entry, GameScript, Moved, Script, What};
use super::summary::{date, outcome};
use crate::notation::{Hop, WrittenPlay, hops};
use crate::rules::{Action, BAR, Backgammon, Board, Cube, Ending, OFF, Phase, Roll, Setup, Side};

const COLOURS: BySeat<&str> = BySeat { first: "W", second: "B" };
/// Properties of the match, and the tags they stand for.
const TAGS: [(&str, &str); 7] = [
    ("DT", "EventDate"),
    ("EV", "Event"),
    ("RO", "Round"),
    ("PC", "Site"),
    ("AN", "Annotator"),
    ("WR", "Left rating"),
    ("BR", "Right rating"),
];

pub fn recognises(text: &str) -> bool {
    text.strip_prefix('(').is_some_and(|rest| rest.trim_start().starts_with(';'))
}

pub fn read(text: &str) -> Result<Script, RecordError> {
    let mut script = Script::default();
    for nodes in sgf::parse(text)? {
        let Some(root) = nodes.first() else { continue };
        if root.value("GM").and_then(|game| game.split(':').next()).map(str::trim) != Some("6") {
            return Err(RecordError::at(Some(root.line), "this SGF is of another game: backgammon's has GM[6]"));
        }
        let rules: Vec<&str> = root.value("RU").unwrap_or("").split(':').collect();
        let known = ["", "Crawford", "CrawfordGame", "Jacoby", "NoCube"];
        if let Some(variation) = rules.iter().find(|rule| !known.contains(rule)) {
            return Err(RecordError::at(Some(root.line), RecordError::Variation(variation.to_string())));
        }
        let info = |key: &str| {
            root.values("MI").find_map(|info| info.strip_prefix(key)?.strip_prefix(':')?.trim().parse::<u32>().ok())
        };
        if script.games.is_empty() {
            script.names = BySeat::new(root.text("PW").unwrap_or_default(), root.text("PB").unwrap_or_default());
            script.tags = TAGS.iter().filter_map(|&(property, tag)| Some((tag.into(), root.text(property)?))).collect();
            (script.length, script.length_line) = (info("length").unwrap_or(0), Some(root.line));
            (script.crawford, script.jacoby) = (Some(rules.contains(&"Crawford")), Some(rules.contains(&"Jacoby")));
            script.cube_limit = rules.contains(&"NoCube").then_some(1);
        }
        let mut game = GameScript {
            line: Some(root.line),
            score: info("ws").zip(info("bs")).map(|(white, black)| BySeat::new(white, black)),
            crawford_game: Some(rules.contains(&"CrawfordGame")),
            comment: root.text("GC"),
            ..GameScript::default()
        };
        for node in &nodes {
            if let Err(fault) = read_node(node, &mut game) {
                game.push(Some(node.line), Seat::First, What::Unreadable(fault));
            }
            node.text("C").into_iter().for_each(|comment| game.comment(&comment));
        }
        if let Some((colour, points)) = root.value("RE").and_then(|result| result.split_once('+')) {
            let points = points.trim_end_matches(|letter: char| !letter.is_ascii_digit()).parse().ok();
            seat(colour)
                .into_iter()
                .for_each(|winner| game.push(Some(root.line), winner, What::Wins { points, and_the_match: false }));
        }
        script.games.push(game);
    }
    Ok(script)
}

fn seat(colour: &str) -> Option<Seat> {
    Seat::BOTH.into_iter().find(|&seat| COLOURS[seat].eq_ignore_ascii_case(colour.trim()))
}

fn place(seat: Seat, letter: u8) -> Option<u8> {
    match (letter, seat) {
        (b'a'..=b'x', Seat::First) => Some(letter - b'a' + 1),
        (b'a'..=b'x', Seat::Second) => Some(b'x' - letter + 1),
        (b'y', _) => Some(BAR),
        (b'z', _) => Some(OFF),
        _ => None,
    }
}

fn letter(seat: Seat, wanted: u8) -> char {
    (b'a'..=b'z').find(|&letter| place(seat, letter) == Some(wanted)).expect("every place has a letter").into()
}

fn read_node(node: &Node, game: &mut GameScript) -> Result<(), String> {
    let line = Some(node.line);
    game.mover = node.value("PL").and_then(seat).or(game.mover);
    if ["AE", "AW", "AB"].into_iter().any(|property| node.value(property).is_some()) {
        let board = read_board(node).ok_or("a set-up position is impossible")?;
        match game.entries.last_mut() {
            None => game.board = Some(board),
            Some(Entry { seat, what: What::Turn(_, moved @ Moved::NotAtAll), .. }) => {
                *moved = Moved::To(if *seat == Seat::First { board.flipped() } else { board });
            }
            Some(_) => return Err("the position is edited".into()),
        }
    }
    if node.value("CV").or(node.value("CP")).is_some() {
        let old = game.cube.unwrap_or(Cube { value: 1, owner: None });
        let value =
            node.value("CV").map_or(Ok(old.value), str::parse).map_err(|_| "the cube's value cannot be read")?;
        game.cube = Some(Cube { value, owner: node.value("CP").map_or(old.owner, seat) });
        if !game.entries.is_empty() {
            return Err("the cube is edited".into());
        }
    }
    if let Some(roll) = node.value("DI").and_then(|dice| dice.parse().ok()) {
        let mover =
            node.value("PL").and_then(seat).or(game.entries.last().map(|entry| entry.seat.other())).or(game.mover);
        game.push(line, mover.unwrap_or(Seat::First), What::Turn(roll, Moved::NotAtAll));
    }
    for seat in Seat::BOTH {
        let Some(text) = node.value(COLOURS[seat]) else { continue };
        let last = game.entries.last().map(|entry| (&entry.what, entry.seat));
        let what = match (text.trim(), last) {
            // A beaver is a double in answer to a double, and the first doubler then takes.
            ("double", Some((What::Double, _))) => What::Beaver,
            ("double", Some((What::Beaver, _))) => What::Unreadable("raccoons are not supported".into()),
            ("take", Some((What::Beaver, _))) => continue,
            ("double", _) => What::Double,
            ("take", _) => What::Take,
            ("drop", _) => What::Pass,
            (play, _) => read_turn(seat, play).ok_or("a move cannot be read")?,
        };
        // The dice were announced before they were played.
        if matches!(last, Some((What::Turn(_, Moved::NotAtAll), roller)) if roller == seat) {
            game.entries.pop();
        }
        game.push(line, seat, what);
    }
    Ok(())
}

/// Seen by White.
fn read_board(node: &Node) -> Option<Board> {
    let side = |seat, property| {
        let mut counts = [0u8; 25];
        for letter in node.values(property).flat_map(str::bytes) {
            if let Some(index) = place(seat, letter)?.checked_sub(1) {
                counts[usize::from(index)] = counts[usize::from(index)].checked_add(1)?;
            }
        }
        Side::new(counts).ok()
    };
    Board::new(side(Seat::First, "AW")?, side(Seat::Second, "AB")?).ok()
}

fn read_turn(seat: Seat, text: &str) -> Option<What> {
    let (dice, letters) = text.split_at_checked(2)?;
    let (pairs @ [..], []) = letters.as_bytes().as_chunks::<2>() else { return None };
    let hop = |&[from, to]: &[u8; 2]| Some(Hop { from: place(seat, from)?, to: place(seat, to)?, hit: false });
    let hops = pairs.iter().map(hop).collect::<Option<Vec<Hop>>>().filter(|hops| hops.len() <= 15)?;
    Some(What::Turn(dice.parse().ok()?, if hops.is_empty() { Moved::Blank } else { Moved::Written(WrittenPlay(hops)) }))
}

pub fn write(record: &Record<Backgammon>) -> String {
    let mut text = String::new();
    for (number, game) in record.games.iter().enumerate() {
        let Setup { rules, score, crawford_game, .. } = **game.table.start();
        text += &format!("(;FF[4]GM[6]CA[UTF-8]AP[Tavola:{}]", env!("CARGO_PKG_VERSION"));
        text += &format!("MI[length:{}][game:{number}][ws:{}][bs:{}]", rules.length, score.first, score.second);
        text += &format!("PW[{}]PB[{}]", escaped(&record.players.first.name), escaped(&record.players.second.name));
        for (property, tag) in TAGS.into_iter().filter(|_| number == 0) {
            let value =
                if property == "DT" { date(record).map(|date| date.to_string()) } else { record.tag(tag).map(escaped) };
            text.extend(value.map(|value| format!("{property}[{value}]")));
        }
        let in_force = [
            ("NoCube", rules.cube_limit == 1),
            ("Crawford", rules.crawford && !rules.is_money()),
            ("CrawfordGame", crawford_game),
            ("Jacoby", rules.jacoby),
        ];
        let in_force: Vec<&str> = in_force.into_iter().filter_map(|(rule, on)| on.then_some(rule)).collect();
        if !in_force.is_empty() {
            text += &format!("RU[{}]", in_force.join(":"));
        }
        if let Some(Outcome { winner: Some(winner), points }) = outcome(game) {
            let played_out = game
                .table
                .state()
                .result()
                .is_some_and(|result| matches!(result.ending, Ending::BorneOff | Ending::Passed));
            text += &format!("RE[{}+{points}{}]", COLOURS[winner], if played_out { "" } else { "R" });
        }
        text.extend(comment(game, 0).map(|comment| format!("G{comment}")));
        write_moves(game, &mut text);
        text += ")\n";
    }
    text
}

fn comment(game: &RecordedGame<Backgammon>, place: usize) -> Option<String> {
    Some(format!("C[{}]", escaped(game.table.note(place)?.comment.as_ref()?)))
}

fn position(setup: &Setup, on_turn: Seat) -> String {
    let checkers = |seat: Seat| {
        let places = (1..=BAR).flat_map(|place| std::iter::repeat_n(place, setup.side(seat).on(place).into()));
        let values: String = places.map(|place| format!("[{}]", letter(seat, place))).collect();
        if values.is_empty() { values } else { format!("A{}{values}", COLOURS[seat]) }
    };
    format!("\n;PL[{}]AE[a:y]{}{}", COLOURS[on_turn], checkers(Seat::First), checkers(Seat::Second))
}

fn write_moves(game: &RecordedGame<Backgammon>, text: &mut String) {
    let start = game.table.start();
    if start.board != Board::START {
        *text += &position(start, start.mover);
    }
    if start.cube.value > 1 {
        *text += &format!(
            "\n;CV[{}]\n;CP[{}]",
            start.cube.value,
            start.cube.owner.map_or("c", |owner| COLOURS[owner]).to_lowercase()
        );
    }
    let dice = |seat: Seat, roll: Roll| format!("\n;PL[{}]DI[{roll}]", COLOURS[seat]);
    let mut unplayed = None;
    if start.phase == Phase::Doubled {
        *text += &format!("\n;{}[double]", COLOURS[start.mover]);
    } else if let Phase::Moving(roll) = start.phase {
        unplayed = Some(dice(start.mover, roll));
    }
    for step in game.table.line() {
        let node = |seat: Seat, value: &str| format!("\n;{}[{value}]", COLOURS[seat]);
        *text += &match (*step.action, step.before.phase) {
            (Action::Dice(roll), _) => {
                unplayed = Some(dice(step.seat, roll));
                String::new()
            }
            (Action::Play(play), Phase::Moving(roll)) => {
                let letters = hops(&step.before.board, play)
                    .into_iter()
                    .flat_map(|hop| [hop.from, hop.to])
                    .map(|place| letter(step.seat, place));
                unplayed = None;
                node(step.seat, &format!("{roll}{}", letters.collect::<String>()))
            }
            (Action::IllegalPlay(_), _) => unplayed.take().unwrap_or_default() + &position(step.after, step.seat),
            (Action::Double | Action::IrregularDouble, _) => node(step.seat, "double"),
            (Action::Take, _) => node(step.seat, "take"),
            (Action::Pass, _) => node(step.seat, "drop"),
            (Action::Beaver, _) => node(step.seat, "double") + &node(step.seat.other(), "take"),
            _ => String::new(),
        };
        // A node holds one comment, so that of an action with no node of its own gets an empty one.
        if let Some(comment) = comment(game, step.place) {
            let has_node = !matches!(
                step.action,
                Action::Roll | Action::Dice(_) | Action::Resign(_) | Action::Accept | Action::Refuse | Action::Concede
            );
            *text += &format!("{}{comment}", if has_node { "" } else { "\n;" });
        }
    }
    text.extend(unplayed);
}

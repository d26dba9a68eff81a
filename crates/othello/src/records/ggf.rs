//! The Generic Game Format of the GGS server: SGF's syntax, with a whole game in one node.

use tavola_core::Seat;
use tavola_strategy::records::{self, GameRecord, Imported, Script, Source, Written};
use tavola_strategy::{Action, Fault, Kit};
use tavola_table::sgf::{self, Node, escaped};

use super::{lead, start, winner};

const TAGS: [(&str, &str); 5] =
    [("PC", "Site"), ("DT", "Date"), ("RB", "BlackElo"), ("RW", "WhiteElo"), ("TI", "TimeControl")];

pub fn recognises(source: &Source) -> bool {
    source.head().to_ascii_lowercase().contains("gm[othello]")
}

pub fn read(kit: &'static Kit, source: &Source) -> Result<Imported, Fault> {
    let mut imported = Imported::default();
    for node in sgf::parse(source.text).map_err(Fault::new)?.iter().filter_map(|game| game.first()) {
        let board = match node.value("BO").map(|board| board.trim().split_once(char::is_whitespace)) {
            _ if node.value("TY").is_some_and(|kind| kind.contains('a')) => {
                Err(Fault::new("anti-Othello is not supported"))
            }
            Some(Some(("8", squares))) => kit.read_position(squares),
            Some(_) => Err(Fault::new("only Othello on 8x8 is supported")),
            None => start(kit),
        };
        script(node).replay(board.map_err(|fault| fault.at(format!("line {}", node.line)))?, &mut imported)?;
    }
    Ok(imported)
}

fn script(node: &Node) -> Script {
    let mut script = Script::default();
    (script.names.first, script.names.second) =
        (node.text("PB").unwrap_or_default(), node.text("PW").unwrap_or_default());
    script.tags = TAGS.iter().filter_map(|&(key, name)| Some((name.into(), node.text(key)?))).collect();
    script.result = node.value("RE").and_then(|result| result.split(':').next()?.parse().ok()).map(winner);
    for (key, value) in node.properties().filter(|(key, _)| ["B", "W"].contains(key)) {
        // The square, the player's evaluation, and the time.
        let mut fields = value.split('/');
        let mut written = Written::new(node.line, fields.next().unwrap_or_default());
        written.seat = Some(if key == "B" { Seat::First } else { Seat::Second });
        let seconds =
            |time: &str| time.split(':').try_fold(0.0, |total, part| Some(60.0 * total + part.parse::<f64>().ok()?));
        written.note.seconds = fields.nth(1).and_then(seconds).filter(|seconds| seconds.is_finite());
        script.moves.push(written);
    }
    script
}

pub fn write(games: &[GameRecord]) -> Result<String, Fault> {
    let game = |record: &GameRecord| {
        let table = records::table(record);
        let names = [("PB", record.players.first.name.as_str()), ("PW", &record.players.second.name)];
        let tags = TAGS.iter().filter_map(|&(key, name)| Some((key, record.tag(name)?))).chain(names);
        let tags: String =
            tags.map(|(key, value)| format!("{key}[{}]", escaped(&value.replace(char::is_control, " ")))).collect();
        let result = lead(record).map_or("?".into(), |lead| format!("{lead:+}.000"));
        let moves = table.line().into_iter().filter_map(|step| {
            let square =
                step.after.last_move().filter(|_| matches!(step.action, Action::Move(_)))?.replace("pass", "PA");
            let time =
                step.note.and_then(|note| note.seconds).map(|seconds| format!("//{seconds:.2}")).unwrap_or_default();
            Some(format!("{}[{square}{time}]", if step.seat == Seat::First { 'B' } else { 'W' }))
        });
        let board = table.start().diagram().text(" ").replace('X', "*");
        format!("(;GM[Othello]{tags}TY[8]RE[{result}]BO[8 {board}]{};)\n", moves.collect::<String>())
    };
    Ok(games.iter().map(game).collect())
}

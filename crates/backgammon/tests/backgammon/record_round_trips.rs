use tavola_backgammon::records::{Format, Summary, read, write};
use tavola_backgammon::rules::{Action, Backgammon, Board, Phase};
use tavola_core::{Random, Seat};
use tavola_table::{Analysis, Record, Table};

use crate::support::{course, position, random_record};

const FORMATS: [Format; 3] = [Format::Mat, Format::Sgf, Format::Tavola];

#[test]
fn every_format_keeps_every_position_and_comment() {
    for seed in 0..150 {
        let mut record = random_record(seed);
        let table = &mut record.games[0].table;
        let first_play =
            table.line().iter().find(|step| matches!(step.action, Action::Play(_))).map_or(0, |step| step.place);
        table.note_mut(first_play).comment = Some("a ] b \\ \"c\"\nsecond line".into());
        for format in FORMATS {
            let text = write(&record, format).unwrap();
            let again = read(text.as_bytes(), None).unwrap().record;
            assert_eq!(
                course(&again).iter().zip(&course(&record)).find(|(read, written)| read != written),
                None,
                "seed {seed}, {format:?}"
            );
            assert_eq!(course(&again).len(), course(&record).len(), "seed {seed}, {format:?}");
            assert_eq!((&again.players, Summary::of(&again)), (&record.players, Summary::of(&record)));
            let comments = again.games[0].table.line().into_iter().filter_map(|step| step.note?.comment.clone());
            assert_eq!(comments.collect::<Vec<_>>(), ["a ] b \\ \"c\"\nsecond line"], "seed {seed}, {format:?}");
        }
    }
}

#[test]
fn the_own_format_keeps_times_seed_recipe_and_analysis() {
    let mut record = random_record(2);
    (record.seed, record.players.second.engine) = (Some(u64::MAX), Some(r#"{"depth":2}"#.into()));
    let note = record.games[0].table.note_mut(2);
    (note.seconds, note.analysis) = (Some(1.5), Some(Analysis { loss: 0.25, best: "24/13".into(), luck: Some(-0.1) }));
    let text = write(&record, Format::Tavola).unwrap();
    assert!(text.contains("total_seconds = 1.5") && text.contains("average_seconds = 1.5"));
    let again = read(text.as_bytes(), None).unwrap().record;
    assert_eq!(
        (again.seed, &again.players, again.games[0].table.note(2)),
        (record.seed, &record.players, record.games[0].table.note(2))
    );
}

#[test]
fn a_set_up_start_survives_or_is_refused() {
    for id in ["-a-aBBBBB---dC---cBdaa----:1:-1:-1:43:2:1:0:7:10", "-a-aBBBBB---dC---cBdaa----:0:0:1:00:0:0:1:0:10"] {
        let record = Record { games: vec![Table::new(position(id)).into()], ..random_record(0) };
        for format in [Format::Sgf, Format::Tavola] {
            let again = read(write(&record, format).unwrap().as_bytes(), None).unwrap().record;
            assert_eq!(**again.games[0].table.state(), *position(id), "{format:?}");
        }
        assert!(write(&record, Format::Mat).unwrap_err().to_string().contains("set-up"));
    }
}

#[test]
fn wrong_pip_counts_are_refused_by_move() {
    let text = write(&random_record(1), Format::Tavola).unwrap();
    let line = text.lines().position(|line| line.contains("pips = [")).unwrap() + 1;
    let message = read(text.replacen("pips = [", "pips = [1", 1).as_bytes(), None).err().unwrap().to_string();
    assert!(
        message.starts_with(&format!("line {line}: game 1, move 1 (")) && message.contains("pip counts"),
        "{message}"
    );
    assert!(
        read(text.replace("tavola_record = 1", "tavola_record = 2").as_bytes(), None)
            .err()
            .unwrap()
            .to_string()
            .contains("upgrade")
    );
}

/// An `.xg` file of the first game's turns, laid out as eXtreme Gammon does.
fn xg_entries(record: &Record<Backgammon>) -> Vec<u8> {
    let entry = |kind: u8, fields: &[(usize, &[u8])]| {
        let mut bytes = vec![0; 2560];
        bytes[8] = kind;
        fields.iter().for_each(|(at, field)| bytes[*at..][..field.len()].copy_from_slice(field));
        bytes
    };
    let signed = |board: Board| board.signed_counts().map(i8::cast_unsigned);
    let table = &record.games[0].table;
    let mut bytes = [
        entry(0, &[(9, b"\x03Ann"), (50, b"\x02Bo"), (92, &[1]), (556, b"DMLI")]),
        entry(1, &[(21, &signed(table.start().board))]),
    ]
    .concat();
    for step in table.line().into_iter().filter(|step| matches!(step.action, Action::Play(_) | Action::IllegalPlay(_)))
    {
        let Phase::Moving(roll) = step.before.phase else { continue };
        let seat: i32 = if step.seat == Seat::First { 1 } else { -1 };
        bytes.extend(entry(
            3,
            &[
                (35, &signed(step.after.board.flipped())),
                (64, &seat.to_le_bytes()),
                (100, &[roll.high()]),
                (104, &[roll.low()]),
                (2308, &[1]),
            ],
        ));
    }
    bytes
}

fn xg_file(entries: &[u8]) -> Vec<u8> {
    let header = [&b"RGMH\x01\0\0\0\x18\0\0\0"[..], &[0; 12]].concat();
    let mut packer = flate2::write::ZlibEncoder::new(header, flate2::Compression::fast());
    std::io::Write::write_all(&mut packer, entries).unwrap();
    packer.finish().unwrap()
}

fn one_point_match() -> Record<Backgammon> {
    (0..).map(random_record).find(|record| Summary::of(record).length == 1).unwrap()
}

#[test]
fn an_xg_file_is_read_and_a_cut_one_refused() {
    let record = one_point_match();
    let file = xg_file(&xg_entries(&record));
    let again = read(&file, None).unwrap().record;
    assert_eq!((again.players.first.name.as_str(), Summary::of(&again).moves), ("Ann", Summary::of(&record).moves));
    assert_eq!(again.games[0].table.state().board, record.games[0].table.state().board);
    for length in (4..file.len()).step_by(7) {
        assert!(read(&file[..length], None).err().unwrap().to_string().contains("truncated"), "cut at {length}");
    }
}

fn mangled(original: &[u8], random: &mut Random) -> Vec<u8> {
    const PIECES: [&[u8]; 14] =
        [b"0", b"25", b"99999999999", b"(", b")", b"[", b"]", b";", b":", b"\n", b" ", b"\xc3", b"\xff", b"-1"];
    let mut bytes = original.to_vec();
    for _ in 0..=random.below(4) {
        let (at, from, length) = (random.below(bytes.len()), random.below(original.len()), random.below(60));
        let end = bytes.len().min(at + 1 + length);
        match random.below(4) {
            0 => bytes[at] = random.below(256) as u8,
            1 => drop(bytes.splice(at..=at, PIECES[random.below(PIECES.len())].iter().copied())),
            2 if at > 0 => drop(bytes.drain(at..end)),
            _ => drop(bytes.splice(at..at, original[from..].iter().take(length).copied())),
        }
    }
    bytes
}

/// Set TAVOLA_FUZZ to the number of files for a longer run.
#[test]
fn a_mangled_file_is_refused_or_can_be_written_and_read_again() {
    let rounds = std::env::var("TAVOLA_FUZZ").map_or(1500, |count| count.parse().unwrap());
    let texts: Vec<Vec<u8>> = (0..6)
        .flat_map(|seed| FORMATS.map(|format| write(&random_record(seed), format).unwrap().into_bytes()))
        .collect();
    let entries = xg_entries(&one_point_match());
    for round in 0..rounds {
        let mut random = Random::new(1, "fuzz", round);
        let bytes = match texts.get(random.below(texts.len() * 4 / 3)) {
            Some(text) => mangled(text, &mut random),
            None => {
                let mut entries = entries.clone();
                for _ in 0..3 {
                    let (entry, reach) =
                        if random.chance(0.3) { (0, 1700) } else { (random.below(entries.len() / 2560), 112) };
                    entries[2560 * entry + random.below(reach)] = [0, 1, 2, 3, 4, 127, 128, 255][random.below(8)];
                }
                xg_file(&entries)
            }
        };
        let Ok(imported) = read(&bytes, None) else { continue };
        let own = read(write(&imported.record, Format::Tavola).unwrap().as_bytes(), None)
            .unwrap_or_else(|error| panic!("round {round}: {error}"));
        assert_eq!(course(&own.record), course(&imported.record), "round {round}");
        for text in [Format::Mat, Format::Sgf].into_iter().filter_map(|format| write(&imported.record, format).ok()) {
            assert_eq!(
                Summary::of(
                    &read(text.as_bytes(), None).unwrap_or_else(|error| panic!("round {round}: {error}")).record
                )
                .games,
                imported.record.games.len()
            );
        }
    }
}

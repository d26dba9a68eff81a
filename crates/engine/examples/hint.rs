use tavola_engine::backgammon::engine::{Stakes, Wanted};
use tavola_engine::backgammon::hint::PlayHint;
use tavola_engine::backgammon::notation::read_position;
use tavola_engine::catalog::{BackgammonPlayer, BoardPlayer, kit};
use tavola_engine::{Native, strategy::Ask};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let game = read_position("XGID=-b----E-C---eE---c-e----B-:0:0:1:00:0:0:0:0:10")?;
    let mut bot = BackgammonPlayer::load("world-class".parse()?, &Native)?.bot()?;
    for play in bot.analyst.plays(&game.board, "31".parse()?, Stakes::of(&game), Wanted::default()) {
        println!("{} is worth {:+.3}", PlayHint::new(&game.board, &play).text, play.equity);
    }

    let othello = kit("othello").ok_or("no such game")?;
    let board = othello.start(othello.default_setup())?.play_all("f5 d6")?;
    let mut bot = BoardPlayer::load(othello, "level4".parse()?, &Native)?.bot()?;
    println!("Black plays {}", bot.rank(&board, Ask { top: 1, also: None }).moves[0].text);
    Ok(())
}

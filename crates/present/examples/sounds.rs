//! Writes the game's sounds one after another, as raw samples. `docs/table.md` shows how to look at them.

use std::io::{self, Write};

use patolli_game::{Command, Game, Players, Seed};
use patolli_present::{
    scene::Scene,
    script::Script,
    sound::{Sound, render},
};
use patolli_rules::Rules;

fn main() -> io::Result<()> {
    let mut sounds = Vec::new();
    for throw in 0..2 {
        let mut game = Game::new(Rules::default(), Players::default(), Seed::Drawn(throw.into()));
        assert!(game.apply(Command::Throw));
        let script = Script::throw(&Scene::of(&game));
        sounds.extend(script.sounds().into_iter().map(|(ms, sound)| (1000 * throw + ms, sound)));
    }
    use Sound::*;
    sounds.extend((2000..).step_by(700).zip([Hop, Land, Knock, Bead, Pot, Again, Miss, Home, Round]));
    sounds.push((9000, Win));
    io::stdout().write_all(&render(&sounds, 1).into_iter().flat_map(f32::to_le_bytes).collect::<Vec<_>>())
}

//! How far each side has come, and who is ahead.

use patolli_rules::{Goal, Position, Rules, Seat};

/// The steps of all a seat's stones together.
pub fn travelled(rules: &Rules, position: &Position, seat: Seat) -> u32 {
    position.stones(rules, seat).map(u32::from).sum()
}

/// How much of its race a seat has run, in hundredths.
pub fn progress(rules: &Rules, position: &Position, seat: Seat) -> u32 {
    100 * travelled(rules, position, seat) / (u32::from(rules.stones()) * u32::from(rules.home()))
}

/// The winner; or else whoever would be named if the game ended now, which may be several.
pub fn leaders(rules: &Rules, position: &Position) -> Vec<Seat> {
    let merit = |seat: Seat| {
        let beads = position.beads(seat);
        let standing = (position.winner() == Some(seat), position.in_game(seat));
        let staked = if rules.goal() == Goal::Beads { beads } else { 0 };
        (standing, staked, position.home(seat), travelled(rules, position, seat), beads)
    };
    let best = (0..rules.players()).map(merit).max();
    (0..rules.players()).filter(|seat| Some(merit(*seat)) == best).collect()
}

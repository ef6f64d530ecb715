//! The baseline: Classic alone, written the obvious way, with an array of steps for each player.

use rand::Rng;

use crate::play::Chance;

const HOME: u8 = 52;
const PERIOD: u8 = 13;

/// Plays one game at random, and returns its throws.
pub fn play(chance: &mut Chance) -> u32 {
    let (mut stones, mut beads) = ([[0u8; 6]; 2], [10i8; 2]);
    let (mut seat, mut throws) = (0, 0);
    let place = |step: u8| (step - 1) % PERIOD;
    let as_rival_sees = |step: u8| (step - 1 + HOME / 2) % HOME + 1;
    while beads.iter().all(|held| *held >= 0) && !stones.contains(&[HOME; 6]) {
        let (bits, rival) = (chance.next_u64(), 1 - seat);
        let distance = [0, 1, 2, 3, 4, 10][(bits & 31).count_ones() as usize];
        throws += 1;
        let is_open = |to: u8| {
            let blocked =
                place(to) != 0 && as_rival_sees(to) != HOME && stones[rival].contains(&as_rival_sees(to));
            to == HOME || (to < HOME && !stones[seat].contains(&to) && !blocked)
        };
        let (mut moves, mut count) = ([0; 6], 0);
        for stone in 0..6 {
            let repeated = stone > 0 && stones[seat][stone] == stones[seat][stone - 1];
            if distance > 0 && !repeated && is_open(stones[seat][stone] + distance) {
                moves[count] = stone;
                count += 1;
            }
        }
        beads[seat] -= i8::from(distance == 0);
        if count > 0 {
            let stone = moves[(((bits >> 32) * count as u64) >> 32) as usize];
            let to = stones[seat][stone] + distance;
            stones[seat][stone] = to;
            stones[seat].sort_unstable();
            let paid = if to == HOME { -1 } else { i8::from(matches!(place(to), 4 | 9)) };
            beads[seat] -= paid;
            beads[rival] += paid;
            if let Some(victim) =
                stones[rival].iter().position(|step| place(to) == 0 && *step == as_rival_sees(to))
            {
                stones[rival][victim] = 0;
                stones[rival].sort_unstable();
            }
            if matches!(place(to), 6 | 7) {
                continue;
            }
        }
        seat = rival;
    }
    throws
}

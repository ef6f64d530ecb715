//! The positions of Practice: met in play, judged by the exact solution, and graded by who gets them wrong.

use std::{collections::BTreeSet, io::Write};

use anyhow::{Result, ensure};
use patolli_ai::parts::{Evaluator, after};
use patolli_ai::practice::{Idea, Puzzle};
use patolli_rules::{Face, Position, Seat, Step};

use crate::play::Series;
use crate::player::Player;
use crate::solver::{Keep, Solution};

const SET_SIZE: usize = 15;
/// In thousandths: how far the best move must lead, and the chances at which a game is still open.
const LEAST_LEAD: u16 = 30;
const OPEN_GAME: std::ops::RangeInclusive<u16> = 150..=900;
/// Of the 32 outcomes of a throw, how many more an idea must give one move for it to count.
const LEAST_EDGE: i32 = 5;

pub fn run(out: &mut impl Write, series: Series) -> Result<()> {
    let rules = Puzzle::rules();
    let solution = Solution::new(&rules, Keep::Everything)?;
    let (mut found, mut seen) = (Vec::new(), BTreeSet::new());
    for deal in 0..series.games {
        series.play(&rules, deal, |position, seat, face, bits| {
            let puzzle = pose(&solution, position, seat, face);
            found.extend(puzzle.filter(|puzzle| seen.insert(own_throw(puzzle))));
            Player::Medium.choose(&rules, position, face, bits)
        });
    }
    for idea in Idea::ALL {
        let mut set: Vec<&Puzzle> = found.iter().filter(|puzzle| puzzle.idea == *idea).collect();
        ensure!(
            set.len() >= SET_SIZE,
            "only {} positions show {}: play more --games",
            set.len(),
            idea.name()
        );
        set.sort_by_cached_key(|puzzle| difficulty(puzzle));
        writeln!(out, "{}", idea.name())?;
        for puzzle in spread(&set) {
            writeln!(out, "{puzzle}")?;
        }
    }
    Ok(())
}

/// Two puzzles with the same stones to move and the same throw would feel like one.
fn own_throw(puzzle: &Puzzle) -> (&'static str, [Step; 2], Face) {
    (puzzle.idea.name(), puzzle.chances.map(|(from, _)| from), puzzle.face)
}

/// A throw as a puzzle, if it has one clearly best move and just one idea speaks for that.
fn pose(solution: &Solution, position: &Position, seat: Seat, face: Face) -> Option<Puzzle> {
    let rules = solution.rules();
    let chance =
        |from| (solution.evaluate(&after(rules, position, face, Some(from)))[seat] * 1000.0).round() as u16;
    let stones = position.stones(rules, seat).chain(position.stones(rules, 1 - seat));
    let throw = stones.chain([position.beads(seat), position.beads(1 - seat), face]).map(u16::from);
    let numbers: Vec<String> =
        throw.chain(position.moves(rules, face).map(chance)).map(|n| n.to_string()).collect();
    let mut puzzle = Puzzle::read(Idea::Reach, &numbers.join(" "))?;
    let [best, other] = ranked(&puzzle);
    let mut ideas = Idea::ALL.iter().filter(|idea| edge(&puzzle, **idea) >= LEAST_EDGE);
    let idea = *ideas.next().filter(|_| ideas.next().is_none())?;
    // Neither needs any thought, and neither is what the set is about.
    let captures = Idea::Ambush.comes_at(rules, &puzzle.position, 0, best.0 + rules.distance(face));
    let ends_game = [best, other].iter().any(|(from, _)| play(&puzzle, *from).winner().is_some());
    puzzle.idea = idea;
    (best.1 - other.1 >= LEAST_LEAD && OPEN_GAME.contains(&best.1) && !captures && !ends_game)
        .then_some(puzzle)
}

/// The best move, and the other.
fn ranked(puzzle: &Puzzle) -> [(Step, u16); 2] {
    let [first, second] = puzzle.chances;
    if first.1 > second.1 { [first, second] } else { [second, first] }
}

fn play(puzzle: &Puzzle, from: Step) -> Position {
    after(&Puzzle::rules(), &puzzle.position, puzzle.face, Some(from))
}

/// By how many outcomes of a throw an idea favours the best move. What happens at once counts as all of them.
fn edge(puzzle: &Puzzle, idea: Idea) -> i32 {
    let rules = Puzzle::rules();
    let [best, other] = ranked(puzzle).map(|(from, _)| {
        let is_now = idea.comes_at(&rules, &puzzle.position, 0, from + rules.distance(puzzle.face));
        i32::from(if is_now {
            rules.dice().outcomes()
        } else {
            idea.faces(&rules, &play(puzzle, from), 0).weight()
        })
    });
    if idea.is_welcome() { best - other } else { other - best }
}

/// A grade, and then the narrower lead. The grade rises if the idea shows only a throw ahead, if another idea
/// speaks for the wrong move, and with each plain yardstick that makes that move.
fn difficulty(puzzle: &Puzzle) -> (usize, i32) {
    let (rules, [best, other]) = (Puzzle::rules(), ranked(puzzle));
    let is_now =
        |from: Step| puzzle.idea.comes_at(&rules, &puzzle.position, 0, from + rules.distance(puzzle.face));
    let is_hidden = !is_now(best.0) && !is_now(other.0);
    let is_tempting = Idea::ALL.iter().any(|idea| edge(puzzle, *idea) <= -LEAST_EDGE);
    let errs = |player: &&Player| player.choose(&rules, &puzzle.position, puzzle.face, 0) != Some(best.0);
    let fooled = [Player::Leader, Player::Lookahead, Player::Expectimax].iter().filter(errs).count();
    (usize::from(is_hidden) + usize::from(is_tempting) + fooled, i32::from(other.1) - i32::from(best.1))
}

/// Takes from each grade in turn, the widest lead first, so that the rare hard positions are not crowded out.
fn spread<'a>(sorted: &[&'a Puzzle]) -> Vec<&'a Puzzle> {
    let grades: Vec<&[&Puzzle]> = sorted.chunk_by(|a, b| difficulty(a).0 == difficulty(b).0).collect();
    let rounds = (0..SET_SIZE).flat_map(|round| grades.iter().filter_map(move |grade| grade.get(round)));
    let mut chosen: Vec<&Puzzle> = rounds.take(SET_SIZE).copied().collect();
    chosen.sort_by_cached_key(|puzzle| difficulty(puzzle));
    chosen
}

#[cfg(test)]
mod tests {
    use patolli_ai::practice::puzzles;

    use super::*;

    #[test]
    fn each_shipped_set_is_full_shows_its_idea_and_rises_in_difficulty() {
        for idea in Idea::ALL {
            let set = puzzles(*idea);
            assert_eq!(set.len(), SET_SIZE);
            assert!(set.iter().all(|puzzle| edge(puzzle, *idea) >= LEAST_EDGE));
            assert!(
                set.is_sorted_by_key(difficulty) && difficulty(&set[0]).0 < difficulty(&set[SET_SIZE - 1]).0
            );
        }
    }

    /// Those with the fewest beads in hand, since only their layers of the solution need be worked out.
    #[test]
    fn a_sample_of_the_shipped_positions_agrees_with_the_solver() {
        const MOST_HELD: u8 = 10;
        let solution = Solution::new(&Puzzle::rules(), Keep::Holding(MOST_HELD)).unwrap();
        let all = Idea::ALL.iter().flat_map(|idea| puzzles(*idea));
        let sample: Vec<Puzzle> =
            all.filter(|puzzle| puzzle.position.beads(0) + puzzle.position.beads(1) <= MOST_HELD).collect();
        assert!(sample.len() >= 10, "{sample:?}");
        for puzzle in sample {
            assert_eq!(pose(&solution, &puzzle.position, 0, puzzle.face), Some(puzzle));
        }
    }
}

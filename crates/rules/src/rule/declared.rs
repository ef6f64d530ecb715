//! Every rule, in the order of a link: its key, its topic, its values and how each is known.
//!
//! Each entry makes a variant of [`Rule`], a type of the same name for its values, and a field of `Values`.
//! Classic's value comes first.

use super::{Choice, Provenance, Spelling, Topic, declare::declare_rules};

declare_rules! {
    /// How many seats there are.
    Players(players, Goal) count { 2: Reconstructed, 2..=4: Ours }
    /// How many stones each player has.
    Stones(stones, Goal) count { 6: Recorded, 1..=6: Ours }
    /// How many beads each player starts with.
    Beads(beads, Goal) count { 10: Ours, 0..=30: Ours }
    /// How many squares the board has.
    Board(board, Move) numbers { Small = 52: Reconstructed, Medium = 60: Reconstructed, Large = 68: Ours }
    /// What is thrown.
    Dice(dice, Throw) words {
        /// Five beans, each with a hole on one side.
        Beans = "beans": Recorded,
        /// One six-sided die.
        Die = "die": Reconstructed,
    }
    /// How far a five moves.
    Five(five, Throw) numbers { Doubled = 10: Recorded, Plain = 5: Ours }
    /// Which throws bring a stone in.
    Start(start, Enter) words {
        /// Any throw.
        Easy = "easy": Ours,
        /// A 1.
        Strict = "strict": Reconstructed,
        /// A 1, with several throws a turn while none of the player's stones is on the board.
        Tries = "tries": Reconstructed,
        /// Any throw once a round, then a 1.
        First = "first": Reconstructed,
    }
    /// Where a path begins and ends.
    Entry(entry, Enter) words {
        /// From the player's centre square to the square before it.
        Centre = "centre": Reconstructed,
        /// From the end of the player's arm back to that same square.
        Tip = "tip": Reconstructed,
    }
    /// Where landing on another player's stone sends it back.
    Capture(capture, Meet) words {
        /// In the centre, which [`Rule::Zone`] may widen.
        Centre = "centre": Reconstructed,
        /// On every square.
        Anywhere = "anywhere": Ours,
        /// Nowhere.
        None = "none": Reconstructed,
    }
    /// Whether a rounded end gives another throw.
    Ends(ends, Ends) words { On = "on": Reconstructed, Off = "off": Ours }
    /// How many squares carry a triangle.
    Triangles(triangles, Triangles) numbers { Narrow = 8: Reconstructed, Wide = 16: Reconstructed, None = 0: Ours }
    /// How many beads a triangle costs.
    Toll(toll, Triangles) numbers { Single = 1: Reconstructed, Double = 2: Reconstructed }
    /// Whether a throw of no holes pays the pot.
    Blank(blank, Beads) words { Pot = "pot": Reconstructed, Off = "off": Reconstructed }
    /// Who gets a bead when a throw leaves no move.
    Stuck(stuck, Move) words {
        /// Nobody.
        Off = "off": Reconstructed,
        /// The next seat still in the game.
        Opponent = "opponent": Reconstructed,
        /// The pot.
        Pot = "pot": Reconstructed,
    }
    /// What earns a bead.
    Prizes(prizes, Beads) words {
        Home = "home": Reconstructed,
        None = "none": Reconstructed,
        Capture = "capture": Ours,
        Both = "both": Reconstructed,
    }
    /// What wins the game.
    Goal(goal, Goal) words {
        /// Bringing every stone home first.
        Race = "race": Reconstructed,
        /// Being the last with beads, over as many rounds as that takes.
        Beads = "beads": Reconstructed,
    }
    /// Whether every seat travels clockwise, or seats 1 and 3 go the other way.
    Direction(direction, Move) words { Clockwise = "clockwise": Reconstructed, Opposed = "opposed": Reconstructed }
    /// How many squares [`Capture::Centre`] covers: the centre, or also the squares that touch it.
    Zone(zone, Meet) numbers { Centre = 4: Reconstructed, Wide = 12: Reconstructed }
}

//! The phrases that a kiosk's visitor meets, for a speaker to translate.

use crate::text::{self, Msg};

/// Phrases that are met at the same moment of a visit.
pub struct PhraseGroup {
    /// Where they are met.
    pub title: Msg,
    ids: &'static str,
}

impl PhraseGroup {
    /// The ids of their messages.
    pub fn ids(&self) -> impl Iterator<Item = &'static str> {
        self.ids.split_whitespace()
    }
}

/// The most seen come first.
pub const PHRASES: [PhraseGroup; 7] = [
    PhraseGroup {
        title: text::MAKER_GROUP_FIRST,
        ids: "touch_to_play play_computer play_friend learn about home access enlarge_card close play \
              take_home",
    },
    PhraseGroup {
        title: text::MAKER_GROUP_THROW,
        ids: "throw red blue you easy throw_as throws throws_ten throws_blank tip_beans starts lot \
              lot_throw is_playing",
    },
    PhraseGroup {
        title: text::MAKER_GROUP_MOVE,
        ids: "pick pick_only enters advances again captures headline_capture goes_home will_enter will_advance will_capture \
              will_go_home will_throw_again no_move no_move_exact no_move_blocked refused_far \
              refused_throw refused_theirs refused_exact refused_own square_start square_home \
              square_plain houses",
    },
    PhraseGroup {
        title: text::MAKER_GROUP_BEADS,
        ids: "bead_count pot pot_is_won pays pays_pot takes_pot will_pay will_pay_short will_earn will_lose \
              cannot_pay goes_out",
    },
    PhraseGroup {
        title: text::MAKER_GROUP_END,
        ids: "wins you_win you_won_home will_win won_home won_beads play_again real_game",
    },
    PhraseGroup {
        title: text::MAKER_GROUP_WAIT,
        ids: "anyone_there resets_in still_here start_afresh continue menu undo hint sound how_to_play end_now \
              keep_playing end_game ask_new_game ask_new_game_kiosk new_game cancel larger_text \
              high_contrast speak more_time",
    },
    PhraseGroup {
        title: text::MAKER_GROUP_LESSON,
        ids: "go_on lesson_step lesson_throw lesson_enter lesson_end lesson_end_move lesson_triangle \
              lesson_triangle_move lesson_capture lesson_capture_move lesson_exact lesson_exact_miss \
              lesson_home lesson_home_move lesson_prize lesson_done lesson_done_more lesson_next_opposed",
    },
];

//! What a move's button says.

use crate::{
    say,
    scene::{Choice, Consequence},
    text::{self, Lang, append},
};

/// A few words for each thing that the move does; fewer if the button is `narrow`.
pub fn caption(choice: &Choice, lang: Lang, narrow: bool) -> Vec<String> {
    let has = |consequence| choice.consequences.contains(&consequence);
    let goes_without_saying = |consequence: Consequence| match consequence {
        Consequence::Wins => false,
        _ if has(Consequence::Wins) => true,
        Consequence::Home => has(Consequence::WinsRound),
        Consequence::Pays(_) => has(Consequence::GoesOut),
        _ => false,
    };
    if choice.consequences.is_empty() {
        return vec![if choice.from == 0 { text::WILL_ENTER } else { text::WILL_ADVANCE }.get(lang).into()];
    }
    let consequences = choice.consequences.iter().filter(|consequence| !goes_without_saying(**consequence));
    consequences.map(|consequence| consequence_caption(*consequence, lang, narrow)).collect()
}

/// The move, and whatever its `caption` leaves out, for someone who cannot see the board.
pub fn description(choice: &Choice, lang: Lang, caption: &[String]) -> String {
    let mut said = match choice.from {
        0 => say!(lang, MOVE_IN, to = choice.to),
        from => say!(lang, MOVE_ON, from = from, to = choice.to),
    };
    let consequences =
        choice.consequences.iter().map(|consequence| consequence_caption(*consequence, lang, false));
    consequences
        .filter(|consequence| !caption.contains(consequence))
        .for_each(|consequence| append(&mut said, &consequence));
    said
}

fn consequence_caption(consequence: Consequence, lang: Lang, narrow: bool) -> String {
    let message = match consequence {
        Consequence::Pays(beads) if narrow => return say!(lang, WILL_PAY_SHORT, count = beads),
        Consequence::Pays(beads) => return say!(lang, WILL_PAY, count = beads),
        Consequence::GoesOut if narrow => text::OUT,
        Consequence::Earns if narrow => text::WILL_EARN_SHORT,
        Consequence::Wins => text::WILL_WIN,
        Consequence::WinsRound => text::WILL_WIN_ROUND,
        Consequence::GoesOut => text::WILL_LOSE,
        Consequence::Home => text::WILL_GO_HOME,
        Consequence::Captures => text::WILL_CAPTURE,
        Consequence::Earns => text::WILL_EARN,
        Consequence::PutsOut => text::WILL_PUT_OUT,
        Consequence::Again => text::WILL_THROW_AGAIN,
    };
    message.get(lang).into()
}

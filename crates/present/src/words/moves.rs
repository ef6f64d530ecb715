//! What a move's button says.

use patolli_rules::{Capture, Rule, Rules};

use crate::{
    say,
    scene::{Choice, Effect},
    text::{self, Lang, append},
};

/// A few words for each thing that the move does; fewer if the button is `narrow`.
pub fn caption(choice: &Choice, lang: Lang, narrow: bool) -> Vec<String> {
    let has = |effect| choice.effects.contains(&effect);
    let goes_without_saying = |effect: Effect| match effect {
        Effect::Wins => false,
        _ if has(Effect::Wins) => true,
        Effect::Home => has(Effect::WinsRound),
        Effect::Pays(_) => has(Effect::GoesOut),
        _ => false,
    };
    if choice.effects.is_empty() {
        return vec![if choice.from == 0 { text::WILL_ENTER } else { text::WILL_ADVANCE }.get(lang).into()];
    }
    let effects = choice.effects.iter().filter(|effect| !goes_without_saying(**effect));
    effects.map(|effect| effect_caption(*effect, lang, narrow)).collect()
}

/// The move, and whatever its `caption` leaves out, for someone who cannot see the board.
pub fn description(choice: &Choice, lang: Lang, caption: &[String]) -> String {
    let mut said = match choice.from {
        0 => say!(lang, MOVE_IN, to = choice.to),
        from => say!(lang, MOVE_ON, from = from, to = choice.to),
    };
    let effects = choice.effects.iter().map(|effect| effect_caption(*effect, lang, false));
    effects.filter(|effect| !caption.contains(effect)).for_each(|effect| append(&mut said, &effect));
    said
}

fn effect_caption(effect: Effect, lang: Lang, narrow: bool) -> String {
    let message = match effect {
        Effect::Pays(beads) if narrow => return say!(lang, WILL_PAY_SHORT, count = beads),
        Effect::Pays(beads) => return say!(lang, WILL_PAY, count = beads),
        Effect::GoesOut if narrow => text::OUT,
        Effect::Earns if narrow => text::WILL_EARN_SHORT,
        Effect::Wins => text::WILL_WIN,
        Effect::WinsRound => text::WILL_WIN_ROUND,
        Effect::GoesOut => text::WILL_LOSE,
        Effect::Home => text::WILL_GO_HOME,
        Effect::Captures => text::WILL_CAPTURE,
        Effect::Earns => text::WILL_EARN,
        Effect::PutsOut => text::WILL_PUT_OUT,
        Effect::Again => text::WILL_THROW_AGAIN,
    };
    message.get(lang).into()
}

/// What the marked squares do under a rule set, each in a word or two.
pub fn key(rules: &Rules, lang: Lang) -> Vec<(Effect, String)> {
    let entries = [
        (rules.capture() == Capture::Centre, Effect::Captures, text::KEY_CAPTURE.get(lang).into()),
        (!rules.again_steps().is_empty(), Effect::Again, text::KEY_AGAIN.get(lang).into()),
        (rules.matters(Rule::Toll), Effect::Pays(rules.toll()), say!(lang, WILL_PAY, count = rules.toll())),
        (true, Effect::Home, text::KEY_HOME.get(lang).into()),
    ];
    entries
        .into_iter()
        .filter(|(applies, ..)| *applies)
        .map(|(_, effect, meaning)| (effect, meaning))
        .collect()
}

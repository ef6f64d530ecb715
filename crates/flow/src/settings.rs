//! The choices in force: the link's where it makes one, and otherwise the reader's own.

use patolli_game::{Kind, Players};
use patolli_link::{Link, Pace, Policy};
use patolli_present::{
    text::{Lang, Languages},
    words::NamedRules,
};
use patolli_rules::{MAX_SEATS, Variant};
use patolli_store::Settings;

use crate::{EarlyTap, GameLength, Switch};

/// The choices in force.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct EffectiveSettings {
    pub(crate) link: Link,
    /// The exhibit's link. It is already part of `link`.
    pub(crate) defaults: Link,
    /// The switches that last for one visitor, and are on.
    pub(crate) access: Vec<Switch>,
    /// The reader has stopped the voice that a locked link turns on.
    pub(crate) is_hushed: bool,
    pub(crate) stored: Settings,
    pub(crate) is_kiosk: bool,
    pub(crate) languages: Languages,
    pub(crate) browser_lang: Lang,
}

impl EffectiveSettings {
    /// What the address sets.
    pub fn link(&self) -> &Link {
        &self.link
    }

    /// The class that the link names, or nothing.
    pub fn class(&self) -> &str {
        self.link.class.as_deref().unwrap_or_default()
    }

    /// The name that this class last handed in under on this device.
    pub fn team(&self) -> &str {
        self.stored.class_names(self.class()).map_or("", |names| &names.team)
    }

    /// The rules that a link has brought, unless they are the exhibit's own.
    pub fn brought_rules(&self) -> Option<NamedRules> {
        self.link.without(&self.defaults).rules
    }

    /// What may be changed.
    pub fn policy(&self) -> Policy {
        Policy::new(&self.link, self.is_kiosk)
    }

    /// The rules of the full game. A kiosk whose link names none plays Quick.
    pub fn rules(&self) -> NamedRules {
        self.link.rules_over(if self.is_kiosk {
            NamedRules::preset(Variant::Quick, 2)
        } else {
            self.stored.rules()
        })
    }

    /// Whether there is a short game to choose beside the full one. A link that settles the rules leaves none.
    fn has_two_ways(&self) -> bool {
        self.link.rules.is_none() && !self.policy().is_locked
    }

    /// What the main button plays: the short game, until the reader or a link chooses rules.
    pub fn main_game(&self) -> GameLength {
        if self.has_two_ways() && !self.stored.has_chosen_rules() {
            GameLength::Short
        } else {
            GameLength::Full
        }
    }

    /// The game that is offered beside the main one, if there is another.
    pub fn other_game(&self) -> Option<GameLength> {
        let other = match self.main_game() {
            GameLength::Short => GameLength::Full,
            GameLength::Full => GameLength::Short,
        };
        (self.rules_for(GameLength::Short).rules != self.rules().rules).then_some(other)
    }

    /// The game that a tap before the start asked for. The page could not yet know of an exhibit's rules or an
    /// earlier release's, so a button may have named a game that is not on offer.
    pub(crate) fn game_for(&self, tap: EarlyTap) -> Option<GameLength> {
        let EarlyTap::Preset(preset) = tap else { return Some(GameLength::Full) };
        let named = preset.rules().with_players(self.rules().rules.players());
        [self.main_game()]
            .into_iter()
            .chain(self.other_game())
            .find(|length| self.rules_for(*length).rules == named)
    }

    /// The rules that one of the ways in leads to.
    pub fn rules_for(&self, length: GameLength) -> NamedRules {
        match length {
            GameLength::Short if self.has_two_ways() => {
                NamedRules::preset(Variant::Clash, self.rules().rules.players())
            }
            _ => self.rules(),
        }
    }

    /// Whether the link's rules are the reader's own already.
    pub fn link_rules_are_own(&self) -> bool {
        self.link.rules.is_some_and(|named| named.rules == self.stored.rules().rules)
    }

    /// The last rule set that another replaced whole, if it may be had back.
    pub fn earlier_rules(&self) -> Option<NamedRules> {
        let earlier = Link::read(&self.stored.earlier_rules, self.languages).0.rules?;
        let players = self.rules().rules.players();
        let earlier = earlier.changed_to(earlier.rules.with_players(players));
        (!self.policy().is_locked && earlier.rules != self.rules().rules).then_some(earlier)
    }

    /// Who plays the next game.
    pub fn players(&self) -> Players {
        let mut players = self.stored.players();
        if self.policy().is_locked {
            players.set_kind(0, Kind::Human);
        }
        if self.link.class.is_some() {
            let names = self.stored.class_names(self.class());
            (0..MAX_SEATS)
                .for_each(|seat| players.set_name(seat, names.map_or("", |names| &names.seats[seat])));
        }
        if self.policy().is_embedded {
            (0..MAX_SEATS).for_each(|seat| players.set_name(seat, ""));
        }
        if self.link.seats.is_empty() { players } else { players.with_kinds(&self.link.seats) }
    }

    /// The link's language, else the saved one, else the browser's.
    pub fn lang(&self) -> Lang {
        self.link.lang.or(self.languages.find(&self.stored.lang)).unwrap_or(self.browser_lang)
    }

    /// The speed of play.
    pub fn pace(&self) -> Pace {
        self.link.pace.unwrap_or(self.stored.pace)
    }

    /// Whether a setting is on.
    pub fn is_on(&self, switch: Switch) -> bool {
        match switch {
            Switch::Sound => self.link.sound.unwrap_or(self.stored.sound),
            Switch::Speak => {
                self.link.speak.unwrap_or(self.stored.speak) && self.may_change(switch) && !self.is_hushed
            }
            Switch::AutoMove => self.stored.auto_move,
            Switch::FaceToFace => self.link.table.unwrap_or(self.stored.face_to_face),
            Switch::RealBeans => {
                self.link.real_throws.unwrap_or(self.stored.real_beans && self.may_change(switch))
            }
            Switch::LowControls | Switch::LargeText | Switch::HighContrast | Switch::MoreTime => {
                self.access.contains(&switch)
            }
        }
    }

    /// Whether a setting is the reader's to change.
    pub fn may_change(&self, switch: Switch) -> bool {
        match switch {
            Switch::Sound => self.policy().may_unmute,
            Switch::Speak => self.policy().may_speak,
            Switch::RealBeans => self.policy().may_throw_real_beans,
            Switch::AutoMove | Switch::FaceToFace => true,
            Switch::LowControls | Switch::LargeText | Switch::HighContrast | Switch::MoreTime => {
                self.is_kiosk
            }
        }
    }
}

//! Changing rules, players and settings. What a link set is changed in the link, and the rest in the store.

use patolli_game::{Colour, Kind, MAX_NAME_CHARS, clip_name};
use patolli_link::{Link, Pace};
use patolli_present::words::NamedRules;
use patolli_rules::{MAX_SEATS, Seat};
use patolli_store::ClassNames;

use super::Flow;
use crate::{Change, Effect, Switch, table::TableDriver};

impl Flow {
    pub(super) fn change(&mut self, change: Change) {
        let (policy, link, current) =
            (self.settings.policy(), self.settings.link.clone(), self.settings.rules());
        let players = current.rules.players();
        self.is_touched = true;
        match change {
            Change::Kind(..) | Change::Name(..) | Change::Team(_) | Change::NextColour(_)
                if policy.is_public() => {}
            Change::Kind(seat, kind) if policy.may_change_seat(seat) => self.set_kind(seat, kind),
            Change::Name(seat, name) if link.class.is_some() => self.change_class_names(&|names| {
                names.seats[seat % MAX_SEATS] = clip_name(&name, MAX_NAME_CHARS);
            }),
            Change::Team(name) => self.change_class_names(&|names| names.team.clone_from(&name)),
            Change::Name(seat, name) => self.change_player(&|players| players.set_name(seat, &name)),
            Change::NextColour(seat) => self.next_colour(seat, players),
            Change::Lang(lang) => {
                // A pair's choice stays in their address, or it would hold for the next class too.
                self.settings.link.lang = link.class.is_some().then_some(lang);
                if link.class.is_none() {
                    self.change_settings(&|settings| settings.lang = lang.code().into());
                }
                self.out.push(Effect::StopSound);
                self.at_table(&TableDriver::retell);
            }
            Change::Pace(pace) => {
                self.change_settings(&|settings| settings.pace = pace);
                self.settings.link.pace = None;
            }
            Change::Switch(switch, on) if self.settings.may_change(switch) => self.switch(switch, on),
            Change::TipsAgain => self.change_settings(&|settings| settings.tips_seen = 0),
            _ if policy.is_locked || policy.is_embedded => {}
            Change::Preset(preset) => self.replace_rules(NamedRules::preset(preset, players)),
            Change::Rule(value) => self.set_rules(current.changed_to(current.rules.set(value))),
            Change::Players(players) => self.set_seat_count(players),
            Change::EarlierRules => {
                if let Some(earlier) = self.settings.earlier_rules() {
                    self.keep_as_earlier(current);
                    self.set_rules(earlier);
                }
            }
            Change::KeepLinkRules => {
                self.keep_as_earlier(self.settings.stored.rules());
                self.change_settings(&|settings| settings.set_rules(current));
                self.settings.link.rules = None;
            }
            Change::DropLinkRules => {
                self.keep_as_earlier(current);
                self.settings.link.rules = None;
                self.set_seat_count(players.max(self.settings.stored.rules().rules.players()));
            }
            Change::Kind(..) | Change::Switch(..) => {}
        }
        if self.settings.link != link {
            // The address is the visit's memory, so a reload keeps what was changed during it.
            self.show_address(Effect::Replace);
            self.remember_link();
        }
    }

    /// A preset is always one tap away, so only a link's rules or changed ones need keeping.
    fn replace_rules(&mut self, rules: NamedRules) {
        let current = self.settings.rules();
        let is_as_linked = self.settings.link.rules.is_some() && self.settings.earlier_rules().is_none();
        if current != rules && (is_as_linked || !current.changes().is_empty()) {
            self.keep_as_earlier(current);
        }
        self.set_rules(rules);
    }

    fn keep_as_earlier(&mut self, rules: NamedRules) {
        let query = Link::to_rules(rules).query();
        self.change_settings(&|settings| settings.earlier_rules.clone_from(&query));
    }

    fn set_rules(&mut self, named: NamedRules) {
        match &mut self.settings.link.rules {
            Some(rules) => *rules = named,
            None => self.change_settings(&|settings| settings.set_rules(named)),
        }
        self.set_seat_count(named.rules.players());
    }

    fn set_seat_count(&mut self, seats: usize) {
        match &mut self.settings.link.rules {
            Some(named) => *named = named.changed_to(named.rules.with_players(seats)),
            None => self.change_settings(&|settings| settings.set_seat_count(seats)),
        }
        if !self.settings.link.seats.is_empty() {
            self.settings.link.seats.resize(seats, Kind::Human);
        }
    }

    pub(super) fn set_kind(&mut self, seat: Seat, kind: Kind) {
        match self.settings.link.seats.get_mut(seat) {
            Some(seated) => *seated = kind,
            None => self.change_player(&|players| players.set_kind(seat, kind)),
        }
    }

    fn change_player(&mut self, change: &dyn Fn(&mut patolli_game::Players)) {
        self.change_settings(&|settings| settings.change_players(change));
    }

    fn change_class_names(&mut self, change: &dyn Fn(&mut ClassNames)) {
        let class = self.class.name.clone();
        self.change_settings(&|settings| change(settings.class_names_mut(&class)));
    }

    fn next_colour(&mut self, seat: Seat, players: usize) {
        let taken = self.settings.players().colours();
        let mut later = Colour::ALL
            .into_iter()
            .cycle()
            .skip_while(|colour| Some(colour) != taken.get(seat))
            .take(taken.len());
        if let Some(free) = later.find(|colour| !taken[..players].contains(colour)) {
            self.change_player(&|players| players.set_colour(seat, free));
        }
    }

    fn switch(&mut self, switch: Switch, on: bool) {
        let is_locked = self.settings.policy().is_locked;
        match switch {
            Switch::Sound => {
                self.change_settings(&|settings| settings.sound = on);
                self.settings.link.sound = None;
            }
            Switch::Speak => {
                self.change_settings(&|settings| settings.speak = on);
                self.settings.link.speak.take_if(|_| !is_locked);
                self.settings.is_hushed = is_locked && !on;
            }
            Switch::FaceToFace => {
                self.change_settings(&|settings| settings.face_to_face = on);
                self.settings.link.table = None;
            }
            Switch::AutoMove => self.change_settings(&|settings| settings.auto_move = on),
            Switch::RealBeans => self.change_settings(&|settings| settings.real_beans = on),
            Switch::LowControls | Switch::LargeText | Switch::HighContrast | Switch::MoreTime => {
                self.settings.access.retain(|other| *other != switch);
                self.settings.access.extend(on.then_some(switch));
            }
        }
        if let Some(session) = self.kiosk.as_ref().filter(|_| switch == Switch::MoreTime) {
            self.settings.link.pace = if on { Some(Pace::Slow) } else { session.link.pace };
        }
        if !on && matches!(switch, Switch::Sound | Switch::Speak) {
            self.out.push(Effect::StopSound);
        } else if switch == Switch::Speak {
            self.at_table(&|table, context| table.read_aloud(context));
        }
    }
}

//! An exhibit's link, which fills in whatever an address leaves unsaid.

use super::Link;

impl Link {
    /// This link, with the choices of `defaults` wherever it makes none.
    #[must_use]
    pub fn over(mut self, defaults: &Link) -> Link {
        if self.seats.is_empty() && !defaults.seats.is_empty() {
            self.seats.clone_from(&defaults.seats);
            if let Some(named) = self.rules {
                self.seats.resize(named.rules.players(), patolli_game::Kind::Human);
            }
        }
        let rules = defaults.rules.map(|named| self.rules_over(named));
        let seed = defaults.seed.clone().filter(|_| self.real_throws != Some(true));
        let real_throws = defaults.real_throws.filter(|_| self.seed.is_none());
        Link {
            rules: self.rules.or(rules),
            seats: self.seats,
            lang: self.lang.or(defaults.lang),
            pace: self.pace.or(defaults.pace),
            seed: self.seed.or(seed),
            class: self.class.or_else(|| defaults.class.clone()),
            sound: self.sound.or(defaults.sound),
            speak: self.speak.or(defaults.speak),
            table: self.table.or(defaults.table),
            embed: self.embed.or(defaults.embed),
            help: self.help.or(defaults.help),
            real_throws: self.real_throws.or(real_throws),
            lock: self.lock.or(defaults.lock),
            kiosk: self.kiosk.or(defaults.kiosk),
            idle: self.idle.or(defaults.idle),
        }
    }

    /// This link, less what `defaults` say already. That is what gets kept, so that changed defaults are taken up.
    #[must_use]
    pub fn without(&self, defaults: &Link) -> Link {
        fn unless<T: Clone + PartialEq>(own: &Option<T>, default: &Option<T>) -> Option<T> {
            own.clone().filter(|_| own != default)
        }
        Link {
            rules: unless(&self.rules, &defaults.rules),
            seats: if self.seats == defaults.seats { Vec::new() } else { self.seats.clone() },
            lang: unless(&self.lang, &defaults.lang),
            pace: unless(&self.pace, &defaults.pace),
            seed: unless(&self.seed, &defaults.seed),
            class: unless(&self.class, &defaults.class),
            sound: unless(&self.sound, &defaults.sound),
            speak: unless(&self.speak, &defaults.speak),
            table: unless(&self.table, &defaults.table),
            embed: unless(&self.embed, &defaults.embed),
            help: unless(&self.help, &defaults.help),
            real_throws: unless(&self.real_throws, &defaults.real_throws),
            lock: unless(&self.lock, &defaults.lock),
            kiosk: unless(&self.kiosk, &defaults.kiosk),
            idle: unless(&self.idle, &defaults.idle),
        }
    }
}

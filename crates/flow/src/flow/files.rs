//! Importing a file, saving a backup, and erasing the device for a new class.

use patolli_game::{Game, Players, Record, Seed};
use patolli_link::Route;
use patolli_present::{
    phrase,
    text::{self, Phrase},
    words::NamedRules,
};
use patolli_store::{Backup, Change, Document, Failure, Import, OriginalsOf, Reply, Request, Save, Settings};
use rand::Rng;

use super::Flow;
use crate::{Dialog, Effect};

impl Flow {
    pub(super) fn import(&mut self, file: Result<Import, Phrase>) {
        if !self.settings.policy().allows(&Route::Games) {
            return;
        }
        self.notices.clear();
        match file {
            Ok(Import::Game(record, players)) => self.import_game(*record, players.unwrap_or_default()),
            Ok(Import::Backup(backup)) => self.restore(backup),
            Err(fault) => self.notify(fault),
        }
    }

    fn import_game(&mut self, record: Record, players: Players) {
        let (preset, inherited) = (NamedRules::new(*record.rules(), None).preset, Some(record.turns().len()));
        let game = Game::resume(record, players, Seed::Drawn(self.chance.next_u64()), inherited);
        let id = self.chance.next_u32();
        let mut save = self.dated(Save::new(id, &game, preset));
        save.imported = true;
        self.ask(Request::Import(save.clone().into()), move |flow, reply| match reply {
            Ok(Reply::Import(id)) => flow.go(Route::Replay(id)),
            _ => {
                flow.save(Change::Game { revision: None, save: save.into() });
                flow.go(Route::Replay(id));
            }
        });
    }

    fn restore(&mut self, backup: Backup) {
        self.notify(text::RESTORING.into());
        self.ask(Request::Restore(backup), |flow, reply| {
            flow.notices.retain(|notice| *notice != text::RESTORING.into());
            let Ok(Reply::Restore(restored)) = reply else {
                let cause = if reply == Err(Failure::Full) { "full" } else { "blocked" };
                return flow.notify(phrase!(NOT_RESTORED, cause = cause));
            };
            if let Some(theirs) = &restored.settings {
                flow.change_settings(&|ours| *ours = ours.clone().merge(theirs.clone()));
            }
            flow.notify(phrase!(
                RESTORED,
                count = restored.games,
                added = restored.added,
                damaged = restored.damaged
            ));
            flow.follow_storage();
        });
    }

    pub(super) fn back_up(&mut self) {
        if !self.settings.policy().allows(&Route::Games) {
            return;
        }
        self.ask(Request::Backup, |flow, reply| {
            if reply.is_err() || flow.saving.failure == Some(Failure::Unavailable) {
                flow.notify(text::BACKUP_PARTIAL.into());
            }
            let backup = if let Ok(Reply::Backup(backup)) = reply { backup } else { Backup::default() };
            let text = backup.into_file(&flow.settings.stored, flow.saving.changes());
            let name = format!("patolli-backup-{}.json", flow.device.clock.today());
            flow.out.push(Effect::Download { name, text });
        });
    }

    /// Counts what would go, and then asks.
    pub(super) fn ask_new_class(&mut self) {
        if !self.settings.policy().may_teach() {
            return;
        }
        self.ask_for_screen(Request::CountErasable, |flow, reply| {
            let mut erasable = if let Some(Reply::CountErasable(stored)) = reply { stored } else { Default::default() };
            let is_new = |change: &&Change| matches!(change, Change::Game { revision: None, save } if save.is_listed());
            erasable.games += flow.saving.changes().filter(is_new).count() as u32;
            flow.dialog = Some(Dialog::NewClass(erasable.lines(&flow.settings.stored)));
        });
    }

    pub(super) fn new_class(&mut self) {
        if self.settings.policy().is_public() {
            return;
        }
        self.dialog = None;
        self.ask(Request::Erase, |flow, reply| {
            flow.go(Route::Home);
            flow.forget_players();
            let Ok(Reply::Erase(epoch)) = reply else {
                flow.change_settings(&Settings::forget_names);
                flow.out.push(Effect::RemoveOriginals(OriginalsOf::Players));
                return flow.notices = vec![text::NOT_ERASED.into()];
            };
            flow.saving.epoch = Some(epoch);
            flow.follow_erase(epoch);
            flow.saving.sync();
            flow.notices = vec![text::CLASS_CLEARED.into()];
        });
    }
}

//! Writing a tab's changes and reading what other tabs have written, in one transaction.

use patolli_game::Kind;
use serde::{Deserialize, Serialize};

use crate::{
    Document, Failure, Figures, FirstTry, Kiosk, Practice, Save, Settings, Skill, Transaction, Unreadable,
    Visit, class_games::ClassGames, first_try::count_try, games, totals::Outgrown,
};

/// Tells a tab why data that it knew is missing: the browser has cleared the database, or someone has erased it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Epoch {
    /// Drawn when the database is first used.
    pub database: u32,
    /// How many times its games have been erased.
    pub erasures: u32,
}

impl Epoch {
    /// Whether the games have been erased since an `earlier` epoch.
    pub fn is_erased_since(self, earlier: Epoch) -> bool {
        self.erasures != if self.database == earlier.database { earlier.erasures } else { 0 }
    }
}

/// What all the tabs of a device share.
#[derive(Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Device {
    pub epoch: Epoch,
    /// The id of the game that Continue opens.
    pub current: Option<u32>,
    /// Whether that game was the last thing on screen, so that a restart returns to it.
    pub is_playing: bool,
}

impl Document for Device {
    const KIND: &str = "device";
}

/// Something that a tab has done, and the database should keep.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Change {
    /// A game has begun or been played on.
    Game {
        /// The [`Save::revision`] that it was played on from; `None` if nothing had been thrown.
        revision: Option<u32>,
        /// How it now stands.
        save: Box<Save>,
    },
    /// Another game is the one to continue, or none is: for a class, or with an empty name for no class.
    Current(String, Option<u32>),
    /// A game from a teacher's link has ended, and waits to be handed in.
    Finished {
        /// The link's class, or nothing.
        class: String,
        /// The game's id.
        id: u32,
        /// Its [`Save::shared_seed`].
        seed: Option<(String, u32)>,
    },
    /// It waits no longer.
    HandedIn {
        /// The link's class, or nothing.
        class: String,
        /// The game's id.
        id: u32,
    },
    /// That game has come on screen, or left it.
    Playing(bool),
    /// A game's accuracy has been worked out.
    Skill(u32, Skill),
    /// The player has been told that they have outgrown a level.
    Outgrown(Kind),
    /// The player's own game has been offered as a challenge.
    Challenged(FirstTry),
    /// A position of Practice has been answered.
    Practice(Practice),
    /// A visit to a kiosk has begun or gone on.
    Visit(Visit),
    /// The device is a kiosk with this link or, if that is empty, an ordinary device.
    KioskLink(String),
    /// Staff have given the take-home address.
    PublicAddress(String),
    /// A kiosk has drawn a code, which holds unless it has one already.
    FirstStaffCode(String),
    /// Staff have chosen a code.
    StaffCode(String),
}

impl Change {
    /// Whether it belongs to a kiosk's staff. The rest belong to players, and are lost to an erase.
    pub fn is_for_staff(&self) -> bool {
        matches!(
            self,
            Change::Visit(_)
                | Change::KioskLink(_)
                | Change::PublicAddress(_)
                | Change::FirstStaffCode(_)
                | Change::StaffCode(_)
        )
    }

    /// The visit that it saves, if it saves one.
    pub fn visit(&self) -> Option<&Visit> {
        if let Change::Visit(visit) = self { Some(visit) } else { None }
    }

    /// The game that it saves, if it saves one.
    pub fn game(&self) -> Option<&Save> {
        if let Change::Game { save, .. } = self { Some(save) } else { None }
    }
}

/// The changes that a page was still saving when it was left. The tab's next page saves them.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Unsaved {
    /// The database that they were meant for, if the page ever reached it.
    pub epoch: Option<Epoch>,
    /// The oldest first.
    pub changes: Vec<Change>,
}

/// What a tab has to write, and what it wants to know.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SyncRequest {
    /// What to write.
    pub unsaved: Unsaved,
    /// The class that the tab's link names, or nothing.
    pub class: String,
    /// Names the database, if it is new.
    pub random: u32,
    /// The id of the game that the tab has open.
    pub watched: Option<u32>,
}

/// What has become of a game that a tab has open.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Watched {
    /// It is still stored.
    #[default]
    Kept,
    /// It has been set aside, so the tab may have the only sound copy.
    Damaged,
    /// Someone has deleted it.
    Deleted,
}

/// What a tab needs of the database at all times.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Snapshot {
    /// Which database this is.
    pub epoch: Epoch,
    /// The class that was asked about.
    pub class: String,
    /// Its latest game that has not been handed in.
    pub to_hand_in: Option<Save>,
    /// The shared seed of its last finished game, and that game's number.
    pub seed_played: Option<(String, u32)>,
    /// Its game to continue.
    pub current: Option<Save>,
    /// Whether it was the last thing on screen.
    pub is_playing: bool,
    /// What has become of the watched game.
    pub watched: Watched,
    /// The staff's settings.
    pub kiosk: Kiosk,
    /// The positions tried. They are left out after a write, which happens at every throw.
    pub practice: Option<Vec<Practice>>,
}

/// All that a page reads before its first screen.
#[derive(Clone, Debug, Default)]
pub struct Stored {
    /// From localStorage.
    pub settings: Settings,
    /// From the database or, after a `failure`, from whatever an earlier release left.
    pub snapshot: Snapshot,
    /// Why the database could not be opened.
    pub failure: Option<Failure>,
    /// What the tab's last page left to be saved.
    pub unsaved: Unsaved,
    /// What has just been set aside.
    pub unreadable: Vec<Unreadable>,
}

impl SyncRequest {
    /// Writes the changes, and reads what is then stored.
    pub async fn run(self, transaction: &Transaction<'_>) -> Result<Snapshot, Failure> {
        let before: Device = transaction.get("").await?.unwrap_or_default();
        let (mut device, Unsaved { epoch, changes }) = (before.clone(), self.unsaved);
        if device.epoch.database == 0 {
            device.epoch.database = self.random.max(1);
        }
        let is_same_database = epoch.is_some_and(|epoch| epoch.database == device.epoch.database);
        let is_erased = epoch.is_some_and(|epoch| device.epoch.is_erased_since(epoch));
        let practice = if changes.is_empty() { Some(transaction.all("").await?) } else { None };
        let stored_kiosk: Kiosk = transaction.get("").await?.unwrap_or_default();
        let (mut kiosk, mut written, mut visits) = (stored_kiosk.clone(), None, Vec::new());
        for change in changes.into_iter().filter(|change| !is_erased || change.is_for_staff()) {
            match change {
                Change::Game { revision, save } => {
                    written = write_game(transaction, revision, *save, is_same_database).await?;
                }
                Change::Current(class, id) => set_current(transaction, &mut device, &class, id).await?,
                Change::Finished { class, id, seed } => {
                    let note = |games: &mut ClassGames| {
                        games.to_hand_in.push(id);
                        games.seed_played = seed;
                    };
                    ClassGames::change(transaction, &class, note).await?;
                }
                Change::HandedIn { class, id } => {
                    ClassGames::change(transaction, &class, |games| {
                        games.to_hand_in.retain(|waiting| *waiting != id)
                    })
                    .await?;
                }
                Change::Playing(is_playing) => device.is_playing = is_playing,
                Change::Skill(id, skill) => set_skill(transaction, id, skill).await?,
                Change::Outgrown(level) => transaction.put(&Outgrown { level }).await?,
                Change::Challenged(first) => first.add(transaction).await?,
                Change::Practice(position) => _ = transaction.merge(position).await?,
                Change::Visit(visit) => visits.push(visit),
                Change::KioskLink(_)
                | Change::PublicAddress(_)
                | Change::FirstStaffCode(_)
                | Change::StaffCode(_) => kiosk.apply(&change),
            }
        }
        Figures::save(transaction, device.epoch.database, &visits).await?;
        if device != before {
            transaction.put(&device).await?;
        }
        if kiosk != stored_kiosk {
            transaction.put(&kiosk).await?;
        }
        let class = ClassGames::read(transaction, &self.class).await?;
        // The game that was just written need not be loaded and played through.
        let current = match (if self.class.is_empty() { device.current } else { class.current }, written) {
            (Some(id), Some(save)) if save.id == id && !save.is_finished() => Some(save),
            (Some(id), _) => games::load(transaction, id).await?,
            (None, _) => None,
        };
        let watched = match self.watched.filter(|id| current.as_ref().is_none_or(|save| save.id != *id)) {
            Some(id) => fate_of(transaction, id).await?,
            None => Watched::Kept,
        };
        Ok(Snapshot {
            epoch: device.epoch,
            class: self.class,
            to_hand_in: class.waiting(transaction).await?,
            seed_played: class.seed_played,
            current,
            is_playing: device.is_playing,
            watched,
            kiosk,
            practice,
        })
    }
}

/// Gives the game as it is now stored, unless another tab has deleted it.
async fn write_game(
    transaction: &Transaction<'_>,
    revision: Option<u32>,
    save: Save,
    is_same_database: bool,
) -> Result<Option<Save>, Failure> {
    let save = count_try(transaction, save).await?;
    let stored = transaction.get::<Save>(&save.key()).await?;
    if revision.is_some() && stored.as_ref().map(Save::revision) == revision {
        // Only a tab that is up to date may take turns back.
        transaction.put(&save).await?;
        if !save.standing.won {
            return Ok(Some(save));
        }
    } else if revision.is_some()
        && is_same_database
        && fate_of(transaction, save.id).await? == Watched::Deleted
    {
        return Ok(None);
    }
    Ok(Some(games::add(transaction, save).await?.0))
}

async fn fate_of(transaction: &Transaction<'_>, id: u32) -> Result<Watched, Failure> {
    Ok(if transaction.get::<Save>(&id.to_string()).await?.is_some() {
        Watched::Kept
    } else if transaction.count_all::<Unreadable>(&format!("{}/{id}", Save::KIND)).await? > 0 {
        Watched::Damaged
    } else {
        Watched::Deleted
    })
}

/// A game that is left before its first throw is not kept.
async fn set_current(
    transaction: &Transaction<'_>,
    device: &mut Device,
    class: &str,
    id: Option<u32>,
) -> Result<(), Failure> {
    let left = match class {
        "" => std::mem::replace(&mut device.current, id),
        _ => {
            ClassGames::change(transaction, class, |games| std::mem::replace(&mut games.current, id)).await?
        }
    };
    let Some(left) = left.filter(|left| Some(*left) != id) else {
        return Ok(());
    };
    match transaction.get::<Save>(&left.to_string()).await? {
        Some(save) if !save.is_listed() => transaction.delete::<Save>(&save.key()).await,
        _ => Ok(()),
    }
}

async fn set_skill(transaction: &Transaction<'_>, id: u32, skill: Skill) -> Result<(), Failure> {
    let Some(mut save) = transaction.get::<Save>(&id.to_string()).await? else { return Ok(()) };
    save.skill = Some(skill);
    transaction.put(&save).await
}

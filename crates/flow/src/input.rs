//! Everything that can happen to the flow.

use patolli_game::{Command, Kind};
use patolli_link::{Address, Challenge, Pace, Policy, Route};
use patolli_present::{
    layout::Point,
    practice::Quiz,
    text::{Lang, Phrase},
};
use patolli_rules::{RuleValue, Seat, Step, Variant};
use patolli_store::{Answer, Failure, Import, Settings};

use crate::{ChallengeAct, Ticket};

/// Something that has happened: a tap, a timer, or news from the browser.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Input {
    /// A button that leads to a screen.
    Go(Route),
    /// Back, Forward, or a new fragment.
    Arrived(Address),
    /// Text that may hold a link, for an installed app, which has no address bar.
    Paste(String),
    /// One of the ways in. It asks first if another game is in progress.
    Play(GameLength),
    /// A new game, whatever is in progress.
    Start(GameLength),
    /// With real beans: a new game that this seat starts.
    StartWith(GameLength, Seat),
    /// After a result: starts [`Flow::next_game`](crate::Flow::next_game).
    PlayAgain,
    /// Puts a kept game on the table, by its id.
    PlayOn(u32),
    /// Plays on from the shared replay on show. Unless it is kept already, it asks against whom.
    PlayOnShared(Option<Kind>),
    /// Begins another game from the position on show in a replay. With no opponent, it asks against whom.
    PlayFromHere(Option<Kind>),
    /// In a review: offers a turn's moves again, as a question.
    Retry(usize, Quiz),
    /// Something done about a challenge or today's game.
    Challenge(ChallengeAct),
    /// In Practice: goes on from an answered position.
    NextPosition,
    /// On Your games: erases a game, by its id.
    Delete(u32),
    /// On Your games: shows the next page too.
    MoreGames,
    /// Asks for all that the device holds, as a file.
    BackUp,
    /// In a review: tries again for the weights.
    ReviewAgain,
    /// An [`Effect::Study`](crate::Effect::Study) has come to an end.
    Studied(Ticket),
    /// Stops the game on the table where it stands.
    EndGame,
    /// What a chosen file holds, or why it cannot be read.
    Import(Box<Result<Import, Phrase>>),
    /// Asks whether to erase this device's games and names.
    AskNewClass,
    /// Erases them.
    NewClass,
    /// Something done at the table.
    Act(Act),
    /// A choice of rules, players or settings.
    Change(Change),
    /// Opens a dialog, which pauses play.
    Open(Dialog),
    /// Closes it.
    Close,
    /// Shows a notice.
    Notify(Phrase),
    /// Takes back a notice that is no longer true.
    Withdraw(Phrase),
    /// The reader closes the notices.
    DismissNotices,
    /// An [`Effect::Wait`](crate::Effect::Wait) is over.
    Timer(Ticket),
    /// An [`Effect::Think`](crate::Effect::Think) has chosen the move from a step.
    Thought(Ticket, Step),
    /// An [`Effect::Think`](crate::Effect::Think) has to do without the weights.
    WeightsMissing(Ticket),
    /// A finger, a key or a wheel: someone is there.
    Touched,
    /// A tap that could be the first of a double.
    Tapped,
    /// An [`Effect::Database`](crate::Effect::Database) has completed or failed.
    Answered(Box<Result<Answer, Failure>>),
    /// Whether localStorage took an [`Effect::SaveSettings`](crate::Effect::SaveSettings).
    SettingsSaved(bool),
    /// Another tab has saved these settings.
    SettingsChanged(Box<Settings>),
    /// The database may have been changed from outside.
    StorageChanged,
    /// A newer build has arrived whole.
    UpdateReady,
    /// A kiosk's visitor leaves the attract screen.
    BeginVisit,
    /// A kiosk's visitor picks who takes the other seats.
    PlayAgainst(Kind),
    /// A kiosk's visitor answers the countdown.
    StillHere,
    /// A kiosk's visitor wants nothing of the last one's. It asks first if a game is in progress.
    StartAfresh,
    /// Something done by a kiosk's staff.
    Staff(StaffInput),
}

/// Something done by a kiosk's staff. All but the first two need the code to have been typed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum StaffInput {
    /// A new kiosk's code has been written down.
    NoteCode,
    /// What the staff page's field holds.
    TypeCode(String),
    /// Chooses a code.
    SetCode(String),
    /// Gives the take-home address, with no query; or nothing.
    SetPublicAddress(String),
    /// Erases the figures.
    EraseFigures,
    /// Makes the device an ordinary one again. The code goes, and the figures stay.
    LeaveKiosk,
}

/// A way into a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameLength {
    /// Clash, unless the link settles the rules.
    Short,
    /// The rules in force.
    Full,
}

/// A Play button that was tapped before the app was there to hear it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EarlyTap {
    /// The one for the rules in force, which does not name them.
    Play,
    /// One that names a preset.
    Preset(Variant),
}

/// Something done at the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Act {
    /// It counts only while a person is being asked, but for Undo.
    Command(Command),
    /// A tap on the board.
    Tap(Point),
    /// The stone from a step has been dragged to a point, and let go.
    Drop(Step, Point),
    /// Cuts short an animation or a pause.
    Skip,
    /// What was waiting to be read has been.
    GoOn,
    /// Asks for the best move.
    Hint,
    /// Lets the computers finish at once.
    Hurry,
    /// In a replay: stops, after so many turns. In the lesson: goes to the exercise with this index.
    Seek(usize),
    /// In a replay: acts out one turn.
    Step,
    /// In a replay: acts out every turn.
    Run,
    /// Gives up on a question, and shows the answer.
    Reveal,
}

/// A choice of rules, players or settings.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Change {
    /// A whole preset, for the same number of players.
    Preset(Variant),
    /// One rule.
    Rule(RuleValue),
    /// The number of players.
    Players(usize),
    /// Makes the link's rules the reader's own.
    KeepLinkRules,
    /// Leaves the link's rules for the reader's own.
    DropLinkRules,
    /// Goes back to [`EffectiveSettings::earlier_rules`](crate::EffectiveSettings::earlier_rules).
    EarlierRules,
    /// Who has a seat.
    Kind(Seat, Kind),
    /// A seat's name.
    Name(Seat, String),
    /// The name to hand in under.
    Team(String),
    /// The next colour that no other player has.
    NextColour(Seat),
    /// The language.
    Lang(Lang),
    /// The speed of play.
    Pace(Pace),
    /// Turns a setting on or off.
    Switch(Switch, bool),
    /// Lets each rule explain itself once more.
    TipsAgain,
}

/// A setting that is on or off.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Switch {
    /// Sound.
    Sound,
    /// Reading aloud.
    Speak,
    /// Forced moves play themselves.
    AutoMove,
    /// Two people sit on opposite sides of the screen.
    FaceToFace,
    /// People throw their own beans.
    RealBeans,
    /// At a kiosk: every control lies in the bottom third of the screen.
    LowControls,
    /// At a kiosk: larger text.
    LargeText,
    /// At a kiosk: high contrast.
    HighContrast,
    /// At a kiosk: slower play, and much longer before it starts afresh.
    MoreTime,
}

/// What can lie over a screen.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Dialog {
    /// Whether to leave a game in progress.
    NewGame(GameLength),
    /// With real beans: who threw highest.
    WhoStarts(GameLength),
    /// Against whom to play on from a shared replay.
    Opponent,
    /// Against whom to play from the position on show.
    PlayFromHere,
    /// Whether to erase a game, by its id.
    Delete(u32),
    /// A link to the rules in force.
    ShareRules,
    /// A link to a game: its query.
    ShareGame(String),
    /// A link that challenges a friend.
    Challenge(Box<Challenge>),
    /// Whether to leave the page with a game that could not be saved.
    LeaveUnsaved,
    /// Whether to erase games and names, with a line for each thing that would go.
    NewClass(Vec<Phrase>),
    /// The table's menu.
    Menu,
    /// The turns so far.
    Log,
    /// The position in words.
    Position,
    /// The instructions for the game on the table.
    HowToPlay,
    /// Who leads, and whether to stop.
    EndNow,
    /// A link that takes [`Flow::to_hand_in`](crate::Flow::to_hand_in) to a teacher.
    HandIn,
    /// After a result at a kiosk: one card about the real game.
    RealGame,
    /// At a kiosk: whether to end the game in progress, and start afresh.
    StartAfresh,
    /// A kiosk's staff page.
    Staff,
}

impl Dialog {
    /// Whether a visit may open it.
    pub fn is_allowed(&self, policy: Policy) -> bool {
        match self {
            Dialog::NewGame(_) | Dialog::WhoStarts(_) | Dialog::Opponent | Dialog::PlayFromHere => true,
            Dialog::Menu | Dialog::Log | Dialog::Position | Dialog::HowToPlay | Dialog::EndNow => true,
            Dialog::ShareGame(_) => !policy.is_kiosk,
            Dialog::Delete(_) | Dialog::ShareRules | Dialog::HandIn => !policy.is_public(),
            Dialog::Challenge(_) => policy.may_challenge(),
            Dialog::LeaveUnsaved | Dialog::NewClass(_) => policy.may_teach(),
            Dialog::RealGame | Dialog::StartAfresh | Dialog::Staff => policy.is_kiosk,
        }
    }
}

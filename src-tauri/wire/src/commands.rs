//! The list of commands. The types here, the core's handlers and each shell's commands all come
//! from it.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::Refusal;

/// Hands every command to the macro `$with`.
///
/// - `acts` change the game on the table. Each also takes a `revision`, and answers with a
///   [`Reply`](crate::any::Reply) once the save is safe. The first group is release 1's.
/// - `session` needs only the saves and the table.
/// - `transfer` waits for a person or another app: a file picker or the clipboard.
/// - `device` asks the shell about the device, and `signals` tell it to do something there. Signals
///   are begun in the order in which they were sent.
///
/// Any of them can fail with a [`Fault`](crate::Fault).
#[macro_export]
macro_rules! with_commands {
    ($with:ident) => {
        $with! {
            acts {
                /// Turns a tile face up.
                flip_tile FlipTile { cell: $crate::night::Cell };
                /// Puts a treasure into the backpack. A companion takes this too.
                take_treasure TakeTreasure { colour: $crate::night::Colour };
                /// Pays the Owl for a look at two tiles.
                ask_owl AskOwl { cells: [$crate::night::Cell; 2] };
                /// Pays the Dragon. A companion takes this for the storm.
                ask_dragon AskDragon { wish: $crate::night::Wish };
                /// Pays the Toad to turn a third tile.
                ask_toad AskToad { cell: $crate::night::Cell };
                /// A companion takes this too.
                end_turn EndTurn;
                /// Turns the board when the storm breaks.
                rotate_board RotateBoard { spin: $crate::night::Spin };
                /// Ends a race whose winning round is over. A companion takes this too.
                stop_race StopRace;

                /// A companion takes this too.
                roll_die RollDie;
                /// Without a space, the keeper stays.
                move_keeper MoveKeeper { space: Option<$crate::panic::Space> };
                /// Leaves the car on a blue space.
                park_car ParkCar { space: $crate::panic::Space };

                /// Tells a companion that the storm has risen.
                note_gust NoteGust { gust: $crate::night::Gust };
                /// Tells a companion that a friend was asked.
                note_friend NoteFriend { friend: $crate::night::Friend };
                /// Tells a companion that the player has reached GOAL.
                note_arrival NoteArrival;
                /// Tells a companion that the board has been turned.
                note_rotation NoteRotation;
                /// Tells a companion that a car was taken, or parked.
                note_car NoteCar;
                /// Tells a companion that an animal is home.
                note_trophy NoteTrophy;
                /// Tells a companion that a keeper has finished.
                note_finish NoteFinish { seat: $crate::Seat };

                /// The computer player whose turn it is makes one action.
                play_bot PlayBot;
                /// Takes back the last choice, if it has shown nothing.
                undo Undo;
                /// The missions, or the companion's set-up, have been read.
                end_briefing EndBriefing;
                /// The guided game goes on as a free one.
                skip_lesson SkipLesson;
                /// Switches between passing the device round and the table.
                change_seating ChangeSeating { seating: $crate::Seating };
            }
            acts {
                /// Takes the free peek that a friend has offered.
                take_peek TakePeek;

                /// While a companion's set-up is being read: who begins.
                choose_first ChooseFirst { seat: $crate::Seat };
                /// The same, for a player's mission. Whoever had it gets theirs.
                choose_mission ChooseMission { seat: $crate::Seat, mission: $crate::Mission };
                /// Tells a companion what has happened, in any order within the turn.
                note_entry NoteEntry { entry: $crate::night::companion::Entry };
                /// `note_trophy`, even after the keeper's finish has been noted.
                note_homecoming NoteHomecoming;
                /// Which of `ANIMALS` this turn's trophy was for.
                name_animal NameAnimal { animal: u8 };
                /// Puts one of a companion's counts right, or changes its box.
                correct_night CorrectNight { correction: $crate::night::companion::Correction };
                /// Puts one of a companion's counts right.
                correct_panic CorrectPanic { correction: $crate::panic::companion::Correction };
            }
            session {
                /// All that the first screen needs.
                welcome GetWelcome {} -> $crate::Welcome;
                /// Replaces the settings.
                change_settings ChangeSettings { settings: $crate::Settings } -> Vec<$crate::Notice>;
                /// The one setting that `Settings` has no field for. `family` tells how it stands.
                switch_music SwitchMusic { on: bool } -> Vec<$crate::Notice>;
                /// The campaign, and everybody's stars and stickers.
                album GetAlbum {} -> $crate::Album;

                /// Everybody's profile, last time's choices and the game to continue.
                family GetFamily {} -> $crate::family::Family;
                /// Changes a profile or, without an id, adds one.
                save_profile SaveProfile { id: Option<$crate::family::ProfileId>, traits: $crate::family::Traits } -> Vec<$crate::Notice>;
                /// Its stars and stickers go with it. Its games stay.
                remove_profile RemoveProfile { id: $crate::family::ProfileId } -> Vec<$crate::Notice>;
                /// This person has met a tip.
                note_tip NoteTip { id: $crate::family::ProfileId, tip: $crate::Tip } -> Vec<$crate::Notice>;
                /// Everybody meets each tip again.
                forget_tips ForgetTips {} -> Vec<$crate::Notice>;
                /// Puts these residents of a person's own zoo on these spots. Any other keeps its
                /// place, unless that is one of them.
                place_residents PlaceResidents { id: $crate::family::ProfileId, places: $crate::own_zoo::Places } -> Vec<$crate::Notice>;
                /// For each seat, the stickers that the game on the table was the first to earn, and
                /// that have no place in their owner's zoo yet.
                new_stickers GetNewStickers {} -> Vec<std::collections::BTreeSet<String>>;

                /// Every game's levels, and how these people stand with them.
                journey GetJourney { people: Vec<$crate::family::ProfileId> } -> $crate::Journey;
                /// Who visits this person on that day. Without an id, somebody who has not played.
                visitor GetVisitor { id: Option<$crate::family::ProfileId>, date: $crate::Date } -> $crate::Visitor;

                /// Deals a game, and puts it on the table. Its players' profiles take their names
                /// and pictures from it. Round a table, the seats are put in clockwise order.
                start_game StartGame { plan: $crate::GamePlan } -> $crate::any::Opened;
                /// Keeps a set-up's choices for next time, and deals nothing.
                keep_plan KeepPlan { plan: $crate::GamePlan } -> Vec<$crate::Notice>;
                /// `start_game`, for those who have the players' faces. It keeps the order of the seats.
                new_game NewGame { plan: $crate::Plan } -> $crate::Opened;
                /// Puts a saved game, finished or not, on the table.
                open_game OpenGame { id: $crate::GameId } -> $crate::any::Opened;
                /// `open_game`. To this and `play_again`, a later kind of game is a newer file.
                continue_game ContinueGame { id: $crate::GameId } -> $crate::Opened;
                /// The finished game's players and choices, freshly shuffled.
                play_again PlayAgain { revision: $crate::Revision } -> $crate::Opened;
                /// The same, with turns going clockwise by where people now sit, and the next seat
                /// beginning. Without `aid`, a quest has the help that it had.
                next_game NextGame { revision: $crate::Revision, aid: Option<$crate::Aid> } -> $crate::any::Opened;
                /// `next_game`, on the level that this one has opened, with the help that suits them.
                next_level StartNextLevel { revision: $crate::Revision } -> $crate::any::Opened;
                /// The game on the table: there is one when only the webview was reloaded.
                on_table GetOnTable {} -> Option<$crate::any::Opened>;
                /// Takes the game off the table. It stays on the shelf.
                leave_game LeaveGame {} -> ();

                /// The Owl's secret, for as long as the turn lasts.
                peek_owl PeekOwl { revision: $crate::Revision } -> [$crate::night::Sight; 2];
                /// What the replies leave out of the game on the table.
                table_details GetTableDetails {} -> $crate::TableDetails;
                /// Moves a player to another side. The board, the order of turns and the revision stay.
                change_side ChangeSide { revision: $crate::Revision, seat: $crate::Seat, side: $crate::Side } -> $crate::TableDetails;
                /// The turns since this player's last, for as long as the view offers them.
                missed_turns GetMissedTurns { revision: $crate::Revision } -> $crate::any::Reel;
                /// They are then no longer on offer. It keeps the revision.
                note_watched NoteWatched { revision: $crate::Revision } -> ();
                /// Both of those, for a released game.
                watch_missed WatchMissed { revision: $crate::Revision } -> $crate::Reel;
                /// All that everyone has seen, while a reminder is on offer. It answers once.
                reminder GetReminder { revision: $crate::Revision } -> $crate::any::Reel;
                /// `reminder`, for a released game.
                remind_us RemindUs { revision: $crate::Revision } -> $crate::Reel;
                /// Action `step` (from 1; 0 is the deal) of the finished game on the table.
                replay_action ReplayAction { step: u32 } -> $crate::any::Still;
                /// `replay_action`, for a released game.
                replay_step ReplayStep { step: u32 } -> $crate::Still;

                /// With `deleted`, lists the games that can be brought back instead.
                saved_games GetSavedGames { skip: u32, take: u32, deleted: bool } -> $crate::SavedGames;
                /// `saved_games`, with only their cards.
                shelf GetShelf { skip: u32, take: u32, deleted: bool } -> $crate::Shelf;
                /// An empty name takes the name away.
                rename_game RenameGame { id: $crate::GameId, name: String } -> ();
                /// The game stays, and can be brought back.
                delete_game DeleteGame { id: $crate::GameId } -> ();
                /// Brings a deleted game back.
                restore_game RestoreGame { id: $crate::GameId } -> ();
                /// Erases the deleted games for good, and says how many there were.
                empty_bin EmptyBin {} -> u32;
                /// How far the export or import under way has come.
                headway GetHeadway {} -> Option<$crate::Headway>;
            }
            transfer {
                /// Asks where to put a backup. False if nowhere was picked. Unless `anyway`, it
                /// fails if something that is stored would be left out.
                back_up BackUp { anyway: bool } -> bool;
                /// Asks where to put one game or, without an id, a backup. False if nowhere was picked.
                export_file ExportFile { id: Option<$crate::GameId> } -> bool;
                /// Puts a game on the clipboard.
                copy_game CopyGame { id: $crate::GameId } -> ();

                /// Asks for a file, and takes in its games or its backup. `None` if none was picked.
                open_file OpenFile {} -> Option<$crate::Intake>;
                /// The same, from the clipboard.
                open_clipboard OpenClipboard {} -> $crate::Intake;
                /// The same, from a field, since the clipboard gave nothing usable.
                open_text OpenText { text: String } -> $crate::Intake;
                /// `open_file`, which only counts the games.
                import_file ImportFile {} -> Option<$crate::Imported>;
                /// `open_clipboard`, which only counts the games.
                paste_game PasteGame {} -> $crate::Imported;
                /// `open_text`, which only counts the games.
                import_text ImportText { text: String } -> $crate::Imported;
            }
            device {
                /// Whether the system has an offline voice for this language.
                has_voice HasVoice { language: String } -> bool;
            }
            signals {
                /// Without `interrupt`, it waits for what is being said.
                speak Speak { text: String, language: String, interrupt: bool } -> ();
                /// Stops speaking.
                hush Hush {} -> ();
                /// Makes a phone buzz.
                vibrate Vibrate { buzz: $crate::calls::Buzz } -> ();
                /// Keeps a phone's screen on while the app is in front.
                keep_awake KeepAwake { on: bool } -> ();
            }
        }
    };
}

macro_rules! define_acts {
    ($($(#[$doc:meta])* $name:ident $act:ident $({ $($key:ident: $value:ty),* })?;)+) => {
        /// A command that changes the game on the table. It is sent under its own name, with these
        /// fields and a `revision`.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
        #[serde(tag = "command", rename_all = "snake_case")]
        pub enum Act {
            $($(#[$doc])* $act $({ $($key: $value),* })?),+
        }

        impl Act {
            /// The name of each act's command.
            pub const NAMES: &[&str] = &[$(stringify!($name)),+];

            /// The name of this act's command.
            pub fn name(self) -> &'static str {
                match self {
                    $(Self::$act { .. } => stringify!($name)),+
                }
            }
        }
    };
}

macro_rules! define_released_acts {
    ($($(#[$doc:meta])* $name:ident $act:ident $({ $($key:ident: $value:ty),* })?;)+) => {
        define_acts!($($(#[$doc])* $name $act $({ $($key: $value),* })?;)+);

        impl super::Act {
            /// `None` for an act that release 1 lacks.
            pub fn released(self) -> Option<Act> {
                match self {
                    $(Self::$act $({ $($key),* })? => Some(Act::$act $({ $($key),* })?),)+
                    _ => None,
                }
            }
        }

        impl From<Act> for super::Act {
            fn from(act: Act) -> Self {
                match act {
                    $(Act::$act $({ $($key),* })? => Self::$act $({ $($key),* })?),+
                }
            }
        }
    };
}

macro_rules! define_types {
    (
        acts { $($released:tt)+ }
        acts { $($later:tt)+ }
        $($group:ident { $(
            $(#[$doc:meta])* $name:ident $call:ident { $($field:ident: $kind:ty),* } -> $answer:ty;
        )+ })+
    ) => {
        define_acts!($($released)+ $($later)+);

        pub(crate) mod released {
            define_released_acts!($($released)+);
        }

        /// Every command that is not an [`Act`]: a type for its arguments, tied to its answer.
        pub mod calls {
            use serde::{Deserialize, Serialize};

            pub use super::{Buzz, Call, GetEssentials};

            $($(
                $(#[$doc])*
                #[derive(Clone, Debug, Serialize, Deserialize)]
                pub struct $call { $(pub $field: $kind),* }

                impl Call for $call {
                    const NAME: &'static str = stringify!($name);
                    type Answer = $answer;
                }
            )+)+

            /// The name of each call's command.
            pub const NAMES: &[&str] = &[$($(stringify!($name)),+),+];
        }
    };
}

with_commands!(define_types);

/// A command's arguments.
pub trait Call: Serialize {
    /// The command's name.
    const NAME: &'static str;
    /// What it answers, unless it fails.
    type Answer: DeserializeOwned;
}

/// `welcome`, of which only the part that suits every game is read.
#[derive(Clone, Debug, Serialize)]
pub struct GetEssentials {}

impl Call for GetEssentials {
    const NAME: &'static str = calls::GetWelcome::NAME;
    type Answer = crate::Essentials;
}

/// Names one view. A command that answers any other view than the latest is dropped.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Revision(pub u32);

/// Something that a companion can be told.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Offer {
    pub act: released::Act,
    /// Why it cannot be entered now.
    pub refusal: Option<Refusal>,
}

crate::worded!(
    /// How a phone buzzes.
    Buzz { Light = "light", Firm = "firm", Success = "success" }
);

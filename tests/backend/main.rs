//! The backend, tested through its real commands and real files.

mod backup;
mod commands;
mod companion;
mod continuing;
mod damage;
mod device;
mod disk_faults;
mod fair_race;
mod fixtures;
mod golden;
mod journey;
mod kills;
mod later_games;
mod merging;
mod music;
#[path = "../support/offers.rs"]
mod offers;
mod own_zoo;
mod people;
#[path = "../support/play.rs"]
mod play;
mod quests;
mod recovery;
mod rig;
mod secrets;
mod shelf;
mod sides;
#[path = "../support/mod.rs"]
mod support;
mod together;
mod transfer;
mod unreadable;
mod visitor;

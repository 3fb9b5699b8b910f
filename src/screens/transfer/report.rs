//! What an import did, in words.

use zoo_wire::{GameLabel, Imported, Intake, Notice};

use crate::screens::dates;

/// Empty if it could not be saved.
pub fn what_came(intake: &Intake) -> Vec<String> {
    if intake.notices.contains(&Notice::NotSaving) {
        return Vec::new();
    }
    let Imported { added, known } = intake.games;
    let games = match (added, known) {
        (0, 0) => None,
        (_, 0) => Some(t!("shelf-imported", added = added)),
        (0, _) => Some(t!("shelf-imported-known", known = known)),
        _ => Some(t!("shelf-imported-some", added = added, known = known)),
    };
    let people = (intake.people > 0).then(|| t!("restored-people", count = intake.people));
    let settings = intake.changed_settings.then(|| t!("restored-settings"));
    let all = Vec::from_iter([games, people, settings].into_iter().flatten());
    if all.is_empty() && !intake.must_wait { vec![t!("restored-nothing")] } else { all }
}

/// Empty if all went well.
pub fn what_did_not(intake: &Intake, language: &str) -> Vec<String> {
    let faults = [
        intake.notices.contains(&Notice::NotSaving).then(|| t!("imported-unsaved")),
        intake.must_wait.then(|| t!("imported-later")),
        intake.lacks_family.then(|| t!("imported-no-family")),
        (intake.damaged > 0).then(|| t!("imported-damaged", count = intake.damaged)),
        (intake.newer > 0).then(|| t!("imported-newer", count = intake.newer)),
    ];
    let name = |GameLabel { name, title, played_at }: &GameLabel| {
        let game = if name.is_empty() { t!("title" - title) } else { name.clone() };
        t!("imported-left-out", game = game, when = dates::when(*played_at, language))
    };
    faults.into_iter().flatten().chain(intake.left_out.iter().map(name)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn words(intake: &Intake) -> String {
        crate::text::load_english();
        [what_came(intake), what_did_not(intake, "en")].concat().join(" ")
    }

    #[test]
    fn a_backup_with_stars_and_no_games_says_what_it_brought() {
        let intake = Intake { people: 2, is_backup: true, ..Intake::default() };
        assert_eq!(words(&intake), "2 players are back, with their stars and stickers.");
    }

    #[test]
    fn on_a_full_disk_nothing_is_said_to_have_come_in() {
        let (games, notices) = (Imported { added: 11, known: 0 }, vec![Notice::NotSaving]);
        let said = words(&Intake { games, notices, ..Intake::default() });
        assert!(said.starts_with("It could not be saved") && !said.contains("come in"), "{said}");
    }
}

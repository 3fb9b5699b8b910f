//! Copies of one game that arrive from elsewhere, again and again.

use zoo_wire::calls::{CopyGame, ImportText, RenameGame};
use zoo_wire::{Act, Choices, GameId, Imported};

use crate::rig::{Rig, moment};

fn copied(rig: &Rig, id: &GameId) -> String {
    rig.call(CopyGame { id: id.clone() }).unwrap();
    rig.device().clipboard.clone()
}

fn paste(rig: &Rig, text: String) -> (u32, u32) {
    let Imported { added, known } = rig.call(ImportText { text }).unwrap();
    (added, known)
}

/// Two devices with one game, in which each has flipped another tile.
fn parted() -> (Rig, Rig, GameId) {
    let (here, there) = (Rig::new(), Rig::new());
    let id = here
        .start(crate::play::plan(zoo_wire::Title::Night, zoo_wire::night::Mode::Beginner))
        .sitting
        .id;
    here.play(1);
    paste(&there, copied(&here, &id));
    for (index, rig) in [&here, &there].into_iter().enumerate() {
        let view = rig.open(&id).view;
        let Choices::Night(choices) = view.choices else { panic!("a game of tiles") };
        rig.act(Act::FlipTile { cell: choices.flips[index] }, view.revision).unwrap();
    }
    (here, there, id)
}

#[test]
fn five_later_copies_of_a_game_that_went_another_way_are_one_more_game() {
    let (mut here, there, id) = parted();
    let ours = moment(&here.view());
    for _ in 0..5 {
        there.play(1);
        assert_eq!(paste(&here, copied(&there, &id)), (1, 0));
        here = here.restarted();
    }
    let cards = here.shelf().cards;
    let other = &cards.iter().find(|card| card.id != id).unwrap().id;
    assert_eq!(cards.len(), 2);
    assert_eq!([&id, other].map(|id| moment(&here.open(id).view)), [ours, moment(&there.view())]);

    // Sent back under its new id, it is still their game.
    here.play(1);
    assert_eq!((paste(&there, copied(&here, other)), there.shelf().total), ((1, 0), 1));
}

#[test]
fn a_mail_with_a_game_and_a_quoted_older_copy_gives_the_game() {
    let here = Rig::new();
    let id = here.begun_game();
    let older = copied(&here, &id).replace('\n', "\n> ");
    let view = here.play(3);
    let newer = copied(&here, &id);
    let shortened = &older[..older.len() / 2];
    for (mail, known) in [
        (format!("Your turn!\n{newer}\nOn Monday, Gran wrote:\n> {older}"), 1),
        (format!("> {older}\n\n{newer}"), 1),
        (format!("{newer}\n> {shortened}"), 0),
    ] {
        let there = Rig::new();
        assert_eq!((paste(&there, mail), there.shelf().total), ((1, known), 1));
        assert_eq!(moment(&there.open(&id).view), moment(&view));
    }
}

#[test]
fn two_games_in_one_message_both_come_in() {
    let here = Rig::new();
    let ids = [here.finished_game(), here.finished_game()];
    let encoded = ids.each_ref().map(|id| copied(&here, id)).join("and this one:\n");
    let plain = ids.each_ref().map(|id| here.export(Some(id))).concat();
    assert_eq!([encoded, plain].map(|text| paste(&Rig::new(), text)), [(2, 0); 2]);
}

#[test]
fn the_name_that_was_given_last_is_kept_wherever_that_was() {
    let (here, there) = (Rig::new(), Rig::new());
    let id = here.begun_game();
    let unnamed = copied(&here, &id);
    paste(&there, unnamed.clone());
    there.open(&id);
    for (name, acts) in [("Sunday", 0), ("Monday", 2)] {
        there.device().now += 1;
        there.play(acts);
        there.call(RenameGame { id: id.clone(), name: name.into() }).unwrap();
        paste(&here, copied(&there, &id));
        assert_eq!(paste(&here, unnamed.clone()), (0, 1));
        // The game on the table must not write its old name back.
        if acts == 0 {
            here.act(
                Act::ChangeSeating { seating: zoo_wire::Seating::Table },
                here.view().revision,
            )
            .unwrap();
        }
        assert_eq!(here.restarted().shelf().cards[0].name, name);
    }
}

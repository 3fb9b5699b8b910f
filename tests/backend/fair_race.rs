//! Maps of four places, and the start that is passed on.

use zoo_wire::any::Opened;
use zoo_wire::calls::{NextGame, OpenGame, PlayAgain, SaveProfile};
use zoo_wire::family::{Age, Picture};
use zoo_wire::night::Mode;
use zoo_wire::night::outing::OutingStage;
use zoo_wire::{Length, MapLength, Seat, Title};

use crate::play::plan;
use crate::quests::{plan_for, with_anna};
use crate::rig::Rig;

fn lengths(opened: Opened) -> Vec<(MapLength, usize, String)> {
    let maps = OutingStage::try_from(opened.sitting.stage).unwrap().pieces.maps;
    let seats = opened.sitting.players.iter().zip(maps);
    seats.map(|(player, map)| (player.length, map.places.len(), map.creature)).collect()
}

#[test]
fn a_little_ones_map_has_four_places_is_kept_everywhere_and_is_short_to_release_1() {
    let (rig, mut anna) = with_anna();
    rig.device().now += 1;
    let dad = rig.add_profile("Dad", Picture::Bear);
    anna.traits.set_age(Age::Little);
    rig.call(SaveProfile { id: Some(anna.id.clone()), traits: anna.traits.clone() }).unwrap();
    let mut plan = plan_for(Title::Night, &[&anna, &dad]);
    (plan.players[0].length, plan.players[1].length) = (anna.traits.length, MapLength::Long);
    let opened = rig.deal(plan.clone()).unwrap();
    let id = opened.sitting.id.clone();
    let expected = [(MapLength::Tiny, 4, "unicorn".into()), (MapLength::Long, 8, "mammoth".into())];
    assert_eq!(lengths(opened), expected);

    let restored = Rig::new();
    restored.take_in(rig.export(None)).unwrap();
    for rig in [rig.restarted(), restored] {
        assert_eq!(rig.profile("Anna").traits.length, MapLength::Tiny);
        assert_eq!(rig.family().habits.of(Title::Night).last.as_ref(), Some(&plan));
        assert_eq!(lengths(rig.call(OpenGame { id: id.clone() }).unwrap()), expected);
        assert_eq!(rig.open(&id).sitting.players[0].length, Length::Short);
        assert_eq!(rig.welcome().remembered.night.unwrap().players[0].length, Length::Short);
    }
}

#[test]
fn the_next_game_passes_the_start_on_and_the_released_command_does_not() {
    let rig = Rig::new();
    rig.start(plan(Title::Panic, Mode::Beginner));
    let next = || {
        rig.call(NextGame { revision: rig.play(5000).revision, aid: None }).unwrap();
        rig.view().scene.seat()
    };
    assert_eq!(next(), Seat(1));
    let again = rig.call(PlayAgain { revision: rig.play(5000).revision }).unwrap();
    assert_eq!([again.view.scene.seat(), next()], [Seat(1), Seat(0)]);
}

//! The journey's nights: which are open, what they earn, and the help on them.

use zoo_wire::any::{Act, Event, View};
use zoo_wire::calls::{GetAlbum, GetNewStickers, NextGame, PeekOwl, SaveProfile, StartNextLevel};
use zoo_wire::family::{Age, Picture, Profile};
use zoo_wire::night::Friend;
use zoo_wire::night::outing::{self, CREATURES, OutingStage, Stage, Sunrise};
use zoo_wire::{Aid, Deal, Fault, GamePlan, Level, NextLevel, Quest, Refusal, Seat};

use crate::quests::*;
use crate::rig::{Rig, night_with_help};

fn open(rig: &Rig, people: &[&Profile]) -> Vec<u8> {
    let nights = (1..).zip(rig.journey(people).nights);
    nights.filter(|(_, night)| night.standing.is_open).map(|(number, _)| number).collect()
}

fn stage(rig: &Rig) -> OutingStage {
    rig.on_table().sitting.stage.try_into().unwrap()
}

fn stars(view: &View) -> Option<u8> {
    view.ending.as_ref().unwrap().stars
}

#[test]
fn a_new_child_goes_from_win_to_win_through_the_first_six_nights() {
    let (rig, anna) = with_anna();
    // Release 1's first night is open from the start, as it was.
    assert_eq!(open(&rig, &[&anna]), [1, 6]);
    assert_eq!(rig.deal(night(2, &[&anna])), Err(Fault::NightLocked));
    assert_eq!(rig.deal(night(7, &[&anna])), Err(Fault::NightLocked));
    rig.deal(night(1, &[&anna])).unwrap();
    for (number, in_play) in (1..).zip(Stage::ALL) {
        let revision = rig.on_table().view.revision;
        assert_eq!(rig.call(StartNextLevel { revision }), Err(Refusal::NotNow.into()));
        assert_eq!(rig.on_table().sitting.quest, Some(Quest::Level(number)));
        assert_eq!(stage(&rig).in_play, in_play);
        let (view, creature) = (rig.win_night(), CREATURES[usize::from(number) - 1]);
        assert_eq!(stars(&view), Some(3));
        assert_eq!(rig.call(GetNewStickers {}).unwrap(), [[creature.to_owned()].into()]);
        let next = NextLevel { number: number + 1, picture: CREATURES[usize::from(number)].into() };
        assert_eq!(view.onward.unwrap().next, Some(next));
        rig.call(StartNextLevel { revision: view.revision }).unwrap();
    }
    let rig = rig.restarted();
    assert_eq!(open(&rig, &[&anna]), [1, 2, 3, 4, 5, 6, 7]);
    assert_eq!(rig.profile("Anna").progress.stars.len(), 6);
}

#[test]
fn a_child_with_stars_is_not_sent_back_and_opens_nights_for_others() {
    let (rig, anna) = with_stars(&["snowman", "dodo"]);
    rig.device().now += 1;
    let ben = rig.add_profile("Ben", Picture::Cat);
    assert_eq!(open(&rig, &[&anna]), [1, 2, 3, 4, 5, 6, 7, 8]);
    assert_eq!(open(&rig, &[&ben, &anna]), open(&rig, &[&anna]));
    assert_eq!(rig.journey(&[&ben, &anna]).nights[5].standing.stars, 0);
    assert_eq!(rig.journey(&[&anna, &ben]).nights[5].standing.stars, 1);
    rig.deal(night(8, &[&ben, &anna])).unwrap();
    assert_eq!(stage(&rig).night, Some(3));
    rig.seat(night_with_help(1, 1), &[&ben]).unwrap();
    for number in [0, 26] {
        assert_eq!(rig.deal(night(number, &[&anna])), Err(Fault::BadPlan));
    }

    let (rig, anna) = with_stars(&["wizard"]);
    assert_eq!(open(&rig, &[&anna]), [1, 2, 3, 4, 5, 6, 17, 18]);
}

#[test]
fn the_journey_lists_the_twelve_released_nights_as_the_album_does() {
    let rig = Rig::new();
    let nights = rig.journey(&[]).nights;
    assert_eq!(Vec::from_iter(nights.iter().map(|it| &it.look.creature)), CREATURES);
    for ((number, old), night) in (1..).zip(rig.call(GetAlbum {}).unwrap().nights).zip(&nights[5..])
    {
        assert_eq!(night.campaign_number, Some(number));
        assert_eq!(
            (old.places, old.spare_for_stars),
            (night.look.places.clone(), night.spare_for_stars)
        );
    }
    let has_errand = |it: &outing::Twist| *it == outing::Twist::Errand;
    assert!(
        nights.iter().all(|it| it.look.errand.is_empty() != it.look.twists.iter().any(has_errand))
    );
}

#[test]
fn a_released_night_has_the_same_deal_from_a_code_with_help_or_without_and_no_star() {
    let (rig, anna) = with_stars(&["werewolf"]);
    let plan = GamePlan { deal: Deal::Code("427 182 811".into()), ..night(6, &[&anna]) };
    let plain = rig.record(&rig.deal(plan.clone()).unwrap().sitting.id);
    let ours = rig.record(&rig.deal(helped(plan, Aid::FOR_A_LITTLE_ONE)).unwrap().sitting.id);
    assert_eq!([&plain["game"], &ours["game"]], ["night", "night-outing"]);
    assert_eq!(plain["deal"], ours["deal"]);
    let view = rig.win_night();
    assert_eq!((stars(&view), view.onward.unwrap().next), (Some(0), None));
    assert_eq!(view.ending.unwrap().code.unwrap(), "427 182 811");
    assert_eq!(open(&rig, &[&anna]).last(), Some(&6));
}

#[test]
fn help_is_offered_after_two_losses_in_a_row_and_costs_stars_but_not_the_way_on() {
    let (rig, anna) = with_stars(&["snowman"]);
    let lose = |number| {
        rig.deal(night(number, &[&anna])).unwrap();
        rig.lose()
    };
    let offers = [7, 6, 7].map(|number| lose(number).onward.unwrap().offers_help);
    assert_eq!(offers, [false, false, true]);
    assert!(rig.on_table().view.onward.unwrap().offers_help);
    let offered = |rig: &Rig| {
        Vec::from_iter(rig.journey(&[&anna]).nights.iter().map(|it| it.standing.offers_help))
    };
    assert_eq!(offered(&rig.restarted()), Vec::from_iter((1..=25).map(|number| number == 7)));

    let aid = Aid { sunrise: Sunrise::Later, peek: true, hints: false };
    rig.call(NextGame { revision: rig.on_table().view.revision, aid: Some(aid) }).unwrap();
    let view = rig.go(1, sensible);
    assert_eq!((night_scene(&view).turns_left, night_choices(&view).free_peek), (Some(20), true));
    let reply = rig.send(Act::TakePeek, view.revision).unwrap();
    assert!(matches!(reply.beats[0].event, Event::Outing(outing::Event::Peeked(_))));
    for refused in [Act::TakePeek, Act::Undo] {
        assert_eq!(rig.send(refused, reply.view.revision), Err(Refusal::NotNow.into()));
    }
    let view = rig.win_night();
    assert_eq!(stars(&view), Some(1));
    assert!(!offered(&rig).contains(&true));
    rig.call(StartNextLevel { revision: view.revision }).unwrap();
    assert_eq!(stage(&rig).aid, Aid::NONE);
}

#[test]
fn a_little_one_has_hints_and_no_sunrise_unless_something_else_is_chosen() {
    let (rig, mut anna) = with_stars(&["werewolf"]);
    anna.traits.set_age(Age::Little);
    rig.call(SaveProfile { id: Some(anna.id.clone()), traits: anna.traits.clone() }).unwrap();
    assert_eq!(rig.journey(&[&anna]).aid, Aid::FOR_A_LITTLE_ONE);
    rig.deal(night(6, &[&anna])).unwrap();
    let view = rig.go(1, sensible);
    assert_eq!((night_scene(&view).turns_left, night_choices(&view).hint.is_some()), (None, true));
    let view = rig.go(500, sensible);
    assert_eq!(stars(&view), Some(1));
    rig.call(NextGame { revision: view.revision, aid: None }).unwrap();
    assert_eq!(stage(&rig).aid, Aid::FOR_A_LITTLE_ONE);

    rig.deal(helped(night(6, &[&anna]), Aid::NONE)).unwrap();
    let view = rig.go(1, sensible);
    assert_eq!((night_scene(&view).turns_left, night_choices(&view).hint), (Some(15), None));
    rig.deal(night(1, &[&anna])).unwrap();
    assert_eq!(stars(&rig.win_night()), Some(2));
}

#[test]
fn every_night_can_be_played_with_help_beside_a_computer_player() {
    let (rig, anna) = with_stars(&CREATURES);
    for number in 1..=25 {
        let mut plan =
            helped(night(number, &[&anna, &anna]), Aid { peek: true, ..Aid::FOR_A_LITTLE_ONE });
        plan.players[1].bot = Some(Level::Hard);
        rig.deal(plan).unwrap();
        // The longest are played to their end by the slow test.
        let view = rig.go(14, sensible);
        assert!(night_scene(&view).has_peek, "night {number}: the peek is not the computer's");
    }
}

#[test]
#[ignore = "slow"]
fn hints_alone_lead_through_the_whole_journey() {
    let (rig, anna) = with_anna();
    for number in 1..=25 {
        rig.deal(helped(night(number, &[&anna]), Aid::FOR_A_LITTLE_ONE)).unwrap();
        let view = rig.go(1000, sensible);
        assert_eq!(view.onward.unwrap().next.is_some(), number < 25);
    }
    let progress = rig.profile("Anna").progress;
    assert_eq!((progress.stars.len(), progress.stickers().count()), (25, 25));
}

#[test]
fn the_owls_night_has_treasure_that_can_be_put_back_and_no_other_friend() {
    let (rig, anna) = with_stars(&["gnome"]);
    rig.deal(night(2, &[&anna])).unwrap();
    let view = rig.go(3, hopeless);
    let refusals =
        Vec::from_iter(night_choices(&view).friends.iter().map(|it| (it.friend, it.refusal)));
    let away = Some(Refusal::NotInThisMode);
    assert_eq!(refusals, [(Friend::Owl, None), (Friend::Dragon, away), (Friend::Toad, away)]);
    let undone = rig.send(Act::Undo, view.revision).unwrap().view;
    assert_eq!(night_scene(&undone).pawns[0].backpack.total(), 0);

    let colour = night_choices(&undone).takes[0];
    let view = rig.send(Act::TakeTreasure { colour }, undone.revision).unwrap().view;
    let cells = [0, 1].map(|index| night_choices(&view).for_friends[index]);
    let revision = rig.send(Act::AskOwl { cells }, view.revision).unwrap().view.revision;
    assert_eq!(rig.call(PeekOwl { revision }).unwrap().map(|sight| sight.cell), cells);
    assert_eq!(night_scene(&rig.send(Act::EndTurn, revision).unwrap().view).seat, Seat(0));
}

#[test]
fn a_backup_adds_its_stars_and_losses_to_those_here_and_a_lone_game_adds_none() {
    let (old, anna) = with_stars(&["snowman"]);
    let new = Rig::seeded();
    new.take_in(old.export(None)).unwrap();
    old.deal(night(1, &[&anna])).unwrap();
    old.win_night();
    let won = old.on_table().sitting.id;
    new.device().now += 5000;
    let losses = [&old, &new].map(|rig| {
        let id = rig.deal(night(7, &[&anna])).unwrap().sitting.id;
        rig.lose();
        id
    });
    let standing = |number: usize| new.journey(&[&anna]).nights[number - 1].standing;
    for id in [&won, &losses[0]] {
        new.take_in(old.export(Some(id))).unwrap();
        let view = new.call(zoo_wire::calls::OpenGame { id: id.clone() }).unwrap().view;
        new.send(Act::ChangeSeating { seating: zoo_wire::Seating::Table }, view.revision).unwrap();
    }
    assert_eq!((standing(1).stars, standing(7).offers_help), (0, false));

    assert_eq!(new.take_in(old.export(None)).unwrap().people, 1);
    assert_eq!((standing(1).stars, standing(7).offers_help), (3, true));
    assert!(new.profile("Anna").progress.missions.contains("gnome"));
    assert_eq!(new.take_in(old.export(None)).unwrap().people, 0);
}

#[test]
fn a_result_that_a_kill_kept_from_the_profile_is_found_again_and_counts_once() {
    let (rig, anna) = with_stars(&["snowman"]);
    rig.deal(night(7, &[&anna])).unwrap();
    let before = rig.json("progress.json");
    rig.lose();
    let attempts = |rig: &Rig| {
        rig.family();
        rig.json("progress.json")["profiles"][0]["attempts"].as_array().map_or(0, Vec::len)
    };
    let killed = rig.restarted();
    killed.write("progress.json", before.to_string());
    assert_eq!([attempts(&killed), attempts(&killed.restarted())], [1, 1]);
}

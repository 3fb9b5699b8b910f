//! The kinds of game that release 1 lacks are kept like any other, keep their secrets, and break
//! none of its commands.

use std::fs;

use serde_json::{Value, json};
use zoo_wire::any::{Act, Event, View};
use zoo_wire::calls::*;
use zoo_wire::family::{Picture, Profile};
use zoo_wire::night::outing::{self, CREATURES, Sunrise};
use zoo_wire::night::{self, Mode};
use zoo_wire::panic::Zoo;
use zoo_wire::{
    Aid, Deal, Fault, FileFault, GameId, GamePlan, Plan, Quest, Revision, Seating, Title,
};

use crate::quests::*;
use crate::rig::{Rig, decoded, files_in, game_file};

const ALL_HELP: Aid = Aid { sunrise: Sunrise::Later, peek: true, hints: true };

fn one_of_each(people: &[&Profile]) -> [GamePlan; 2] {
    [helped(night(24, people), ALL_HELP), morning(1, people)]
}

fn moment(view: View) -> View {
    View { revision: Revision(0), ..view }
}

#[test]
fn each_goes_on_after_a_restart_an_export_and_a_backup() {
    let (rig, anna) = with_stars(&CREATURES);
    for plan in one_of_each(&[&anna]) {
        let opened = rig.deal(GamePlan { seating: Seating::Table, ..plan.clone() }).unwrap();
        let (id, view) = (opened.sitting.id.clone(), rig.go(5, sensible));
        assert_eq!(rig.json(&game_file(&id))["version"], 2);
        let [imported, restored] = [Some(&id), None].map(|id| {
            let other = Rig::new();
            assert_eq!(other.take_in(rig.export(id)).unwrap().damaged, 0);
            other
        });
        for other in [rig.restarted(), imported, restored] {
            let resume = other.family().resume.unwrap();
            assert_eq!(
                (resume.card.id, resume.quest, resume.is_coop),
                (id.clone(), plan.quest, true)
            );
            let again = other.call(OpenGame { id: id.clone() }).unwrap();
            assert_eq!(
                (&again.sitting, moment(again.view)),
                (&opened.sitting, moment(view.clone()))
            );
        }
        let remembered =
            rig.restarted().family().habits.of(plan.title).last_in_campaign.clone().unwrap();
        assert_eq!((remembered.quest, remembered.aid), (plan.quest, None));

        let bare = Rig::new();
        bare.take_in(rig.record(&id).to_string()).unwrap();
        let id = bare.shelf().cards.remove(0).id;
        let opened = bare.call(OpenGame { id }).unwrap();
        assert_eq!((opened.sitting.quest, opened.view.scene), (None, view.scene));
    }
}

#[test]
fn each_is_replayed_and_recalled() {
    let (rig, anna) = with_stars(&CREATURES);
    rig.device().now += 1;
    let ben = rig.add_profile("Ben", Picture::Cat);
    for plan in one_of_each(&[&anna, &ben]) {
        let is_night = plan.title == Title::Night;
        let id = rig.deal(plan).unwrap().sitting.id;
        let view = (0..9).map(|_| rig.go(1, sensible)).find(|view| view.hand_over).unwrap();
        let missed = rig.call(GetMissedTurns { revision: view.revision });
        assert_eq!(
            missed.ok().map(|mut it| it.beats.pop().unwrap().scene),
            is_night.then(|| view.scene.clone())
        );
        assert_eq!(rig.call(NoteWatched { revision: view.revision }).is_ok(), is_night);
        assert!(!rig.on_table().view.may_watch);

        rig.device().now += 4000;
        let revision = rig.call(OpenGame { id }).unwrap().view.revision;
        assert_eq!(
            rig.call(GetReminder { revision }).unwrap().beats.pop().unwrap().scene,
            view.scene
        );

        assert!(rig.call(ReplayAction { step: 0 }).is_err());
        let steps = rig.go(500, sensible).ending.unwrap().steps;
        let deal = rig.call(ReplayAction { step: 0 }).unwrap();
        let tiles =
            outing::Scene::try_from(deal.scene).map_or(0, |it| it.faces.iter().flatten().count());
        let cards = deal.revealed.cards.iter().flatten().count();
        assert_eq!((tiles, cards), if is_night { (16, 0) } else { (0, 3) });
        assert!(!rig.call(ReplayAction { step: steps }).unwrap().beats.is_empty());
    }
}

#[test]
fn released_commands_answer_in_their_own_shapes_with_one_on_the_table() {
    let (rig, anna) = with_stars(&CREATURES);
    for plan in one_of_each(&[&anna]).into_iter().chain([together(Zoo::Small, &[&anna])]) {
        let (title, id) = (plan.title, rig.deal(plan).unwrap().sitting.id);
        let welcome = rig.welcome();
        assert_eq!((welcome.opened, welcome.resume.unwrap().title), (None, title));
        assert_eq!((welcome.remembered.panic, welcome.remembered.campaign), (None, None));
        assert_eq!(rig.shelf().cards[0].id, id);
        rig.call(GetAlbum {}).unwrap();

        let (revision, files) = (rig.lose().revision, rig.files());
        let newer = Some(Fault::File(FileFault::Newer));
        assert_eq!(rig.call(ContinueGame { id }).err(), newer);
        assert_eq!(rig.call(PlayAgain { revision }).err(), newer);
        assert_eq!(rig.call(WatchMissed { revision }).err(), newer);
        assert_eq!(rig.call(RemindUs { revision }).err(), newer);
        assert_eq!(rig.call(ReplayStep { step: 0 }).err(), newer);
        assert_eq!((rig.on_table().view.revision, rig.files()), (revision, files));
    }
    let code = rig.on_table().view.ending.unwrap().code.unwrap();
    let plan = Plan { deal: Deal::Code(code), ..crate::play::plan(Title::Panic, Mode::Pro) };
    assert_eq!(rig.call(NewGame { plan }).err(), Some(Fault::BadCode));
    let save = decoded(&rig.export(Some(&rig.on_table().sitting.id)));
    assert_eq!(zoo_table::Save::from_json(save).err(), Some(FileFault::Newer));
}

#[test]
fn a_backup_keeps_them_apart_from_the_games_that_release_1_reads() {
    let (rig, anna) = with_stars(&CREATURES);
    let plans = one_of_each(&[&anna]).into_iter().chain([night(6, &[&anna])]);
    plans.for_each(|plan| drop(rig.deal(plan).unwrap()));
    for rig in [rig.restarted(), rig] {
        let backup = decoded(&rig.export(None));
        let [game] = &backup["games"].as_array().unwrap()[..] else { panic!("one game") };
        zoo_table::Save::from_json(game.clone()).unwrap();
        assert_eq!(Rig::new().take_in(backup.to_string()).unwrap().games.added, 3);
    }
}

#[test]
fn a_file_that_makes_something_up_is_refused() {
    let (rig, anna) = with_stars(&CREATURES);
    let [night, morning] = one_of_each(&[&anna])
        .map(|plan| decoded(&rig.export(Some(&rig.deal(plan).unwrap().sitting.id))));
    let changes = [
        (&night, "/terms/night-outing/stars/creature", json!("elf"), FileFault::InvalidSetup),
        (&night, "/terms", morning["terms"].clone(), FileFault::InvalidSetup),
        (&night, "/record/maps", json!([]), FileFault::InvalidSetup),
        (&night, "/record/actions", json!(["peek", "peek"]), FileFault::IllegalAction),
        (&night, "/version", json!(3), FileFault::Newer),
        (&morning, "/terms/panic-coop/morning/0", json!("elf"), FileFault::InvalidSetup),
        (&morning, "/record/keepers", json!(3), FileFault::InvalidSetup),
        (&morning, "/players", json!([]), FileFault::InvalidSetup),
    ];
    let other = Rig::new();
    for (save, place, value, fault) in changes {
        let mut save = save.clone();
        *save.pointer_mut(place).unwrap() = value;
        assert_eq!(other.take_in(save.to_string()), Err(fault.into()), "{place}");
    }
}

#[test]
fn the_first_saves_of_version_2_still_open() {
    let (rig, folder) = (Rig::new(), crate::fixtures::v1().with_file_name("v2-journey"));
    files_in(&folder).iter().for_each(|(name, bytes)| rig.write(name, bytes));
    let page = rig.call(GetSavedGames { skip: 0, take: 9, deleted: false }).unwrap();
    let found = page.games.iter().map(|game| {
        let view = rig.call(OpenGame { id: game.card.id.clone() }).unwrap().view;
        (
            game.card.name.clone(),
            json!([game.quest, game.card.done, view.ending.and_then(|it| it.stars)]),
        )
    });
    let expected: Value =
        serde_json::from_slice(&fs::read(folder.with_extension("json")).unwrap()).unwrap();
    assert_eq!((Value::from_iter(found), page.notices), (expected, vec![]));
    let anna = rig.profile("Anna");
    assert!(rig.journey(&[&anna]).nights[6].standing.offers_help);
    let remembered = rig.family().habits.of(Title::Panic).last_in_campaign.clone();
    assert_eq!(remembered.unwrap().quest, Some(Quest::Level(1)));
}

/// Every answer while `acts` acts are played on a copy of `save`, and the events among them.
fn answers(save: &Value, acts: usize) -> (Vec<Value>, Vec<Event>) {
    let (rig, mut save) = (Rig::seeded(), save.clone());
    save.as_object_mut().unwrap().remove("checksum");
    let id = GameId(save["id"].as_str().unwrap().into());
    rig.write(&game_file(&id), save.to_string());
    let mut view = rig.call(OpenGame { id }).unwrap().view;
    let (mut answers, mut events) = (Vec::new(), Vec::new());
    for number in 0..acts {
        let may_peek =
            outing::OutingChoices::try_from(view.choices.clone()).is_ok_and(|it| it.free_peek);
        let act = if may_peek && number > 3 { Act::TakePeek } else { sensible(&view) };
        let reply = rig.send(act, view.revision).unwrap();
        answers.push(json!(reply));
        events.extend(reply.beats.into_iter().map(|beat| beat.event));
        view = reply.view;
        let arguments = json!({
            "revision": view.revision, "step": 0, "skip": 0, "take": 9, "deleted": false, "people": [],
        });
        let asking = "on_table welcome family journey saved_games table_details missed_turns peek_owl replay_action";
        answers.extend(asking.split(' ').map(|name| json!(rig.invoke(name, arguments.clone()))));
    }
    (answers, events)
}

/// The same game, with each of the deal's `unseen` faces where the next of them was.
pub fn twin(save: &Value, unseen: &[String]) -> Value {
    let mut twin = save.clone();
    for (to, from) in unseen.iter().zip(unseen.iter().cycle().skip(1)) {
        *twin.pointer_mut(to).unwrap() = save.pointer(from).unwrap().clone();
    }
    assert_ne!(twin, *save);
    (twin["bot_seed"], twin["code"]) = (json!(7), Value::Null);
    twin
}

#[test]
fn nights_that_differ_only_in_unseen_tiles_give_the_same_hints_peeks_and_twists() {
    let (rig, anna) = with_stars(&CREATURES);
    rig.device().now += 1;
    let ben = rig.add_profile("Ben", Picture::Cat);
    for number in 18..=22 {
        let opened = rig.deal(helped(night(number, &[&anna, &ben]), ALL_HELP)).unwrap();
        let stage = outing::OutingStage::try_from(opened.sitting.stage).unwrap();
        let save = rig.json(&game_file(&opened.sitting.id));
        let (told, events) = answers(&save, 9);
        let shown = events.iter().flat_map(|event| match *event {
            Event::Outing(outing::Event::Night(night::Event::Flipped(sight))) => vec![sight],
            Event::Outing(outing::Event::Peeked(sights)) => sights.into(),
            _ => Vec::new(),
        });
        let shown = Vec::from_iter(shown.map(|sight| match sight.tile {
            night::Tile::Place(place) => stage.places[place.index()].art.clone(),
            tile => json!(tile).as_str().unwrap().to_owned(),
        }));
        assert!(json!(told).to_string().contains("peeked"));
        let deal = save["record"]["deal"].as_array().unwrap().iter().enumerate();
        let unseen = deal.filter(|(_, tile)| !shown.iter().any(|name| *tile == name));
        let unseen = Vec::from_iter(unseen.map(|(cell, _)| format!("/record/deal/{cell}")));
        assert_eq!(answers(&twin(&save, &unseen), 9).0, told, "night {number}");
    }
}

#[test]
fn rescues_that_differ_only_in_unopened_pens_give_the_same_answers() {
    use zoo_wire::panic::{Event::Found, rescue};
    let (rig, anna) = with_anna();
    let opened = rig.deal(together(Zoo::Full, &[&anna])).unwrap();
    let pens = rescue::RescueStage::try_from(opened.sitting.stage).unwrap().board.pens;
    let save = rig.json(&game_file(&opened.sitting.id));
    let (told, events) = answers(&save, 15);
    let is_opened = |pen| {
        let opens = |event: &Event| matches!(event, Event::Rescue(rescue::Event::Zoo(Found { cage, .. })) if cage.index() == pen);
        events.iter().any(opens)
    };
    let shut = (0..pens.len()).filter(|&pen| !is_opened(pen));
    let shut = Vec::from_iter(shut.map(|pen| format!("/record/deal/{}", pens[pen].art)));
    assert!(shut.len() < pens.len());
    assert_eq!(answers(&twin(&save, &shut), 15).0, told);
}

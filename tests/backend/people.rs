//! What a person earns is theirs, and nobody else's.

use zoo_wire::calls::*;
use zoo_wire::family::{Age, MOST_PROFILES, Person, Picture, Profile, Traits, Who};
use zoo_wire::night::Mode;
use zoo_wire::{Act, Deal, Face, Fault, Hue, Length, MapLength, Plan, Progress, Tip, Title};

use crate::play::plan;
use crate::rig::{Rig, night_with_help, with_people};

fn change(rig: &Rig, profile: &Profile, change: impl FnOnce(&mut Traits)) -> Result<(), Fault> {
    let mut traits = profile.traits.clone();
    change(&mut traits);
    rig.call(SaveProfile { id: Some(profile.id.clone()), traits }).map(drop)
}

#[test]
fn a_child_keeps_her_stars_through_a_new_picture_and_a_new_name() {
    let rig = Rig::new();
    rig.won_night(1, &[&rig.add_profile("Anna", Picture::Fox)]);
    let anna = rig.profile("Anna");
    assert_eq!(anna.progress.stars.len(), 1);

    change(&rig, &anna, |it| (it.name, it.picture) = ("Annie".into(), Picture::Rabbit)).unwrap();
    let ben = rig.add_profile("Ben", Picture::Fox);
    let rig = rig.restarted();
    assert_eq!(rig.profile("Annie").progress, anna.progress);
    assert_eq!(rig.profile("Ben").progress, Progress::default());
    assert_eq!(rig.seat(night_with_help(2, 1), &[&ben]), Err(Fault::NightLocked));
    assert_eq!(
        rig.call(GetAlbum {}).unwrap().players,
        [(Face::Rabbit, anna.progress.clone())].into()
    );
    assert_eq!(rig.welcome().remembered.names[&Face::Rabbit], "Annie");

    // The set-up can change a picture too.
    let mut as_a_whale = rig.profile("Annie");
    as_a_whale.traits.picture = Picture::Whale;
    rig.seat(night_with_help(2, 1), &[&as_a_whale]).unwrap();
    assert_eq!(rig.restarted().profile("Annie"), as_a_whale);
}

#[test]
fn sixteen_people_each_have_a_picture_and_any_of_them_can_play() {
    let rig = Rig::new();
    let all = Picture::ALL.map(|picture| rig.add_profile(picture.word(), picture));
    assert_eq!((all.len(), MOST_PROFILES), (16, 16));
    assert_eq!(change(&rig, &all[0], |it| it.picture = Picture::Bee), Err(Fault::BadPlan));
    let id = rig.seat(plan(Title::Panic, Mode::Pro), &[&all[15], &all[0]]).unwrap().sitting.id;

    let rig = rig.restarted();
    // A released reply has a face for each, and never the same one twice.
    let faces = rig.open(&id).sitting.players.into_iter().map(|player| player.face);
    assert_eq!(Vec::from_iter(faces), [Face::Cat, Face::Fox]);
    assert_eq!(
        rig.family().at_table[0],
        Person { picture: Picture::Whale, who: Who::Profile(all[15].id.clone()) }
    );
    rig.play(5000);
    assert_eq!(rig.profile("cat").progress, Progress::default());
    assert!(
        rig.profile("whale").progress.animals.len() + rig.profile("fox").progress.animals.len() > 0
    );
    assert_eq!(rig.seat(plan(Title::Panic, Mode::Pro), &[&all[3], &all[3]]), Err(Fault::BadPlan));
}

#[test]
fn a_newcomer_gets_a_profile_and_a_guest_keeps_nothing() {
    let rig = Rig::new();
    let person = |picture, who| Person { picture, who };
    let people = [person(Picture::Bee, Who::Guest), person(Picture::Duck, Who::Newcomer)];
    let mut alone = plan(Title::Panic, Mode::Pro);
    alone.players.pop();
    assert_eq!(rig.call(StartGame { plan: with_people(alone, &people[1..]) }), Err(Fault::BadPlan));
    assert_eq!(rig.family().profiles, []);

    rig.call(StartGame { plan: with_people(plan(Title::Panic, Mode::Pro), &people) }).unwrap();
    rig.play(5000);
    let [only] = &rig.restarted().family().profiles[..] else { panic!("one profile") };
    assert_eq!(
        (&*only.traits.name, only.traits.picture, only.traits.hue),
        ("<b>Ann</b>", Picture::Duck, Hue::Green)
    );
}

#[test]
fn each_face_of_version_1_with_a_name_or_progress_becomes_a_profile() {
    let rig = Rig::of_release_1();
    let mut settings = rig.json("settings.json");
    settings["remembered"]["names"]["pig"] = "Grandpa".into();
    settings["remembered"]["names"].as_object_mut().unwrap().remove("cat");
    rig.write("settings.json", settings.to_string());
    let earned = rig.json("progress.json")["players"].clone();

    let profiles = rig.family().profiles;
    let looks = profiles.iter().map(|it| (it.traits.picture, &*it.traits.name));
    assert_eq!(
        Vec::from_iter(looks),
        [(Picture::Fox, "Zoë 🦊"), (Picture::Cat, ""), (Picture::Pig, "Grandpa")]
    );
    for (profile, face) in profiles.iter().zip(["fox", "cat"]) {
        assert_eq!(serde_json::json!(profile.progress), earned[face]);
        assert_eq!((&profile.tips_met, &profile.lessons), (&[Tip::Owl].into(), &Title::ALL.into()));
    }
    assert_eq!(profiles[0].traits.length, MapLength::Short);

    // They are stored before the settings that they came from change, and an old game is still theirs.
    change(&rig, &profiles[0], |it| it.picture = Picture::Bee).unwrap();
    let rig = rig.restarted();
    assert_eq!(rig.family().profiles[1..], profiles[1..]);
    assert_eq!(rig.family().resume.unwrap().players[0].who, Who::Profile(profiles[0].id.clone()));
}

#[test]
fn tips_and_lessons_belong_to_one_person() {
    let rig = Rig::new();
    let (sister, brother) =
        (rig.add_profile("Anna", Picture::Fox), rig.add_profile("Ben", Picture::Dog));
    rig.call(NoteTip { id: brother.id.clone(), tip: Tip::Roc }).unwrap();
    let lesson = Plan { deal: Deal::Lesson, ..plan(Title::Panic, Mode::Pro) };
    let opened = rig.seat(lesson, &[&brother, &sister]).unwrap();
    assert_eq!(rig.profile("Ben").lessons, [].into());
    rig.act(Act::SkipLesson, opened.view.revision).unwrap();

    let rig = rig.restarted();
    assert_eq!(rig.profile("Anna"), sister);
    let ben = rig.profile("Ben");
    assert_eq!((ben.tips_met, ben.lessons), ([Tip::Roc].into(), [Title::Panic].into()));
    assert!(
        rig.call(GetSavedGames { skip: 0, take: 1, deleted: false }).unwrap().games[0].is_lesson
    );
    rig.call(ForgetTips {}).unwrap();
    assert_eq!(rig.profile("Ben").tips_met, [].into());
}

#[test]
fn a_new_level_and_colour_reach_last_times_choices() {
    let rig = Rig::new();
    let (anna, ben) = (rig.add_profile("Anna", Picture::Fox), rig.add_profile("Ben", Picture::Cat));
    rig.seat(plan(Title::Night, Mode::Pro), &[&anna, &ben]).unwrap();
    let grow = |traits: &mut Traits| {
        traits.set_age(Age::GrownUp);
        traits.hue = Hue::Green;
    };
    change(&rig, &anna, grow).unwrap();
    let seats =
        rig.welcome().remembered.night.unwrap().players.into_iter().map(|it| (it.hue, it.length));
    assert_eq!(Vec::from_iter(seats), [(Hue::Green, Length::Long), (Hue::Orange, Length::Short)]);
}

#[test]
fn a_cousins_win_gives_nobody_here_a_star() {
    let cousin = Rig::of_release_1();
    let won = cousin.shelf().cards.into_iter().find(|card| card.name == "Campaign, won").unwrap();
    let of_today = cousin.won_night(1, &[&cousin.add_profile("Max", Picture::Bear)]);
    for id in [won.id, of_today] {
        let rig = Rig::new();
        rig.start(plan(Title::Night, Mode::Pro));
        rig.add_profile("Max", Picture::Bear);
        let before = rig.family().profiles;
        rig.import(cousin.export(Some(&id))).unwrap();
        assert!(rig.open(&id).view.ending.unwrap().stars > Some(0));
        rig.call(RenameGame { id, name: "Theirs".into() }).unwrap();
        assert_eq!(rig.restarted().family().profiles, before);

        // Nor does it when the progress is rebuilt from the games.
        let later = rig.restarted();
        ["progress.json", "progress.json.bak"].iter().for_each(|name| later.write(name, "?"));
        assert_eq!(later.call(GetAlbum {}).unwrap().players, [].into());
    }
}

#[test]
fn finishing_a_cousins_game_gives_nothing_to_the_child_with_that_face() {
    let (cousin, rig) = (Rig::new(), Rig::new());
    let by_face = cousin.start(plan(Title::Panic, Mode::Pro)).sitting.id;
    let namesake = cousin.add_profile("Anna", Picture::Bee);
    let by_profile = cousin.seat(plan(Title::Panic, Mode::Pro), &[&namesake]).unwrap().sitting.id;
    let mut ours = plan(Title::Night, Mode::Pro);
    ours.players
        .iter_mut()
        .zip(["Anna", "Ben"])
        .for_each(|(player, name)| player.name = name.into());
    rig.start(ours);
    let before = rig.family().profiles;
    for id in [by_face, by_profile] {
        rig.import(cousin.export(Some(&id))).unwrap();
        rig.open(&id);
        assert!(rig.play(5000).ending.is_some());
        assert_eq!(rig.family().profiles, before);
    }
}

#[test]
fn a_night_won_together_counts_for_each_and_stays_open_to_each() {
    let rig = Rig::new();
    let (anna, ben) =
        (rig.add_profile("Anna", Picture::Fox), rig.add_profile("Ben", Picture::Duck));
    rig.won_night(1, &[&anna]);
    rig.won_night(2, &[&anna, &ben]);
    assert_eq!(Vec::from_iter(rig.profile("Ben").progress.stars.into_keys()), ["dodo"]);
    for (night, is_open) in [(2, true), (3, true), (4, false)] {
        assert_eq!(rig.seat(night_with_help(night, 1), &[&ben]).is_ok(), is_open, "night {night}");
    }
}

#[test]
fn somebody_who_was_removed_does_not_come_back_through_an_old_game() {
    let rig = Rig::new();
    let (anna, ben) = (rig.add_profile("Anna", Picture::Fox), rig.add_profile("Ben", Picture::Cat));
    let id = rig.seat(plan(Title::Panic, Mode::Pro), &[&anna, &ben]).unwrap().sitting.id;
    for profile in [anna, ben] {
        rig.call(RemoveProfile { id: profile.id }).unwrap();
    }
    let rig = rig.restarted();
    rig.open(&id);
    assert!(rig.play(5000).ending.is_some());
    assert_eq!(rig.restarted().family().profiles, []);
}

#[test]
fn every_name_is_cleaned_wherever_it_is_typed() {
    let rig = Rig::new();
    let id = rig.begun_game();
    let family = "👩\u{200d}👧 ❤\u{fe0f}";
    for (typed, clean) in [
        ("An\u{202e}na", "Anna"),
        ("Anna\u{2028}Lee\u{2029}", "Anna Lee"),
        ("\u{2067}Bo\u{200f}\u{feff}", "Bo"),
        ("\u{200b}", ""),
        (" \u{a0}\u{3000} ", ""),
        ("\u{3164}\u{2800}\u{200d}\u{fe0f}", ""),
        (family, family),
    ] {
        rig.call(RenameGame { id: id.clone(), name: typed.into() }).unwrap();
        assert_eq!(rig.shelf().cards.iter().find(|card| card.id == id).unwrap().name, clean);
        change(&rig, &rig.family().profiles[1], |it| it.name = typed.into()).unwrap();
        assert_eq!(rig.family().profiles[1].traits.name, clean);
        let mut named = plan(Title::Night, Mode::Pro);
        named.players[0].name = typed.into();
        assert_eq!(rig.start(named).sitting.players[0].name, clean);
        assert_eq!(rig.family().profiles[0].traits.name, clean);
    }
}

#[test]
fn a_code_gives_its_deal_however_it_was_typed() {
    let rig = Rig::new();
    rig.finished_game();
    let code = rig.view().ending.unwrap().code.unwrap();
    let deal = |code: String| {
        let id =
            rig.start(Plan { deal: Deal::Code(code), ..plan(Title::Panic, Mode::Pro) }).sitting.id;
        rig.json(&crate::rig::game_file(&id))["record"]["deal"].take()
    };
    let in_digits = |zero: char| {
        let digit = |sign: char| sign.to_digit(10).and_then(|it| char::from_u32(zero as u32 + it));
        String::from_iter(code.chars().map(|sign| digit(sign).unwrap_or(sign)))
    };
    let typed = [
        in_digits('０').replace(' ', "\u{3000}"),
        in_digits('０').replace(' ', "－"),
        in_digits('٠'),
        code.replace(' ', "−"),
        format!("\u{202a}{}\u{202c}\u{200e}", code.replace(' ', "\u{200b}\u{2060}")),
    ];
    assert_eq!(typed.map(deal), [(); 5].map(|()| deal(code.clone())));
}

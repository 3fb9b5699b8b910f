use std::collections::BTreeMap;

use zoo_table::{Table, remember};
use zoo_wire::companion::MyBox;
use zoo_wire::night::Mode;
use zoo_wire::panic::Zoo;
use zoo_wire::*;

use crate::family::Family;
use crate::support::*;

fn changed(change: impl Fn(&mut Plan)) -> Result<Table, Fault> {
    let mut plan = night(Mode::Advanced, 3);
    change(&mut plan);
    try_new(&plan, 0)
}

fn code_of(plan: &Plan) -> Deal {
    Deal::Code(saved(&begun(plan, 7))["code"].as_str().unwrap().to_owned())
}

#[test]
fn plans_that_make_no_game_are_refused() {
    let faults: [fn(&mut Plan); 14] = [
        |plan| plan.players.clear(),
        |plan| plan.players.truncate(1),
        |plan| *plan = night(Mode::Coop, 5),
        |plan| plan.first = Seat(3),
        |plan| plan.players[1].hue = plan.players[0].hue,
        |plan| plan.players[1].face = plan.players[0].face,
        |plan| plan.players[1].side = Side::ShortNear,
        |plan| plan.players.iter_mut().for_each(|player| player.side = Side::LongFar),
        |plan| (plan.players[1].mission, plan.players[1].length) = (Mission::Unicorn, Length::Long),
        |plan| plan.players.iter_mut().for_each(|player| player.bot = Some(Level::Easy)),
        |plan| *plan = companion(with_bot(plan.clone(), 1, Level::Easy)),
        |plan| plan.night = Some(13),
        |plan| (plan.title, plan.zoo) = (Title::Panic, Zoo::Lesson),
        |plan| plan.deal = Deal::Tonight(Date { year: 2030, month: 13, day: 1 }),
    ];
    for (number, fault) in faults.into_iter().enumerate() {
        assert_eq!(changed(fault).err(), Some(Fault::BadPlan), "{number}");
    }
}

#[test]
fn a_long_side_a_bots_face_and_a_coop_mission_may_be_shared() {
    changed(|plan| plan.players[1].side = Side::LongNear).unwrap();
    changed(|plan| (plan.players[1].face, plan.players[1].bot) = (Face::Fox, Some(Level::Easy)))
        .unwrap();
    changed(|plan| (plan.mode, plan.players[1].mission) = (Mode::Coop, Mission::Unicorn)).unwrap();
}

#[test]
fn names_are_tidied_and_otherwise_kept_as_text() {
    let named = |name: &str| {
        let table = changed(|plan| plan.players[0].name = name.to_owned())?;
        Ok(reopened(&table).sitting().players.remove(0).name)
    };
    assert_eq!(named("  <b>Zoë</b> 🦊\u{7}\r\n").as_deref(), Ok("<b>Zoë</b> 🦊"));
    assert_eq!(named(&"ő".repeat(LONGEST_NAME)), Ok("ő".repeat(LONGEST_NAME)));
    assert_eq!(named(&"a".repeat(LONGEST_NAME + 1)), Err(Fault::NameTooLong));

    let mut table = begun(&plan(Title::Panic, 2), 0);
    table.rename(" Sunday\nnight ").unwrap();
    assert_eq!(table.rename(&"a".repeat(LONGEST_GAME_NAME + 1)), Err(Fault::NameTooLong));
    assert_eq!(table.card().name, "Sunday night");
}

#[test]
fn house_rules_use_my_box_if_the_game_allows_its_values() {
    let with_backpack = |plan: &Plan, backpack| {
        let my_box = MyBox { backpack, ..MyBox::default() };
        Table::new(plan, &my_box, &BTreeMap::new(), NOW, &mut rng(0))
    };
    let plan = Plan { house_rules: true, ..night(Mode::Pro, 2) };
    let stage = with_backpack(&plan, 7).unwrap().sitting().stage;
    assert!(matches!(stage, Stage::Night(NightStage { backpack: 7, .. })));
    assert_eq!(with_backpack(&plan, 10).err(), Some(Fault::BadBox));
    with_backpack(&companion(plan.clone()), 10).unwrap();
    assert_eq!(with_backpack(&companion(plan), 11).err(), Some(Fault::BadBox));
}

#[test]
fn the_code_of_a_finished_game_deals_it_again_whatever_the_plan_says() {
    for (first, other) in
        [(night(Mode::Pro, 2), Title::Panic), (plan(Title::Panic, 2), Title::Night)]
    {
        let mut table = begun(&first, 7);
        let secret = saved(&table)["code"].as_str().unwrap().to_owned();
        assert!(
            !format!("{:?}", (view(&table), table.sitting(), table.card(), &table))
                .contains(&secret)
        );
        Family::finish(&mut table, 7, |_, _, _| {});
        let code = view(&table).ending.unwrap().code.unwrap();
        let again = begun(&Plan { deal: Deal::Code(code.to_lowercase()), ..plan(other, 2) }, 8);
        assert_eq!(again.save().record.setup, table.save().record.setup);
    }
}

#[test]
fn a_code_must_suit_the_players_and_the_night() {
    let (race, coop) = (code_of(&night(Mode::Pro, 2)), code_of(&night(Mode::Coop, 2)));
    let fault = |deal: &Deal, night_number, seats| {
        try_new(&Plan { deal: deal.clone(), night: night_number, ..night(Mode::Coop, seats) }, 0)
            .err()
    };
    assert_eq!(fault(&race, None, 1), Some(Fault::CodeForAnotherGame));
    assert_eq!(fault(&race, Some(1), 2), Some(Fault::CodeForAnotherGame));
    assert_eq!(fault(&coop, Some(1), 1), None);
    assert_eq!(fault(&Deal::Code("?".into()), None, 2), Some(Fault::BadCode));
    changed(|plan| (plan.deal, plan.players[1].mission) = (race.clone(), Mission::Unicorn))
        .unwrap();
}

#[test]
fn tonights_deal_depends_on_the_day_alone() {
    let setup = |day, seed| {
        let deal = Deal::Tonight(Date { year: 2030, month: 2, day });
        begun(&Plan { deal, ..night(Mode::Coop, 1) }, seed).save().record.setup.clone()
    };
    assert_eq!(setup(1, 0), setup(1, 1));
    assert_ne!(setup(1, 0), setup(2, 0));
}

#[test]
fn choices_are_remembered_for_each_game_but_not_a_deal() {
    let mut remembered = Remembered::default();
    let mut race = night(Mode::Pro, 2);
    race.players[0].name = "Mia".into();
    let campaign = Plan { night: Some(1), ..race.clone() };
    remember(&mut remembered, &Plan { deal: code_of(&race), ..race.clone() });
    remember(&mut remembered, &campaign);
    remember(&mut remembered, &Plan { deal: Deal::Lesson, ..plan(Title::Panic, 2) });
    let expected = Remembered {
        night: Some(race),
        panic: None,
        campaign: Some(Plan { mode: Mode::Coop, ..campaign }),
        names: [(Face::Fox, "Mia".into())].into(),
        night_lesson_begun: false,
        panic_lesson_begun: true,
    };
    assert_eq!(remembered, expected);
}

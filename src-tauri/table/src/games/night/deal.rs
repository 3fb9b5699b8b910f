//! From a plan to a set-up.

use zoo_rules::code::{AnyCode, AnyPack, Pack};
use zoo_rules::night::{Components, ComponentsData, Mode, Setup, companion};
use zoo_rules::{AnySetup, Setup as Released};
use zoo_wire::family::Profile;
use zoo_wire::typed::Player;
use zoo_wire::{Aid, Deal, Fault, GamePlan, MapLength, MyBox, Quest, Standing, Title};

use super::campaign::{self, Stars};
use super::journey::{self, NIGHTS};
use super::lesson;
use super::outing::OutingTerms;
use super::terms::Terms;
use crate::dealer::{Dealer, seats};
use crate::games::{Laid, Terms as AnyTerms};
use crate::journey::nth;

pub(crate) struct NightDealer;

impl Dealer<AnyTerms> for NightDealer {
    fn settle(&self, plan: &mut GamePlan) {
        let options = &mut plan.options.night;
        if plan.title != Title::Night || plan.deal == Deal::Lesson {
            options.night = None;
        } else if let Some(quest) = plan.quest {
            let night = if let Quest::Level(number) = quest { nth(&NIGHTS, number) } else { None };
            (options.mode, options.night) = (Mode::Coop, night.and_then(|it| it.campaign_number));
        }
        if options.night.is_some() {
            options.mode = Mode::Coop;
        }
    }

    fn obey(&self, pack: AnyPack, plan: &mut GamePlan) {
        if let AnyPack::Released(Pack::Night(mode)) = pack {
            (plan.title, plan.options.night.mode) = (Title::Night, mode);
        }
    }

    fn pack(&self, plan: &GamePlan) -> Result<AnyPack, Fault> {
        Ok(AnyPack::Released(Pack::Night(plan.options.night.mode)))
    }

    fn game(
        &self,
        plan: &GamePlan,
        my_box: &MyBox,
        people: &[&Profile],
        code: AnyCode,
    ) -> Result<Laid, Fault> {
        let (options, aid) = (&plan.options.night, plan.aid.unwrap_or(journey::usual_aid(people)));
        // One of the twelve nights with no help stays a published game, which release 1 can open.
        if let Some(quest) = plan.quest.filter(|_| options.night.is_none() || aid != Aid::NONE) {
            return outing(plan, quest, aid, people.first().copied(), code);
        }
        let (mode, mut terms) = (options.mode, Terms::default());
        let (mut components, maps);
        if let Some(number) = options.night {
            let night = campaign::night(number).ok_or(Fault::BadPlan)?;
            terms.night = Some(number);
            terms.stars =
                Some(Stars { creature: night.creature.clone(), spare: night.spare_for_stars });
            (components, maps) = (night.components, vec![night.creature]);
        } else {
            terms.house_rules = options.house_rules;
            components = if options.house_rules {
                my_box.house_rules().map_err(|_| Fault::BadBox)?.data().clone()
            } else {
                ComponentsData::standard()
            }
            .with_tiny_maps();
            maps = plan.players.iter().take(mode.pawns(plan.players.len())).map(map_id).collect();
            components.maps.retain(|id, _| maps.contains(id));
        }
        let deal = tiles(&components, mode, code).ok_or(Fault::BadPlan)?;
        let setup = Setup { components, mode, seats: seats(plan)?, first: plan.first, maps, deal };
        Ok((AnySetup::Released(Released::Night(setup)), AnyTerms::Night(terms)))
    }

    fn lesson(&self, _: &GamePlan) -> Laid {
        (AnySetup::Released(Released::Night(lesson::setup())), AnyTerms::Night(Terms::default()))
    }

    fn companion(&self, plan: &GamePlan, my_box: &MyBox) -> Result<Laid, Fault> {
        let (options, seats) = (&plan.options.night, seats(plan)?);
        my_box.check_playable().map_err(|_| Fault::BadBox)?;
        let setup = companion::Setup {
            components: my_box.clone(),
            mode: options.mode,
            seats,
            first: plan.first,
            keep_backpacks: options.keep_backpacks,
        };
        Ok((AnySetup::Released(Released::NightCompanion(setup)), AnyTerms::None))
    }

    fn standings(&self, people: &[&Profile]) -> Vec<Standing> {
        journey::standings(people)
    }

    fn check_open(&self, plan: &GamePlan, people: &[&Profile]) -> Result<(), Fault> {
        let night = plan.options.night.night;
        night.map_or(Ok(()), |number| campaign::check_open(number, people))
    }
}

fn outing(
    plan: &GamePlan,
    quest: Quest,
    aid: Aid,
    host: Option<&Profile>,
    code: AnyCode,
) -> Result<Laid, Fault> {
    let (seats, help) = (seats(plan)?, aid.help());
    let (setup, night, visit) = match quest {
        Quest::Level(number) => {
            let night = nth(&NIGHTS, number).ok_or(Fault::BadPlan)?;
            (night.setup(seats, plan.first, help, |tiles| code.shuffle(tiles)), night, None)
        }
        Quest::Visit(date) => {
            let visit = journey::visit(host, date)?;
            // The end of the first try has shown where every tile of the day's deal lies.
            let setup = match journey::tries(host, date).next() {
                Some(_) => visit.night.setup(seats, plan.first, help, |tiles| code.shuffle(tiles)),
                None => visit.setup(seats, plan.first, help),
            };
            (setup, visit.model, Some(date))
        }
    };
    let stars = Some(Stars { creature: night.creature.clone(), spare: night.spare_for_stars });
    let terms = AnyTerms::NightOuting(OutingTerms { stars, visit, hints: aid.hints });
    Ok((AnySetup::NightOuting(setup.map_err(|_| Fault::BadPlan)?), terms))
}

fn map_id(player: &Player) -> String {
    match player.length {
        MapLength::Standard => player.mission.to_string(),
        length => format!("{}-{length}", player.mission),
    }
}

/// The tiles as `code` deals them.
pub(super) fn tiles(data: &ComponentsData, mode: Mode, code: AnyCode) -> Option<Vec<String>> {
    let components = Components::new(data.clone()).ok()?;
    let mut tiles = mode.tiles(&components);
    code.shuffle(&mut tiles);
    Some(tiles.iter().map(|&tile| components.name(tile).to_owned()).collect())
}

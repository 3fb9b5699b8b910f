//! From a plan to a set-up.

use zoo_rules::Setup as AnySetup;
use zoo_rules::code::{Code, Pack};
use zoo_rules::night::{Components, ComponentsData, Mode, Setup, companion};
use zoo_wire::typed::Player;
use zoo_wire::{Deal, Fault, GamePlan, Length, MyBox, Progress, Title};

use super::campaign::{self, Stars};
use super::lesson;
use super::terms::Terms;
use crate::dealer::{Dealer, seats};
use crate::games::{Laid, Terms as AnyTerms};

pub(crate) struct NightDealer;

impl Dealer<AnyTerms> for NightDealer {
    fn settle(&self, plan: &mut GamePlan) {
        let options = &mut plan.options.night;
        if plan.title != Title::Night || plan.deal == Deal::Lesson {
            options.night = None;
        }
        if options.night.is_some() {
            options.mode = Mode::Coop;
        }
    }

    fn obey(&self, pack: Pack, plan: &mut GamePlan) {
        if let Pack::Night(mode) = pack {
            (plan.title, plan.options.night.mode) = (Title::Night, mode);
        }
    }

    fn pack(&self, plan: &GamePlan) -> Result<Pack, Fault> {
        Ok(Pack::Night(plan.options.night.mode))
    }

    fn game(&self, plan: &GamePlan, my_box: &MyBox, code: Code) -> Result<Laid, Fault> {
        let options = &plan.options.night;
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
            };
            maps = plan.players.iter().take(mode.pawns(plan.players.len())).map(map_id).collect();
            components.maps.retain(|id, _| maps.contains(id));
        }
        let deal = tiles(&components, mode, code).ok_or(Fault::BadPlan)?;
        let setup = Setup { components, mode, seats: seats(plan)?, first: plan.first, maps, deal };
        Ok((AnySetup::Night(setup), AnyTerms::Night(terms)))
    }

    fn lesson(&self) -> Laid {
        (AnySetup::Night(lesson::setup()), AnyTerms::Night(Terms::default()))
    }

    fn companion(&self, plan: &GamePlan, my_box: &MyBox) -> Result<Laid, Fault> {
        let (options, seats) = (&plan.options.night, seats(plan)?);
        my_box.check().map_err(|_| Fault::BadBox)?;
        let setup = companion::Setup {
            components: my_box.clone(),
            mode: options.mode,
            seats,
            first: plan.first,
            keep_backpacks: options.keep_backpacks,
        };
        Ok((AnySetup::NightCompanion(setup), AnyTerms::None))
    }

    fn check_open(&self, plan: &GamePlan, earned: &[&Progress]) -> Result<(), Fault> {
        let night = plan.options.night.night;
        night.map_or(Ok(()), |number| campaign::check_open(number, earned))
    }
}

fn map_id(player: &Player) -> String {
    match player.length {
        Length::Standard => player.mission.to_string(),
        length => format!("{}-{length}", player.mission),
    }
}

/// The tiles as `code` deals them.
pub(super) fn tiles(data: &ComponentsData, mode: Mode, code: Code) -> Option<Vec<String>> {
    let components = Components::new(data.clone()).ok()?;
    let mut tiles = mode.tiles(&components);
    code.shuffle(&mut tiles);
    Some(tiles.iter().map(|&tile| components.name(tile).to_owned()).collect())
}

//! Who stands where. A sticker that is still to be won has a spot kept for it.

use std::collections::BTreeMap;

use zoo_wire::own_zoo::{Ground, Places, Spot};

use crate::screens::catalog::Sticker;

/// A ground fills from its middle, in rows of three, four or six alike.
const FILLING: [u8; Spot::IN_A_GROUND as usize] = [7, 5, 9, 2, 4, 10, 6, 3, 1, 8, 11, 0];

/// Every sticker on its spot.
pub struct Plot {
    stickers: BTreeMap<Spot, Sticker>,
    /// The residents who had no place before this visit.
    pub newcomers: Vec<String>,
    /// The next one to win in each game.
    hinted: Vec<String>,
    /// Where a newcomer is, or else most of the residents.
    pub opening: Ground,
}

impl Plot {
    /// Those who have no place yet go to their own kind of ground. The hints wait where it opens.
    pub fn new(stickers: &[Sticker], places: &Places) -> Self {
        let (newcomers, hinted) = Default::default();
        let mut plot =
            Self { stickers: BTreeMap::new(), newcomers, hinted, opening: Ground::ALL[0] };
        let (earned, missing): (Vec<_>, Vec<_>) = stickers.iter().partition(|it| it.is_earned);
        let placed = earned.iter().filter_map(|&it| Some((*places.get(&it.picture)?, it.clone())));
        plot.stickers.extend(placed);
        for sticker in earned.into_iter().filter(|it| !places.contains_key(&it.picture)) {
            plot.admit(sticker, sticker.nature.home);
            plot.newcomers.push(sticker.picture.clone());
        }
        plot.opening = plot.liveliest();

        let is_next = |sticker: &&Sticker| {
            missing.iter().find(|it| it.emblem == sticker.emblem) == Some(sticker)
        };
        let (next, later): (Vec<_>, Vec<_>) = missing.iter().copied().partition(is_next);
        for sticker in next {
            plot.admit(sticker, plot.opening);
            plot.hinted.push(sticker.picture.clone());
        }
        later.into_iter().for_each(|sticker| plot.admit(sticker, sticker.nature.home));
        plot
    }

    /// Whose spot this is, won or not.
    pub fn at(&self, spot: Spot) -> Option<&Sticker> {
        self.stickers.get(&spot)
    }

    /// Who lives there.
    pub fn resident(&self, spot: Spot) -> Option<&Sticker> {
        self.at(spot).filter(|it| it.is_earned)
    }

    /// Whether the next sticker of some game waits there.
    pub fn has_hint(&self, spot: Spot) -> bool {
        self.at(spot).is_some_and(|it| self.hinted.contains(&it.picture))
    }

    /// Whether nobody stands there.
    pub fn is_free(&self, spot: Spot) -> bool {
        self.resident(spot).is_none() && !self.has_hint(spot)
    }

    /// The best spot of `ground` on which nobody stands.
    pub fn room_in(&self, ground: Ground) -> Option<Spot> {
        spots_of(ground).find(|&spot| self.is_free(spot))
    }

    /// Those who live in `ground`.
    pub fn residents_of(&self, ground: Ground) -> impl Iterator<Item = &Sticker> {
        spots_of(ground).filter_map(|spot| self.resident(spot))
    }

    /// Whatever is on these two changes places.
    pub fn swap(&mut self, one: Spot, other: Spot) {
        let moved = [(other, self.stickers.remove(&one)), (one, self.stickers.remove(&other))];
        self.stickers.extend(moved.into_iter().filter_map(|(spot, it)| Some((spot, it?))));
    }

    /// What there is to save.
    pub fn places(&self) -> Places {
        let residents = self.stickers.iter().filter(|(_, it)| it.is_earned);
        // `collect` would bring a sort of its own into the wasm.
        let mut places = Places::new();
        places.extend(residents.map(|(&spot, it)| (it.picture.clone(), spot)));
        places
    }

    fn admit(&mut self, sticker: &Sticker, home: Ground) {
        let mut spots = [home].into_iter().chain(Ground::ALL.into_iter().rev()).flat_map(spots_of);
        if let Some(spot) = spots.find(|spot| !self.stickers.contains_key(spot)) {
            self.stickers.insert(spot, sticker.clone());
        }
    }

    fn liveliest(&self) -> Ground {
        let life = |&ground: &Ground| {
            let new = self.residents_of(ground).filter(|it| self.newcomers.contains(&it.picture));
            (new.count(), self.residents_of(ground).count())
        };
        // Of equals, the last is taken.
        Ground::ALL.into_iter().rev().max_by_key(life).unwrap_or(self.opening)
    }
}

fn spots_of(ground: Ground) -> impl Iterator<Item = Spot> {
    FILLING.into_iter().map(move |number| Spot::of(ground, number))
}

//! Our own generator and shuffle. Codes and bots must come out the same in every release, which
//! `rand` does not promise.

/// SplitMix64.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Chance(u64);

impl Chance {
    pub fn new(seed: u64) -> Self {
        Self(seed)
    }

    pub fn draw(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        mixed ^ (mixed >> 31)
    }

    /// A generator for one of many occasions, which leaves this one as it is.
    pub fn branch(mut self, occasion: u64) -> Self {
        Self(self.draw() ^ Self(occasion).draw())
    }

    /// A number from 0 up to, but not including, `bound`.
    pub fn below(&mut self, bound: usize) -> usize {
        ((u128::from(self.draw()) * bound as u128) >> 64) as usize
    }

    pub fn happens(&mut self, per_thousand: usize) -> bool {
        self.below(1000) < per_thousand
    }

    /// The item with the lowest `cost`, ties being settled by lot.
    pub fn cheapest<T, C: Ord>(
        &mut self,
        items: impl IntoIterator<Item = T>,
        cost: impl Fn(&T) -> C,
    ) -> Option<T> {
        items.into_iter().min_by_key(|item| (cost(item), self.draw()))
    }

    pub fn pick<T>(&mut self, items: impl IntoIterator<Item = T>) -> Option<T> {
        self.cheapest(items, |_| ())
    }

    /// Fisher and Yates's shuffle.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}

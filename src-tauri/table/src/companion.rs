//! What every companion shares.

use zoo_rules::Refusal;
use zoo_wire::Act;
use zoo_wire::Offer;

/// Each act with its entry, and the reason why that is not allowed.
pub(crate) fn offers<E: Copy>(
    entries: impl Iterator<Item = (Act, E)>,
    is_allowed: impl Fn(E) -> bool,
    check: impl Fn(E) -> Result<(), Refusal>,
) -> Vec<Offer> {
    let offer = |(act, entry)| {
        let why_not = || check(entry).err().unwrap_or(Refusal::NotNow);
        Offer { act, refusal: (!is_allowed(entry)).then(why_not) }
    };
    entries.map(offer).collect()
}

//! A deal code, as it is typed or pasted.

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use zoo_rules::code::{AnyCode, AnyPack, Code};
use zoo_table::AnyTable;
use zoo_wire::family::{Picture, Who};
use zoo_wire::typed::Player;
use zoo_wire::{Deal, Fault, GamePlan, Hue, MapLength, Mission, MyBox, Side, Title};

use crate::device::NOON;
use crate::game;

pub fn seeds() -> Vec<Vec<u8>> {
    let codes = AnyPack::all().map(|pack| AnyCode::of_the_day(pack, 2027, 3, 1).to_string());
    let typed = ["427-l82.8I1", "４２７　１８２　８１１", "\u{200f}٤٢٧،١٨٢–٨١١"].map(String::from);
    codes.chain(typed).map(String::into_bytes).collect()
}

pub fn check(input: &[u8]) -> bool {
    let text = String::from_utf8_lossy(input);
    // One of these has the right check digit.
    let completed = (0..10).map(|digit| format!("{text}{digit}"));
    let completed = Vec::from_iter(completed.filter(|text| text.parse::<AnyCode>().is_ok()));
    assert!(completed.len() <= 1, "{completed:?}");
    check_text(completed.first().map_or(&text, String::as_str))
}

fn check_text(text: &str) -> bool {
    let code = text.parse::<AnyCode>().ok();
    assert_eq!(text.parse::<Code>().ok(), code.and_then(AnyCode::released));
    let Some(code) = code else {
        assert_eq!(deal(text, Title::Night, 1).err(), Some(Fault::BadCode));
        return false;
    };
    assert_eq!(code.to_string().parse(), Ok(code));
    let [one, other] = [deal(text, Title::Night, 1), deal(&code.to_string(), Title::Panic, 2)]
        .map(|table| table.expect("any code deals a game for two"));
    assert_eq!(one.save().record, other.save().record);
    game::exercise(one.save().clone());
    true
}

fn deal(code: &str, title: Title, seed: u64) -> Result<AnyTable, Fault> {
    let player = |seat: usize| Player {
        name: String::new(),
        hue: Hue::ALL[seat],
        picture: Picture::ALL[seat],
        who: Who::Guest,
        bot: None,
        twin: 0,
        side: Side::ALL[seat],
        mission: Mission::ALL[seat],
        length: MapLength::Standard,
    };
    let (players, deal) = (vec![player(0), player(1)], Deal::Code(code.into()));
    let plan = GamePlan { players, deal, ..GamePlan::new(title) };
    AnyTable::deal(
        &plan,
        &MyBox::default(),
        &[],
        NOON,
        &mut Xoshiro256PlusPlus::seed_from_u64(seed),
    )
}

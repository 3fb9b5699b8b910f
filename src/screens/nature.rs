//! How one kind of resident behaves in a child's own zoo.

use zoo_wire::own_zoo::Ground;

use crate::platform::render::Recipe;

/// What there is to hand out.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Food {
    Leaves,
    Banana,
    Fish,
    Sausage,
    Cake,
}

/// What a resident does after a good meal.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Trick {
    Somersault,
    Balloon,
    Dance,
    Leap,
    Twirl,
    Stretch,
    Hiccup,
    Snooze,
    Vanish,
}

/// All that sets one kind apart, but for its picture and its name.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Nature {
    /// Where it moves in.
    pub home: Ground,
    /// In percent of the usual.
    pub size: u8,
    /// The only one that it takes.
    pub food: Food,
    pub trick: Trick,
    pub call: Option<&'static Recipe>,
}

impl Food {
    /// In the order of the tray.
    pub const ALL: [Self; 5] = [Self::Leaves, Self::Banana, Self::Fish, Self::Sausage, Self::Cake];

    /// What its message, its picture and its button are named for.
    pub fn word(self) -> &'static str {
        ["leaves", "banana", "fish", "sausage", "cake"][self as usize]
    }

    /// The name of its picture.
    pub fn picture(self) -> String {
        format!("food-{}", self.word())
    }
}

impl Trick {
    /// What its message and its animation are named for.
    pub fn word(self) -> &'static str {
        match self {
            Self::Somersault => "somersault",
            Self::Balloon => "balloon",
            Self::Dance => "dance",
            Self::Leap => "leap",
            Self::Twirl => "twirl",
            Self::Stretch => "stretch",
            Self::Hiccup => "hiccup",
            Self::Snooze => "snooze",
            Self::Vanish => "vanish",
        }
    }
}

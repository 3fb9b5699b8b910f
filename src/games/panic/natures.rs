//! How each animal behaves in a child's own zoo.

use zoo_wire::own_zoo::Ground::{Jungle, Savannah, Shore};

use super::calls;
use crate::screens::nature::Food::{Banana, Cake, Fish, Leaves, Sausage};
use crate::screens::nature::Nature;
use crate::screens::nature::Trick::*;

/// The nature of the animal with this picture.
pub fn of(animal: &str) -> Nature {
    let (home, size, food, trick) = match animal {
        "lion" => (Savannah, 105, Sausage, Snooze),
        "elephant" => (Savannah, 122, Banana, Balloon),
        "giraffe" => (Savannah, 128, Leaves, Stretch),
        "zebra" => (Savannah, 105, Leaves, Twirl),
        "kangaroo" => (Savannah, 102, Cake, Leap),
        "rhino" => (Savannah, 112, Leaves, Dance),
        "camel" => (Savannah, 114, Cake, Hiccup),
        "tiger" => (Jungle, 106, Sausage, Leap),
        "gorilla" => (Jungle, 110, Banana, Dance),
        "monkey" => (Jungle, 90, Banana, Somersault),
        "panda" => (Jungle, 102, Leaves, Somersault),
        "koala" => (Jungle, 88, Leaves, Snooze),
        "parrot" => (Jungle, 85, Cake, Twirl),
        "sloth" => (Jungle, 95, Banana, Snooze),
        "snake" => (Jungle, 90, Sausage, Balloon),
        "hippo" => (Shore, 114, Cake, Twirl),
        "crocodile" => (Shore, 110, Sausage, Hiccup),
        "penguin" => (Shore, 86, Fish, Dance),
        "flamingo" => (Shore, 106, Fish, Stretch),
        "seal" => (Shore, 96, Fish, Somersault),
        "polar-bear" => (Shore, 112, Fish, Balloon),
        "turtle" => (Shore, 86, Leaves, Leap),
        _ => (Savannah, 100, Leaves, Dance),
    };
    Nature { home, size, food, trick, call: calls::of(animal) }
}

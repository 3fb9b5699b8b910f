//! How each creature behaves in a child's own zoo.

use zoo_wire::own_zoo::Ground::{Clouds, Glade, Savannah, Shore, Snowfield};

use super::calls;
use crate::screens::nature::Food::{Banana, Cake, Fish, Leaves, Sausage};
use crate::screens::nature::Nature;
use crate::screens::nature::Trick::*;

/// The nature of the creature with this picture.
pub fn of(creature: &str) -> Nature {
    let (home, size, food, trick) = match creature {
        "snowman" => (Snowfield, 100, Cake, Somersault),
        "dodo" => (Snowfield, 92, Banana, Leap),
        "mammoth" => (Snowfield, 122, Leaves, Dance),
        "octopus" => (Snowfield, 100, Fish, Twirl),
        "sauropod" => (Snowfield, 128, Leaves, Stretch),
        "mermaid" => (Snowfield, 100, Cake, Leap),
        "bat" => (Glade, 88, Banana, Somersault),
        "fairy" => (Glade, 88, Cake, Twirl),
        "ghost" => (Glade, 96, Sausage, Vanish),
        "troll" => (Glade, 112, Fish, Snooze),
        "t-rex" => (Glade, 122, Sausage, Hiccup),
        "alien" => (Clouds, 90, Banana, Stretch),
        "genie" => (Clouds, 106, Sausage, Balloon),
        "wizard" => (Clouds, 104, Cake, Vanish),
        "unicorn" => (Clouds, 108, Leaves, Dance),
        "phoenix" => (Clouds, 102, Fish, Hiccup),
        "gnome" => (Glade, 88, Cake, Snooze),
        "jackalope" => (Glade, 92, Leaves, Leap),
        "werewolf" => (Glade, 106, Sausage, Dance),
        "scarecrow" => (Glade, 104, Banana, Twirl),
        "griffin" => (Clouds, 102, Fish, Balloon),
        "pegasus" => (Clouds, 108, Leaves, Hiccup),
        "robot" => (Clouds, 96, Banana, Somersault),
        "nessie" => (Shore, 120, Fish, Stretch),
        "hydra" => (Shore, 118, Sausage, Hiccup),
        "yeti" => (Snowfield, 118, Banana, Vanish),
        "cyclops" => (Snowfield, 114, Sausage, Balloon),
        "mummy" => (Savannah, 98, Cake, Twirl),
        "sphinx" => (Savannah, 110, Fish, Snooze),
        _ => (Glade, 100, Cake, Dance),
    };
    Nature { home, size, food, trick, call: calls::of(creature) }
}

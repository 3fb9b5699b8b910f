//! Lists of things that the front end has a sentence for. Each game uses its own few of each.

use crate::worded;

worded!(
    /// Something that is explained once, when first met.
    Tip {
        Treasure = "treasure", Storm = "storm", Roc = "roc", Owl = "owl", Dragon = "dragon",
        Toad = "toad", Beast = "beast", Sunrise = "sunrise", Car = "car",
    }
);

worded!(
    /// The one idea that a step of a guided game teaches.
    Hint {
        /// Flip the map's first place.
        FirstPlace = "first-place",
        /// On START, any second tile will do.
        AnyTile = "any-tile",
        /// The pawn has stepped: end the turn.
        Stepped = "stepped",
        /// The computer player's turn: its tiles are worth remembering.
        Watch = "watch",
        /// Flip the place behind the pawn.
        Behind = "behind",
        /// Now flip the place ahead, which has been seen before.
        Ahead = "ahead",
        /// Try a tile that nobody has seen.
        Guess = "guess",
        /// No pair, no step: remember the tiles and end the turn.
        Missed = "missed",
        /// This flip reaches GOAL.
        Goal = "goal",
        Roll = "roll",
        /// Land on an unopened pen.
        OpenPen = "open-pen",
        /// Land on the car.
        TakeCar = "take-car",
        /// Bring the carried animal home.
        BringHome = "bring-home",
        /// Drive twice the roll to bring the animal home.
        Drive = "drive",
        Park = "park",
        /// The computer keeper's turn.
        OtherKeeper = "other-keeper",
        /// A team rolls two dice.
        RollTwo = "roll-two",
        /// Either die will do: take the one that lands on an unopened pen.
        PickDie = "pick-die",
        /// The visitors have come a step nearer: roll again.
        Visitors = "visitors",
        /// Neither die reaches the pen, so get near it.
        GetCloser = "get-closer",
    }
);

worded!(
    /// Something that a player is praised for.
    Deed {
        /// Turns in a row with a step: at least 2.
        Streak = "streak",
        Steps = "steps",
        Treasures = "treasures",
        Friends = "friends",
        /// Different places turned up.
        Places = "places",
        Homecomings = "homecomings",
        PensOpened = "pens-opened",
        Cars = "cars",
        SpacesWalked = "spaces-walked",
        /// For a player whose turn never came.
        Company = "company",
    }
);

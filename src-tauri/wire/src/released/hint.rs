//! The steps of release 1's guided games.

crate::worded!(
    /// The [`any::Hint`](crate::any::Hint) with the same word says what each teaches.
    Hint {
        FirstPlace = "first-place", AnyTile = "any-tile", Stepped = "stepped", Watch = "watch",
        Behind = "behind", Ahead = "ahead", Guess = "guess", Missed = "missed", Goal = "goal",
        Roll = "roll", OpenPen = "open-pen", TakeCar = "take-car", BringHome = "bring-home",
        Drive = "drive", Park = "park", OtherKeeper = "other-keeper",
    }
);

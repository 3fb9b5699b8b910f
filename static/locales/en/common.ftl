## Everywhere

close = Close
ok = OK
home = Home
settings = Settings
try-again = Try again
continue = Continue
campaign = Solo nights
album = My zoo
shelf = Our games
grown-ups = Grown-ups
backup-restore = Restore a backup
stars =
    { $count ->
        [0] No stars yet
        [one] 1 star of 3
       *[other] { $count } stars of 3
    }

title-night = Night at the Zoo
    .about = Remember the tiles
title-panic = Zoo Panic
    .about = Bring the animals home

## A player without a name is called after their picture.

face-fox = Fox
face-cat = Cat
face-dog = Dog
face-rabbit = Rabbit
face-bear = Bear
face-mouse = Mouse
face-pig = Pig
face-cow = Cow
face-hamster = Hamster
face-horse = Pony
face-hedgehog = Hedgehog
face-duck = Duck
face-ladybird = Ladybird
face-bee = Bee
face-butterfly = Butterfly
face-whale = Whale

## The computer players: a chick, a raccoon and a robot.

# A second and a third computer player of one level have their own names: a snail and a chipmunk,
# a beaver and a skunk, a flying saucer and a rocket.
bot-easy = Pip
    .twin = Dawdle
    .triplet = Nibbles
bot-medium = Bandit
    .twin = Chomper
    .triplet = Whiff
bot-hard = Sprocket
    .twin = Orbit
    .triplet = Zoom

## Why something did not work

fault-stale = The game has moved on. Try again.
fault-no-such-game = That game is not here any more.
fault-bad-plan = These players do not fit this game. Check how many there are, and their colours, maps and seats.
fault-bad-box = A number in “My box” does not fit this game.
fault-name-too-long = That name is too long.
fault-bad-code = That code has a slip in it. Check each digit.
fault-code-for-another-game = That code is for another kind of game, or needs more players.
fault-night-locked = Win the night before this one first.
fault-already-open = The zoo is already open in another window. Close that one, then try again.
fault-broken = Something went wrong. Your games are safe: close the app and open it again.

file-empty = There is nothing in it.
file-cut = The end of it is missing. Copy or send the whole of it again.
file-too-deep = It is too tangled to be one of our games.
file-too-large = It is too big to be one of our games.
file-not-a-game = That is not a game from this app.
file-invalid-setup = That game’s pieces or players are not possible.
file-illegal-action = That game has a move in it that breaks the rules.
file-newer = That comes from a newer version of the app. Update the app to open it.
file-unreadable = It could not be read.
file-unwritable = It could not be written there. Try another place.

refusal-game-over = The game is over.
refusal-not-now = Not just now.
refusal-face-up = Pick a different tile.
refusal-beast = The Beast is in the way!
refusal-no-treasure = There is no such treasure to take.
refusal-backpack-full = Your backpack is full.
refusal-one-friend = Only one friend each turn.
refusal-cannot-pay = You need more treasure for that.
refusal-dial = The storm cannot go any further that way.
refusal-race-open = Everyone gets to finish this round first.
refusal-out-of-reach = Tap a space that is lit up.

## News about the saved games

notices-title = About your games
notice-not-saving = The game is not being saved, because the storage is full or locked. You can play on. Saving starts again by itself.
notice-game-recovered = A saved game was damaged, so we opened its last good copy. Its last move may be missing.
notice-game-set-aside = A saved game was too damaged to open. We have kept its file to one side.
notice-settings-recovered = Your settings or stickers were damaged, so we opened their last good copy.
notice-settings-set-aside = Your settings or stickers were too damaged to open. We have kept their file to one side.
notice-newer = Something here was saved by a newer version of the app. We have left it untouched. Update the app to open it.

## A new game. Labels under pictures have room for about nine letters a line.

setup-play = Play
# The button for the guided first game.
setup-learn = Show me how
setup-players = Who is playing?
setup-add-player = Add a player
setup-family = Tap to join in, or to sit out
setup-table-full = The table is full. Somebody has to sit out first.
# For a screen reader: the button that opens one player's choices.
setup-change-player = { $name }: change this player
setup-first-night = Who went to bed latest?
setup-first-panic = Who is the youngest?
setup-begins = { $name } begins

setup-seating = How will you play?
seating-pass = Pass round
    .note = Hand the phone on after each turn.
seating-table = Table
    .note = Lay the tablet flat and sit round it.
# The app helps with the real, cardboard game.
seating-companion = Companion
    .note = Play with your own box. The app keeps count.

setup-mode = Which game?
setup-mode-beginner = A gentle race. Best for a first game.
setup-mode-advanced = A race in a storm that turns the board.
setup-mode-pro = The storm, and a Beast that moves the tiles.
setup-mode-coop = Beat the sunrise, together or alone.

setup-zoo = Which zoo?
zoo-small = Small zoo
    .note = Fewer animals, for a short game.
zoo-full = Full zoo
    .note = All 22 animals have got out!
zoo-and-length = { $zoo }, { $minutes } min
setup-quick = Quick game
    .note = You may stop early: about { $quick } minutes. Switch it off for the published game: about { $published }.

setup-house-rules = House rules
    .note = Your own storm dial, backpack and prices.
setup-backpacks = Keep our backpacks
    .note = The app counts everyone’s treasure.
setup-own-die = We roll our own die
    .note = The app does not roll for you.

# The deal that everybody gets today.
setup-tonight = Tonight’s game
code-title = Play a code
code-field = The code’s nine digits
code-note = Every game shows its code when it is over. The same code hides everything in the same places, on any device.

## One player's choices

player-face = Pick a face
player-new-face = { $name }: pick another face
player-who = Who sits here?
newcomer = Someone new
    .note = Joins the family, and keeps stars and stickers.
guest = Guest
    .note = Plays along, and keeps nothing.
player-bot = Or a computer player
level-easy = Easy
level-medium = Medium
level-hard = Hard
player-colour = Pick a colour
player-hue-orange = Orange circle
player-hue-green = Green square
player-hue-purple = Purple diamond
player-hue-pink = Pink flower
player-name = Name, if you like
# Takes this player out of the new game.
player-remove = Remove
player-map = Who needs your help?
player-length = How long is the map?
# `race` and `together` say what the map's length does in a race and in co-op.
length-tiny = Tiny
    .race = Only four places to find: a fair race for a little one.
    .together = Only four places to find before sunrise, so it is the easiest.
length-short = Short
    .race = Fewer places to find: a head start for the youngest.
    .together = Fewer places to find before sunrise, so it is easier.
length-standard = Standard
    .race = The usual map. For a close race, give little ones a tiny map and grown-ups a long one.
    .together = The usual number of places to find before sunrise.
length-long = Long
    .race = More places to find: a fair race for a grown-up.
    .together = More places to find before sunrise, so it is harder.
player-side = Where do you sit?
# The four sides of the tablet.
player-side-long-near = Near long side
player-side-long-far = Far long side
player-side-short-near = Near short side
player-side-short-far = Far short side

## The numbers printed on a family's own cardboard game

box-title = My box
box-about = Copy these from your own Night at the Zoo box for the companion, or make up house rules.
box-dial = Storm dial levels
box-backpack = Room in a backpack
box-beast = Spaces on the Beast’s path (companion only)
box-prices = The friends’ prices. Tap a treasure to change it.
# For a screen reader. $what is one of the labels above, or a friend's name.
count-fewer = { $what }: one fewer
count-more = { $what }: one more
count-limits = This goes from { $least } to { $most }.
# Puts back the app's own numbers.
box-reset = Start afresh
    .sure = The numbers from your own box will be erased, and the app’s own come back.
box-unplayable = A backpack for { $backpack } could never pay a price of { $price }.
box-companion-only = These numbers work only in the companion. House rules need a dial of { $dial_least } to { $dial_most } levels, a backpack for { $backpack_least } to { $backpack_most } treasures, and no price above { $price_most }.

## Night at the Zoo: what to do next. There is room for about 60 characters.

flip-first = { $name }, flip a tile!
flip-first-alone = Flip a tile!
    .again = Which tile first?
# The phone is being passed to this player.
flip-first-handed = Pass it on! { $name } flips next.
# Whoever arrives in the same round wins too.
last-chance = The race is won! Last chance, { $name }!
race-won = The race is won. { $name }, play on or stop.
flip-second = Now flip one more.
    .again = And another!
find-one = Find { $place }!
find-two = Find { $place } and { $other }!
remember-and-done = Remember these tiles, then tap the tick.
    .again = Have a good look. Then the tick.
friend-or-done = Ask a friend for help, or tap the tick.
    .again = A friend could help now.
pick-treasure = Room for only one! Tap the treasure you want.
lock-out-warning = Careful! Then no friend’s treasure will fit.
locked-out = Now no friend can help. You can take it back!
choose-spin = The storm spins the board. Which way?
ask-owl = Pick two tiles for the Owl to show.
ask-dragon-swap = Pick two tiles for the Dragon to swap.
ask-dragon-storm = Shall the Dragon blow the storm up or down?
ask-dragon-up = The storm can only grow. Shall he blow?
ask-dragon-down = Shall the Dragon calm the storm?
ask-toad = Pick a third tile for the Toad to flip.
ask-toad-at-the-end = Pick a tile. He cannot help into the goal.
toad-stops-short = The Toad never helps into the goal. Next turn!
ask-second-tile = Now pick the second tile.
owl-secret-hold = Everyone else, look away! Hold the eye to peek.
owl-secret-tap = Everyone else, look away! Tap the eye to peek.
owl-open = Remember the Owl’s two tiles, then tap the tick.
owl-closed = Tap the eye to see the Owl’s two tiles.
owl-unused = You have not peeked yet! Use the eye first.
# Only for a screen reader.
owl-headphones = Your screen reader will say the secret tiles. Put on headphones first.

## Why a tap did nothing

flip-two-first = Flip two tiles first.
two-tiles-only = Only two tiles. Now tap the tick.
# Beside these three is a picture of the treasure that is missing.
friend-needs-more-owl = The Owl needs this treasure too.
friend-needs-more-dragon = The Dragon needs this treasure too.
friend-needs-more-toad = The Toad needs this treasure too.
# Beside the treasure that a friend still needs.
no-room-for-price = Your backpack has no room for this.
treasure-missing = Missing: { $red } red, { $blue } blue and { $yellow } yellow.

## Buttons. There is room for two short words; `done` gets about 6 letters.

done = Done
never-mind = Never mind
take-anyway = Take it
watch-missed = What did I miss?
owl-hold = Hold to peek
owl-look = Peek
owl-hide = Hide
shift-up = More storm
    .done = The Dragon whips the storm up.
shift-down = Less storm
    .done = The Dragon calms the storm.
spin-cw = Turn right
    .done = The board turned a quarter turn clockwise. The top row is now the right column.
spin-ccw = Turn left
    .done = The board turned a quarter turn anticlockwise. The top row is now the left column.

## What is happening

cheer-0 = One step forward!
cheer-1 = Crunch, crunch, through the snow!
cheer-2 = Well remembered! On you go.
last-step = Only one more step to go!
half-a-match = Yes! { $tile }!
into-the-backpack = Into the backpack!
arrived = { $name } has made it!
storm-rose = The storm is growing!
storm-broke = The storm is at its wildest!
board-turns = Hold on tight! The board is turning.
roc-flies = The Roc flies off!
friend-comes-owl = Hoo, hoo! Here comes the Owl.
friend-comes-dragon = Whoosh! Here comes the Dragon.
friend-comes-toad = Clank, clank! Here comes the Toad.
owl-shows-all = The Owl shows everyone two tiles.
owl-whispers = The Owl has a secret.
dragon-swaps = The Dragon swaps two tiles!
beast-swaps = Woof! The Beast pushes past.
turns-left =
    { $count ->
        [0] The sun is coming up.
        [one] Last turn before sunrise!
       *[other] { $count } turns until sunrise.
    }

## Only for a screen reader

board = The tiles
cell-hidden = Row { $row }, column { $column }: face down
cell-showing = Row { $row }, column { $column }: { $tile }
cell-offering = Row { $row }, column { $column }: { $tile }. Take its treasure: { $treasure }
cell-under-beast = Row { $row }, column { $column }: under the Beast
moved-roc = The Roc flew from row { $from_row }, column { $from_column } to row { $row }, column { $column }. The two tiles swapped.
moved-dragon = The Dragon swapped row { $from_row }, column { $from_column } with row { $row }, column { $column }.
moved-owl = The Owl looked at row { $from_row }, column { $from_column } and row { $row }, column { $column }.
moved-beast-swap = The Beast went from row { $from_row }, column { $from_column } to row { $row }, column { $column }. The two tiles swapped.
moved-beast-run = The Beast ran from row { $from_row }, column { $from_column } to row { $row }, column { $column }.
tiles-hidden = All the tiles are face down again.
tiles-turned-up = Where all the tiles were
storm-level = The storm is at { $level } of { $top }.
backpack = Backpack: { $red } red, { $blue } blue and { $yellow } yellow. It holds { $size }.
friend-price = { $friend }. Price: { $red } red, { $blue } blue and { $yellow } yellow.
map-start = You need: { $ahead }, and any other tile. Steps to go: { $count }.
map-needs = You need: { $behind } and { $ahead }. Steps to go: { $count }.
map-arrived = At the goal!

## The story

opening-title = Where is everyone?
opening = You wake up in the zoo. It is night, it is snowing, and all the animals have gone. Then someone taps you on the shoulder and holds out a map…
race-over = The snack bar has stayed open just for you. Here come the prizes!
coop-won-title = You made it!
coop-won = The mission is done, and the sun is still asleep.
sunrise-title = Good morning, sunshine!
sunrise = Up comes the sun, and there you stand in your pyjamas. A keeper shows you to the gate, trying very hard not to giggle. Another night, another try!
prize-first = First prize: shrew-and-tomato soup, chicken with jam, and your pick of two drinks that are still moving.
prize-second = Second prize: the last of the seaweed and frog-gut soup. With dumplings!
prize-third = Third prize: a tall glass of frog spit. Or would you prefer fur syrup?
prize-none = Oh dear, the soup has run out. You will have to make do with ice cream.
pick-a-drink = Winner, pick your drink!
drink-fizz = Eyeball fizz
    .drunk = Glug, glug… BURP! Somebody hold the string!
drink-fur = Furry cocoa
    .drunk = Slurp… It tickles. What a lovely beard!

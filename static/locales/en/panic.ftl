## Zoo Panic: what to do next. There is room for about 45 characters.

roll = { $name }, roll the die!
# The phone is being passed to this player.
roll-handed = Pass it on! { $name } rolls next.
roll-first = Roll the die first.
move-open = Tap a key to open a pen!
    .again = Who is hiding in there?
move-towards-pen = Tap a bright space. Head for a bush!
    .again = Whose eyes are those? Go closer!
move-home = Tap the trophy to take it home!
    .again = Its own bed is in reach!
move-towards-home = Tap a bright space. Head for its pen!
    .again = Look for its picture on a sign.
choose-parking = Where will you park the car?
# A button, with room for about eight letters.
stay = Stay here

## What is happening. `$animal` is an animal's `subject`, so it must begin the sentence.

found = { $animal } needs a lift home!
found-at-home = { $animal } was home all along!
came-home = { $animal } is home!
trophy-won = That wins a trophy!
took-car = Beep beep! { $name } has a car.
parked = The car is parked.
retired = { $name } is done. Ice cream time!
# In these two, `$name` is the keeper who stands in the way.
stopped-short = { $name } is there, so you stop just before.
blocked = { $name } is in the way. You stay put.
round-trip = All the way round, and back again!

## The story

panic-opening = Oh no! The pens were left open all night, and the animals have gone to sleep in each other’s beds.
all-home = Every animal is back in its own bed.
head-keeper =
    { $count ->
        [one] Head keeper, with 1 trophy! The parrot is telling everyone.
       *[other] Head keeper, with { $count } trophies! The parrot is telling everyone.
    }
good-keeper =
    { $count ->
        [0] The animals loved watching you run about. Have an ice cream!
        [one] One trophy, and a big wet kiss from the hippo.
       *[other] { $count } trophies, and a big wet kiss from the hippo.
    }
rolls-title = How often each number came up

## Only for a screen reader. `$pen` is an animal's `pen`.

roll-die = Roll the die
die-shows = The die shows { $pips }.
or-double = With the car, you may go { $pips } instead.
rolled-times = Number { $pips }, times rolled: { $count }
pens = The pens
pen-unopened = { $pen }: not opened yet
pen-empty = { $pen }: empty
pen-home = { $pen }: its animal is home
spaces-in-reach = Where you can go
lead-opens = { $pen }: open it
lead-home = { $pen }: bring your animal home
lead-car = Blue space: take the car
lead-towards =
    { $count ->
        [one] { $pen }: stop 1 space away
       *[other] { $pen }: stop { $count } spaces away
    }
lead-park = { $pen }: park near it
walked =
    { $count ->
        [one] { $name } goes 1 space.
       *[other] { $name } goes { $count } spaces.
    }
astray =
    { $count ->
        [0] No animal is astray.
        [one] 1 animal is still astray.
       *[other] { $count } animals are still astray.
    }
keeper-trophies =
    { $count ->
        [one] 1 trophy.
       *[other] { $count } trophies.
    }
keeper-carries = Carrying: { $animal }.
keeper-drives = Driving a car.
keeper-rests = Finished.

## The journey

journey-first-night = First steps { $number }
journey-win = Reach the goal
journey-within = Take at most { $turns } turns
rulebook-tonight = Tonight
visitor = Tonight’s visitor
    .waiting = Tonight’s visitor is waiting: { $creature }
    .content = Tonight’s visitor is happy: { $creature }
    .tomorrow = Every night brings a visitor. Come whenever you like!

## What is new in a night: one sentence, beside one picture

news-tiles = Flip two tiles to find the big pictures on your map!
news-owl = Collect treasure, and the Owl will show you two tiles for it!
news-rocs = A Roc that you flip swaps places with the next tile, so watch where it flies!
news-storm = When the storm gets wild, it spins the whole board!
news-beast = Get there before the Beast has run all the way round and the sun comes up!
news-beast-alone = The Beast runs round, and you cannot flip the tile that he sits on!
news-whole = Now the Dragon and the Toad will help you for treasure too!
twist-fog = Fog hides one row of tiles, and drifts on after every turn!
twist-frost = The tiles that you flip freeze, and stay stuck for one turn!
twist-ice = The four tiles on the ice slide round after every turn!
twist-wanderer = Once you have found your last place, it walks on after every turn!
twist-errand = You have two maps tonight, and both must reach the flag!

## Help. A choice has room for two short words.

aid = Would you like help?
aid-hints = Firefly
    .on = The firefly shows you a good tile to flip.
aid-peek = Free peek
    .on = Once, the Owl will show you your next two places for nothing.
aid-when = When does the sun come up?
aid-sunrise-usual = On time
aid-sunrise-later = Later sun
aid-sunrise-never = No sun
aid-later-on = The sun sleeps for five more turns.
aid-never-on = The sun stays in bed, so take your time.
aid-cost =
    { $count ->
        [one] You can win one star.
       *[other] You can win up to { $count } stars.
    }
aid-offer = Hoo, hoo! Let me help. Tap a picture: a peek from me, or a sleepier sun?
sunrise-again = The sun was too quick again. This is a tricky night!

## What is happening, and why a tap did nothing. There is room for about 60 characters.

peeked = Look! Here are your next two places.
errand-stepped = A step on the second map!
skated = Wheee! The tiles slide round.
    .where = Each of the four middle tiles moved one place clockwise.
wandered = Your last place walks on!
fog-drifted = The fog drifts on.
    .where = The fog now covers: { $cells }.
froze = Brrr! Those tiles freeze.
    .where = Frozen for this turn: { $cells }.
covered-fog = Too foggy! Wait for it to drift on.
covered-frost = Frozen! It thaws after this turn.

## Only for a screen reader

cell-spot = row { $row }, column { $column }
cell-in-fog = Row { $row }, column { $column }: in the fog
cell-frozen = Row { $row }, column { $column }: frozen
cell-hinted = Row { $row }, column { $column }: face down. The firefly suggests it
moved-wanderer = Your last place went from row { $from_row }, column { $from_column } to row { $row }, column { $column }. The two tiles swapped.

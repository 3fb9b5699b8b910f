## The companion to the cardboard games

books = What happened this turn
books-set-up = Set up the box
books-next = Next player

## Night at the Zoo: setting up

books-tiles-beginner = Take the 12 places, both small Rocs and both storms.
books-tiles-advanced = Take the 12 places, one small Roc, the big Roc and both storms.
books-tiles-pro = Take the 12 places, one small Roc, the big Roc, one storm and the Beast.
books-tiles-coop = Take the 12 places, one small Roc, the big Roc and both storms.
books-lay-out = Shuffle them, and lay them face down on the board.
books-lay-out-pro = Shuffle them, and lay them face down on the board. The Beast shows on both sides.
books-place-beast = Put the Beast on top of the tile in the statues’ corner.
books-each-a-map = Each of you takes a backpack and a map. Put your pawn on START.
books-one-map = Share one backpack and one map. Put the pawn on START.
books-dial = The storm starts at 1. The app keeps the dial for you.

## Night at the Zoo: a turn. A button has room for two or three short words.

books-gust-blizzard = Two blizzards
books-gust-tile = Storm tile
books-owl = Peek at two tiles
books-owl-for-all = Show two tiles
books-dragon = Swap two tiles
books-toad = Flip a third tile
books-arrive = At the goal!
books-turned = It is turned

books-turn = { $name }, flip two tiles. Tap anything that happens.
books-arrived = { $name } is at the goal. Now finish the turn.
books-turn-pro = { $name }, flip two tiles. Last of all, move the Beast!
books-turn-coop = { $name }, move the Beast one step. Then flip two tiles.
books-turn-board = Turn the board a quarter turn, whichever way you like.
books-turn-board-pro = Turn the board a quarter turn. Then move the Beast.
books-storm-calmed = The storm goes back to 1.
books-on-the-way = Still on the way.
books-placed = At the goal. Place: { $place }.

## Zoo Panic

books-cards = Shuffle the 22 animal cards. Lay one face down in each cage.
books-cars = Park the two cars on blue spaces.
books-keepers = Put your keepers at the entrance, and the trophies beside the board.
books-trophy = An animal is home
books-take-car = Took a car
books-park-car = Parked the car
books-who-finished = No cards left? Who has finished?
books-finish = { $name } has finished
books-move =
    { $pips ->
        [one] { $name }, move 1 space.
       *[other] { $name }, move { $pips } spaces.
    }
books-move-or-drive = { $name }, drive { $pips } or { $double } spaces.
books-roll-driving = { $name }, roll the die! You may drive double.

## Turning pages, and mending

books-page = Page { $page } of { $pages }
books-page-next = Next
books-page-back = Back a page
books-rule-of = { $what } (show the rule)
books-go-on = Anything else? Then tap the big button.
    .again = All done? Tap the big button.
books-decided = The race is decided!
books-undo = Take back: { $what }
books-undone = “{ $what }” is taken back.
books-mended = Put right. { $what }.
books-mend = Put it right
books-last-turns = The last turns
books-nothing = Nothing entered
books-whose-turn = Whose turn is it?
books-team = Our backpack
books-set-turn = It is { $name }’s turn

## Night at the Zoo: the referee

books-owed = Now tap the treasure that paid for it.
books-owed-storm = The storm cannot go below 1. Did it rise first?
books-last-chance = Last round, { $name }! You can still win.
books-last-chance-pro = Last round, { $name }! Flip, then move the Beast.
books-last-title = Is the game over?
books-last-question = This would end the game. Is it right?
books-go-on-pro = Anything else? Then move the Beast!
books-beast-moves = The Beast moves on!
books-last-round = Last round!
books-use-box = Use My box
books-box-in-use = We now play with your box’s numbers.
books-turns-left = Turns until sunrise
books-place = Place at the goal
books-set-storm = Storm at { $level }
books-set-sunrise = Turns left: { $count }
books-set-treasure = { $name }, { $treasure }: { $count }
books-set-on-the-way = { $name } is still on the way
books-set-place = { $name } has place { $place }
books-why-night-game-over = The game is over.
books-why-night-not-in-this-mode = This game is played without that.
books-why-night-board-first = The storm is at the top. Turn the board first.
books-why-night-no-rotation = Only a storm at the top turns the board.
books-why-night-one-blizzard = Two blizzard marks raise the storm only once.
books-why-night-not-both = Two tiles cannot be two blizzards and a storm.
books-why-night-no-more-storms = There is no other storm tile to flip.
books-why-night-past-the-top = The Dragon cannot push the storm past the top.
books-why-night-two-treasures = Two tiles give two treasures at most.
books-why-night-backpack-full = Your backpack was full. Paying comes later.
books-why-night-owes-a-friend = Your friend needs another colour first.
books-why-night-one-friend = Only one friend helps in each turn.
books-why-night-cannot-pay = You need more treasure for this friend.
books-why-night-arrived = You are at the goal already.
books-why-night-race-open = Everyone gets to finish this round first.

## Zoo Panic: the referee

books-roll = A roll of { $pips }
books-which-animal = Which animal was it? Tap it, if you like.
    .again = Who has come home?
books-park-now = Did you drive it home? Then park the car!
books-car-is-yours = From your next turn, you may drive double.
books-trophies = Trophies
books-has-a-car = Has a car
books-has-finished = Has finished
books-set-trophies = { $name }, trophies: { $count }
books-set-driving = { $name } has a car
books-set-on-foot = { $name } is on foot
books-set-at-work = { $name } plays on
books-why-panic-game-over = The game is over.
books-why-panic-roll-first = A turn begins with the die. Roll first!
books-why-panic-one-trophy = One move reaches one cage, so one trophy a turn.
books-why-panic-two-cars = There are only two cars, and both are taken.
books-why-panic-finished = A keeper who has finished needs no car.
books-why-panic-animals-left = Each of the others can carry only one animal.

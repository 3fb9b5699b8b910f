## The companion to the cardboard games

books = What happened this turn
books-set-up = Set up the box
books-begins = { $name } begins.
books-next = Next player

## Night at the Zoo: setting up

books-tiles-beginner = Take the 12 places, both small Rocs and both storms.
books-tiles-advanced = Take the 12 places, one small Roc, the big Roc and both storms.
books-tiles-pro = Take the 12 places, one small Roc, the big Roc, one storm and the Beast.
books-tiles-coop = Take the 12 places, one small Roc, the big Roc and both storms.
books-lay-out = Shuffle them, and lay them face down on the board.
books-lay-out-pro = Shuffle them, and lay them face down on the board. The Beast shows on both sides.
books-place-beast = Put the Beast on top of the tile in the statues’ corner.
books-each-a-map = Each of you takes a backpack and a map. Read your mission, and put your pawn on START.
books-one-map = Share one backpack and one map. Read the mission, and put the pawn on START.
books-dial = The storm starts at 1. The app keeps the dial for you.

## Night at the Zoo: a turn. A step or a button has room for two or three short words.

books-step-flip = Flip two
books-step-treasure = Take treasure
books-step-friend = Ask a friend
books-step-storm = Check the storm
books-step-beast = Move the Beast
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
books-step-roll = Roll and move
books-step-open = Open a cage
books-step-home = Take it home
books-trophy = An animal is home
books-take-car = Took a car
books-park-car = Parked the car
books-trophy-driving = A trophy! If you drove it home, park the car.
books-who-finished = No cards left? Who has finished?
# Only for a screen reader.
books-finish = { $name } has finished
books-move =
    { $pips ->
        [one] { $name }, move 1 space.
       *[other] { $name }, move { $pips } spaces.
    }
books-move-or-drive = { $name }, drive { $pips } or { $double } spaces.
books-roll-driving = { $name }, roll the die! You may drive double.

## The rulebook. Each rule is read aloud when it is tapped, so keep sentences short.
## A message that ends in `together` is for co-op, and one that ends in `box` for the cardboard game.

rulebook = How to play
rulebook-turn = On your turn

## Night at the Zoo: the reminder card

turn-step-flip = Flip two tiles
turn-step-treasure = Take treasure
turn-step-friend = Ask a friend?
turn-step-storm = Check the storm
turn-step-beast = The Beast moves
rulebook-prices = What friends cost
# $price lists the amounts below, with commas between them.
rulebook-price = { $friend }: { $price }
    .red = { $count } red
    .blue = { $count } blue
    .yellow = { $count } yellow

## Night at the Zoo: the rules

rulebook-way = Finding the way
rule-map = Your map is a row of places. Be the first to get to the last one.
rule-map-together = You all share one map, one pawn and one backpack. Get to the last place before sunrise.
rule-pair = Flip two tiles. Are they the place behind your pawn and the place ahead? Then take a step!
rule-start = At the start, you need only your first place. The other tile can be anything.
rule-remember = After each turn, the tiles go face down again. Watch every flip, and remember!

rulebook-friends = Treasure and friends
rule-backpack = A backpack holds { $room } treasures. You cannot throw any away.
rule-pay = After your two flips, you may pay one friend to help you.
rule-owl = The Owl shows you two hidden tiles. Nobody else may look.
rule-owl-together = The Owl shows two hidden tiles to everyone.
rule-dragon = The Dragon blows the storm one level up, or one level down.
rule-dragon-swap = The Dragon swaps two hidden tiles. They stay face down.
rule-toad = The Toad flips a third tile. Find the place behind you and the next two, and take two steps!
rule-toad-limits = The Toad’s tile gives no treasure, and wakes no Roc or storm. It never helps with the last step. From the start, you take just one step.

rulebook-tiles = The tiles
guide-title = What does this tile do?
guide-place = A place
# The small sign in the corner of some places.
guide-blizzard = Blizzard mark
rule-place = A place may be on your map. When you flip it, you can take one treasure of its colour.
rule-blizzard = If both of your tiles have a blizzard mark, the storm goes up by one.
rule-small-roc = The small Roc swaps with the next tile on the bird path. Watch where they go!
rule-big-roc = The big Roc swaps with the next tile on the bird path, and then does it again.
rule-storm = Each storm tile that you flip makes the storm go up by one.
rule-storm-blank = In Beginner, a storm tile does nothing at all.
rule-beast = After every turn, the Beast swaps with the next tile on the paw path. You cannot flip the Beast.
rule-beast-together = Before every turn, the Beast runs one step along the paw path. You cannot pick the tile under it.

rulebook-end = The end of a turn, and of the game
rule-dial = Is the storm at the top when your turn ends? Give the board a quarter turn, either way. The storm goes back to 1.
rule-dial-box = Is the storm at { $top } when your turn ends? Give the board a quarter turn, either way. Set the dial back to 1.
rule-goal = Flip the last two places on your map to win. Everyone who gets there in the same round wins too.
rule-places = The others may play on for second and third place. The snack bar has prizes!
rule-sunrise = When the Beast is back at the statues, the sun comes up and the game is lost. You have { $turns } turns in all.
rule-goal-together = Flip the last two places on the map before then, and you all win.
rule-no-telling = Shh! Do not tell each other where the tiles are.

## Zoo Panic

turn-step-roll = Roll the die
turn-step-walk = Move your keeper
turn-step-fetch = Find an animal
turn-step-home = Bring it home

rulebook-walking = Getting about
rule-walk = Roll, and move exactly that many spaces. Go any way you like, but do not turn back in the middle of a move.
rule-walk-quick = Roll, and move up to that many spaces. In the quick game, you may stop early.
rule-entrance = From the entrance, your first step can be any of the spaces in front of it.
rule-stop-short = You may pass other keepers. If one is on your last space, you stop just before them.

rulebook-animals = The animals
rule-open-pen = Are your hands empty? Land on a pen that nobody has opened, and take the animal inside.
rule-open-pen-box = Are your hands empty? Land on the brown space of a pen with a face-down card. Take the card, and show everyone.
rule-bring-home = Carry the animal to its own pen to win a trophy. You can carry only one at a time.
rule-exchange = Is another animal hiding in that pen? Then you carry that one next.
rule-already-home = Did you find an animal in its own pen? Lucky you! You get the trophy at once.

rulebook-cars = The cars
rule-car = Land on a car, and it is yours. From your next turn, you may move double your roll.
rule-park = When you drive an animal home, park the car on a blue space. Pick one with no car, and not the one it came from.

rulebook-winning = Who wins?
rule-keeper-done = When no animal is left to find, a keeper with empty hands is finished.
rule-most-trophies = When all { $animals } animals are home, the most trophies wins. A tie is a shared win.

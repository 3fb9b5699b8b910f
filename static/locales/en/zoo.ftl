## A child's own zoo. $name is a resident's name, as a label, and $wish a food's `wish`.

own-count = { $count } of { $total }
own-back = Back to the game
own-empty = Nobody lives here yet. Who is hiding in the crates? Play a game to let them out!
own-welcome = Look who has moved in! Tap them, carry them about, or bring them some food.
own-how = Tap your friends, carry them about, or bring them some food.
own-missing = { $name }: no sticker yet
own-win-animal = Bring the animals home in Zoo Panic.
own-win-creature = Help the creatures in Night at the Zoo.
own-refused = No, thank you! { $wish }
own-no-room = There is no room over there.
# On a game's result. Here $name is a player's, and $stickers a list of labels.
own-won = New for { $name }: { $stickers }. Tap to visit your zoo!

## For a screen reader

own-tray = Food
own-way = Go on: { $ground }
own-place = { $ground }, place { $number }
own-picked = { $name }. { $wish } Choose a food or a free place.
own-move-here = { $name }: move to { $place }
own-moved = { $name }: now at { $place }

ground-savannah = The savannah
ground-jungle = The jungle
ground-shore = The seaside
ground-snowfield = The snowfield
ground-glade = The magic wood
ground-clouds = The clouds

food-leaves = Leaves
    .offer = Who wants some leaves?
    .wish = I would love some leaves.
food-banana = Banana
    .offer = Who wants a banana?
    .wish = I would love a banana.
food-fish = Fish
    .offer = Who wants a fish?
    .wish = I would love a fish.
food-sausage = Sausage
    .offer = Who wants a sausage?
    .wish = I would love a sausage.
food-cake = Cake
    .offer = Who wants some cake?
    .wish = I would love some cake.

## What a resident says after a good meal

trick-somersault = Yum! Head over heels!
trick-balloon = Oops. One bite too many!
trick-dance = So good that I have to dance!
trick-leap = Boing! See you on the way down!
trick-twirl = Wheee! Now I am dizzy.
trick-stretch = Look how big it makes me!
trick-hiccup = Hic! Hic! Pardon me.
trick-snooze = Lovely. Time for a nap.
trick-vanish = Now you see me, now you don’t!

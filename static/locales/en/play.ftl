## During any game. A prompt has room for about 60 characters, and a button for about 12.

menu = Menu
mute = Sound off
unmute = Sound on
how-to-play = How to play
players-now = How everyone is doing
not-saving = Not being saved
turn-began = It is { $name }’s turn.
your-go = Over to you, { $name }!
# Why a tap did nothing, for the player whose turn it is.
remark = { $name }: { $words }
bot-is-playing = { $name } is playing. Watch closely!
undo = Take it back
undo-for = Take back { $name }’s move
undone = Taken back.
got-it = Got it
skip = Skip
# `short` has room for about six letters.
skip-lesson = Skip the lesson?
    .short = Skip
    .no = Show me more
    .sure = The hand will stop pointing, and the game goes on without it.
follow-the-hand = Tap where the hand is pointing.
# Taps that hurried the last turn are still coming, and do not count.
wait-a-moment = Hands up for a moment. Then play!
nudge = Take your time.

menu-title = A little break
menu-seating = How are you sitting?
menu-pass = Pass round
menu-table = Table
menu-sides = Change places
sides-who = Who is moving?
sides-note = The board stays as it lies, and turns keep their order until the next game.
menu-resume = Play on
menu-saved = Every move is saved. You can stop now and come back any time.

reminder-title = It has been a while
reminder-question = Would you like a quick look at what everyone has seen so far?
reminder-yes = Remind us
reminder-no = We remember

stop-race = Stop here
stop-title = Stop the race?
stop-question = We have a winner. You can stop here, or play on to see who comes next.
stop-yes = Stop
stop-no = Play on

## Before and after a game

story = The story
playlet-skip = Skip this scene
playlet-again = Watch this scene again
# Read aloud before a player's own mission or prize.
story-for = { $name }!
begin = Let’s go!
next-level-night = Next night
next-level-panic = Next morning
play-again = Play again
deal-code = To play this same deal again, use the code:
winner = { $name } wins!
winners-two = { $first } and { $second } both win!
winners-three = { $first }, { $second } and { $third } all win!
winners-all = Everybody wins!

replay = Watch the game again
replay-step = Step { $step } of { $steps }
replay-play = Play
replay-pause = Pause
replay-back = One step back
replay-forward = One step forward
replay-leave = Back to the result

## Something kind and true about each player's game

praise-streak = You took a step { $count } turns in a row!
praise-steps =
    { $count ->
        [one] You found your way through the snow!
       *[other] You took { $count } steps through the snow!
    }
praise-treasures =
    { $count ->
        [one] You found a treasure!
       *[other] You found { $count } treasures!
    }
praise-friends =
    { $count ->
        [one] You asked a friend for help. Clever!
       *[other] You asked your friends for help { $count } times. Clever!
    }
praise-places =
    { $count ->
        [one] You discovered a place in the zoo!
       *[other] You explored { $count } different places!
    }
praise-homecomings =
    { $count ->
        [one] One animal is home thanks to you!
       *[other] { $count } animals are home thanks to you!
    }
praise-pens-opened =
    { $count ->
        [one] You were brave enough to open a pen!
       *[other] You opened { $count } pens!
    }
praise-cars =
    { $count ->
        [one] You got to drive the car!
       *[other] You got to drive a car { $count } times!
    }
praise-spaces-walked =
    { $count ->
        [one] You set out to help the animals!
       *[other] You went { $count } spaces for the animals!
    }
good-company = It was more fun with you here!

## The guided games. A hand points at what to tap.

hint-first-place = Your map begins with the glowing picture. It is hiding here!
hint-any-tile = Found it! Now flip any other tile.
hint-stepped = You took a step on your map! Tap the tick.
hint-watch = Now Pip flips two. Remember where they are!
hint-behind = You need both glowing pictures. You know this one!
hint-ahead = And the other one? You saw it here!
hint-guess = Where can the other one be? Let’s try this tile.
hint-missed = Not this time. Remember them, then tap the tick.
hint-goal = One more, and you are at the end of your map!
hint-roll = Tap the die to roll it.
hint-open-pen = Someone is hiding in this bush. Go and see!
hint-take-car = Look, a car! Hop in.
hint-bring-home = This pen has your animal’s picture. Take it home!
hint-drive = A car can go twice as far. Drive your animal home!
hint-park = Now leave the car on another blue space.
hint-other-keeper = Now it is Pip’s turn.

## Explained once, when first met. There is room for about 150 characters.

tip-treasure = Every place has a treasure. The useful ones hop into your backpack. Friends help you in return for them!
tip-storm = Storm tiles, or two snowflakes together, make the storm grow. At the top, it spins the whole board!
tip-roc = A Roc never sits still. It swaps places with the next tile along the blue arrows. Watch where it goes!
tip-owl = Give the Owl the treasure on her button, and she lets you peek at two hidden tiles.
tip-dragon = Give the Dragon the treasure on his button, and he blows the storm up or down.
tip-dragon-swaps = Give the Dragon the treasure on his button, and he swaps two hidden tiles to muddle the others.
tip-toad = Give the Toad the treasure on his button, and you may flip a third tile. He cannot help with your last step.
tip-beast = Nobody can flip the Barking Beast. After every turn he swaps places with the next tile along the paw prints.
tip-sunrise = The Beast runs along the paw prints, one tile each turn. Finish your map before he is back at the statues and the sun comes up!
tip-car = Land on a car to drive it. A driver may go twice as far, until they bring an animal home.

## Zoo Panic together: choosing it

play-race = Race
    .note = The keeper who brings the most animals home wins.
play-together = Together
    .note = Get every animal home before the visitors come. You can play alone too.
shelf-visitors = The visitors came first

## What to do next. There is room for about 45 characters.

team-roll = { $name }, roll the dice!
team-roll-first = Roll the dice first.
team-towards-pen = Tap a little die. Head for a bush!
team-towards-home = Tap a little die. Head for its pen!
team-move-home = Tap the heart to take it home!

## The guided game

hint-roll-two = Tap the dice to roll them both.
hint-pick-die = You use just one die. This one opens a pen!
hint-visitors = Every turn, the bus comes closer. Roll!
hint-get-closer = Neither die gets it home. Go closer!

## What is happening. The two keepers that a team shares have short names of their own.

staff-first = Pip
staff-second = Bo
team-opening = The visitors’ bus is on its way. Get everyone home before it reaches the gates!
team-lucky = Lucky! One less to fetch.
die-passed = The other die is for { $name }!
    .again = Now { $name }!
visitors-halfway = The bus is halfway here!
visitors-near =
    { $count ->
        [one] The bus is at the corner. Last turn!
       *[other] The bus is close! { $count } turns to go.
    }
visitors-here = The bus is here. Hello, visitors!

## The result. `$animal` is an animal's `subject`, so it must begin its sentence.

team-won = The zoo is ready!
    .words =
        { $count ->
            [0] Every animal is home, just in time. The visitors love it!
            [one] Every animal is home, with 1 turn to spare. The visitors love it!
           *[other] Every animal is home, with { $count } turns to spare. The visitors love it!
        }
team-lost = Look who came to say hello!
    .words = { $animal } met the bus and borrowed an ice cream. How the visitors laughed! Shall we try again?

## The mornings

mornings = Eight mornings
morning = Morning { $number }
morning-locked = Win the morning before this one first.
morning-task = { $count } animals have strayed, and the bus comes in { $turns } turns. Get them home!
morning-win = Finish before the bus comes
morning-spare =
    { $turns ->
        [one] Finish with 1 turn to spare
       *[other] Finish with { $turns } turns to spare
    }

## The rulebook

team-step-roll = Roll two dice
team-step-walk = Pick one and walk
team-step-home = Take animals home
team-step-bus = The bus moves
team-rule-goal = You are one team. You all win as soon as every animal is home.
team-rule-bus = After every turn, the visitors’ bus comes one step closer. When it reaches the gates, time is up.
team-rule-dice = Roll two dice, pick one, and move exactly that far. Each space you can reach shows its die.
team-rule-two-keepers = You move both keepers: { $first } with the die you pick, then { $second } with the other.
team-rule-rest = A keeper with nobody left to fetch has a rest. The other may then use either die.
team-rule-home = Carry the animal to its own pen, one at a time. Once it is home, it stays there.

## Only for a screen reader. `$lead` says where a space leads, and `$stars` how many stars were won.

roll-dice = Roll the dice
dice-show = The dice show { $first } and { $second }.
lead-with-die = { $lead }, with the { $pips }
staff-moves = { $name } is moving.
staff-carries = { $name } is carrying: { $animal }.
visitors-away =
    { $count ->
        [one] The bus is 1 turn away.
       *[other] The bus is { $count } turns away.
    }
morning-stop = Morning { $number }: { $animal }. { $stars }
    .locked = Morning { $number }: { $animal }. Locked.

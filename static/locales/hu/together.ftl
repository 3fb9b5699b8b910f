## Zoo Panic together: choosing it

play-race = Verseny
    .note = Az nyer, aki a legtöbb állatot viszi haza.
play-together = Együtt
    .note = Minden állat érjen haza, mire jönnek a látogatók! Egyedül is játszható.
shelf-visitors = Hamarabb jöttek a látogatók

## What to do next

team-roll = { $name }, dobj a két kockával!
team-roll-first = Előbb dobj a kockákkal!
team-towards-pen = Bökj egy kis kockára! Irány egy bokor!
team-towards-home = Bökj egy kis kockára! Irány a ketrece!
team-move-home = Koppints a szívre, és vidd haza!

## The guided game

hint-roll-two = Koppints a kockákra, és gurulnak!
hint-pick-die = Csak az egyik kocka kell. Ez ketrecet nyit!
hint-visitors = A busz minden körben közelebb ér. Dobj!
hint-get-closer = Egyik kocka sem visz haza. Menj közelebb!

## What is happening

staff-first = Panni
staff-second = Bobó
team-opening = Már úton van a látogatók busza. Mindenki érjen haza, mire a kapuhoz ér!
team-lucky = De jó! Eggyel kevesebb.
die-passed = A másik kockával { $name } lép!
    .again = Most { $name } jön!
visitors-halfway = A busz már félúton jár!
visitors-near =
    { $count ->
        [one] A sarkon a busz! Ez az utolsó kör.
       *[other] Közel a busz! Még { $count } kör van.
    }
visitors-here = Megjött a busz. Sziasztok!

## The result

team-won = Nyithat az állatkert!
    .words =
        { $count ->
            [0] Minden állat hazaért, épp időben. A látogatók odavannak!
           *[other] Minden állat hazaért, és még { $count } kör maradt is. A látogatók odavannak!
        }
team-lost = Nézd, ki jött köszönni!
    .words = { $animal } kiment a busz elé, és elcsent egy fagyit. Hogy nevettek a látogatók! Megpróbáljuk újra?

## The mornings

mornings = Nyolc reggel
morning = { $number }. reggel
morning-locked = Előbb nyerd meg az előző reggelt!
morning-task = { $count } állat elkóborolt, és { $turns } kör múlva itt a busz. Vidd őket haza!
morning-win = Végezz, mire megjön a busz
morning-spare = Maradjon még { $turns } köröd

## The rulebook

team-step-roll = Dobj két kockával
team-step-walk = Válassz, és lépj
team-step-home = Vidd haza őket
team-step-bus = Gurul a busz
team-rule-goal = Egy csapat vagytok. Amint minden állat hazaér, mind nyertek.
team-rule-bus = A látogatók busza minden kör után egy lépéssel közelebb ér. Ha a kapuhoz ér, lejárt az idő.
team-rule-dice = Dobj két kockával, válaszd ki az egyiket, és lépj pontosan annyit. Minden elérhető mezőn ott a kockája.
team-rule-two-keepers = Mindkét gondozóval te lépsz: { $first } a választott kockával megy, { $second } a másikkal.
team-rule-rest = Akinek már nincs kit hazavinnie, megpihen. A másik ezután bármelyik kockával léphet.
team-rule-home = Vidd az állatot a saját ketrecébe, egyszerre csak egyet. Aki hazaért, otthon is marad.

## Only for a screen reader

roll-dice = Dobás két kockával
dice-show = A dobás: { $first } és { $second }.
lead-with-die = { $lead } (kocka: { $pips })
staff-moves = { $name } lép.
staff-carries = { $name } őt viszi: { $animal }.
visitors-away = A busz { $count } kör múlva ér ide.
morning-stop = { $number }. reggel: { $animal }. { $stars }
    .locked = { $number }. reggel: { $animal }. Még zárva.

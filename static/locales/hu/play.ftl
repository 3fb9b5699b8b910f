## During any game

menu = Menü
mute = Hang ki
unmute = Hang be
how-to-play = Játékszabály
players-now = Ki hogy áll?
not-saving = Nincs mentés
turn-began = { $name } következik.
your-go = { $name }, te jössz!
remark = { $name }: { $words }
bot-is-playing = Most { $name } játszik. Jól figyelj!
undo = Visszavonom
undo-for = { $name } lépésének visszavonása
undone = Visszavonva.
got-it = Értem
skip = Tovább
skip-lesson = Kihagyod a tanulást?
    .short = Kihagy
    .no = Taníts tovább!
    .sure = A kéz nem mutat többé, és a játék nélküle folytatódik.
follow-the-hand = Oda koppints, ahová a kéz mutat!
wait-a-moment = Kezeket fel egy pillanatra, aztán mehet!
nudge = Csak nyugodtan.

menu-title = Egy kis szünet
menu-seating = Hogyan ültök?
menu-pass = Körbeadva
menu-table = Asztalon
menu-sides = Helycsere
sides-who = Ki ül át?
sides-note = A tábla marad, ahogy van, és a sorrend csak a következő játékban változik.
menu-resume = Folytatás
menu-saved = Minden lépést elmentünk. Abbahagyhatod, és bármikor folytathatod.

reminder-title = Rég jártatok itt
reminder-question = Megnézitek gyorsan, mit láttatok eddig?
reminder-yes = Nézzük meg
reminder-no = Emlékszünk

stop-race = Elég volt
stop-title = Vége a versenynek?
stop-question = Megvan a győztes. Abbahagyhatjátok, vagy játszhattok tovább a többi helyezésért.
stop-yes = Vége
stop-no = Folytatjuk

## Before and after a game

story = A mese
playlet-skip = Jelenet átugrása
playlet-again = Jelenet újranézése
story-for = { $name }!
begin = Indulás!
next-level-night = Következő éjszaka
next-level-panic = Következő reggel
play-again = Még egyszer
deal-code = Ezzel a kóddal újra ugyanígy indul a játék:
winner = { $name } nyert!
winners-two = { $first } és { $second } is nyert!
winners-three = { $first }, { $second } és { $third } is nyert!
winners-all = Mindenki nyert!

replay = Visszanézem a játékot
replay-step = { $step }. lépés, összesen { $steps }
replay-play = Lejátszás
replay-pause = Szünet
replay-back = Egy lépés vissza
replay-forward = Egy lépés előre
replay-leave = Vissza az eredményhez

## Something kind and true about each player's game. "Alkalommal" stands in for -szor, -szer and
## -ször, which would depend on the number.

praise-streak = Egymás után { $count } körben is előreléptél!
praise-steps =
    { $count ->
        [one] Megtaláltad az utat a hóban!
       *[other] { $count } lépést tettél meg a hóban!
    }
praise-treasures =
    { $count ->
        [one] Találtál egy kincset!
       *[other] { $count } kincset találtál!
    }
praise-friends =
    { $count ->
        [one] Segítséget kértél egy baráttól. Okos!
       *[other] { $count } alkalommal kértél segítséget a barátaidtól. Okos!
    }
praise-places =
    { $count ->
        [one] Felfedeztél egy helyszínt az állatkertben!
       *[other] { $count } helyszínt fedeztél fel!
    }
praise-homecomings =
    { $count ->
        [one] Egy állat neked köszönheti, hogy hazaért!
       *[other] { $count } állat neked köszönheti, hogy hazaért!
    }
praise-pens-opened =
    { $count ->
        [one] Bátran kinyitottál egy ketrecet!
       *[other] { $count } ketrecet nyitottál ki!
    }
praise-cars =
    { $count ->
        [one] Még autót is vezettél!
       *[other] { $count } alkalommal vezettél autót!
    }
praise-spaces-walked =
    { $count ->
        [one] Útra keltél, hogy segíts az állatoknak!
       *[other] { $count } mezőt jártál be az állatokért!
    }
good-company = Veled sokkal jobb volt a játék!

## The guided games

hint-first-place = A térképed a világító képpel kezdődik. Itt bújik!
hint-any-tile = Megvan! Most fordíts fel bármelyik másikat!
hint-stepped = Léptél egyet a térképeden! Nyomd meg a pipát!
hint-watch = Most Csipi fordít fel kettőt. Jegyezd meg őket!
hint-behind = Mindkét világító kép kell. Ezt már ismered!
hint-ahead = És a másik? Itt láttad!
hint-guess = Hol lehet a másik? Próbáljuk meg ezt!
hint-missed = Most nem jött össze. Jegyezd meg, és jöhet a pipa!
hint-goal = Még egy, és a térképed végére érsz!
hint-roll = Koppints a kockára, és már gurul is!
hint-open-pen = Valaki lapul ebben a bokorban. Nézd meg, ki az!
hint-take-car = Nézd, egy autó! Pattanj be!
hint-bring-home = Ezen a ketrecen az állatod képe van. Vidd haza!
hint-drive = Az autó kétszer annyit megy. Vidd haza az állatod!
hint-park = Most állj le az autóval egy másik kék mezőn!
hint-other-keeper = Most Csipi következik.

## Explained once, when first met

tip-treasure = Minden helyszínen van egy kincs. Ami jól jöhet, beugrik a hátizsákodba. A barátok kincsért cserébe segítenek!
tip-storm = A viharlapkától és két hópehelytől erősödik a vihar. Ha a csúcsra ér, elforgatja az egész táblát!
tip-roc = A Rukhmadár sosem ül nyugton. Helyet cserél a következő lapkával a kék nyilak mentén. Figyeld, hová száll!
tip-owl = Add oda a Bagolynak a gombján látható kincset, és megleshetsz két lefordított lapkát.
tip-dragon = Add oda a Sárkánynak a gombján látható kincset, és erősíti vagy csitítja a vihart.
tip-dragon-swaps = Add oda a Sárkánynak a gombján látható kincset, és kicserél két lapkát, hogy összezavarja a többieket.
tip-toad = Add oda a Varangynak a gombján látható kincset, és még egy lapkát felfordíthatsz. Az utolsó lépésben nem segít.
tip-beast = A Csahos Fenevadat nem lehet felfordítani. Minden kör után helyet cserél a következő lapkával a mancsnyomok mentén.
tip-sunrise = A Fenevad körönként egy lapkát szalad a mancsnyomokon. Érj célba, mielőtt visszaér a szobrokhoz, és felkel a nap!
tip-car = Lépj egy autóra, és máris vezetheted. Autóval kétszer annyit is mehetsz, amíg haza nem viszel egy állatot.

## Night at the Zoo: what to do next. A turn is "kör", and a round "forduló".

flip-first = { $name }, fordíts fel egy lapkát!
flip-first-alone = Fordíts fel egy lapkát!
    .again = Melyikkel kezded?
flip-first-handed = Add tovább! { $name } következik.
last-chance = Van győztes! { $name }, utolsó esély!
race-won = Van győztes. { $name }, folytatod?
flip-second = Fordíts fel még egyet!
    .again = Jöhet a másik!
find-one = Keresd meg { $place }!
find-two = Keresd meg { $place } és { $other }!
remember-and-done = Jegyezd meg őket, aztán nyomd meg a pipát!
    .again = Nézd meg jól, aztán jöhet a pipa.
friend-or-done = Hívj egy barátot, vagy nyomd meg a pipát!
    .again = Most segíthetne egy barát.
pick-treasure = Csak egy fér el! Melyik kincset kéred?
lock-out-warning = Vigyázz! Így egyik barát kincse sem fér be.
locked-out = Így egy barát sem segít. Visszavonhatod!
choose-spin = A vihar elforgatja a táblát. Merre?
ask-owl = Melyik két lapkát mutassa meg a Bagoly?
ask-dragon-swap = Melyik két lapkát cserélje ki a Sárkány?
ask-dragon-storm = Erősítse vagy csitítsa a vihart a Sárkány?
ask-dragon-up = A vihar csak erősödhet. Fújjon a Sárkány?
ask-dragon-down = Csitítsa a vihart a Sárkány?
ask-toad = Melyik lapkát fordítsa fel a Varangy?
ask-toad-at-the-end = Válassz lapkát! A célba nem segít be.
toad-stops-short = A Varangy a célba nem segít be. Majd legközelebb!
ask-second-tile = Válaszd ki a másikat is!
owl-secret-hold = Más ne nézzen ide! Tartsd az ujjad a szemen!
owl-secret-tap = Más ne nézzen ide! Koppints a szemre!
owl-open = Jegyezd meg a két lapkát, és nyomd meg a pipát!
owl-closed = Koppints a szemre, és látod a két lapkát!
owl-unused = Még nem lestél! Előbb használd a szemet!
owl-headphones = A képernyőolvasó kimondja a titkos lapkákat. Előbb vegyél fel fejhallgatót!

## Why a tap did nothing

flip-two-first = Előbb fordíts fel két lapkát!
two-tiles-only = Csak két lapka jár. Nyomd meg a pipát!
friend-needs-more-owl = A Bagoly ezt a kincset is kéri.
friend-needs-more-dragon = A Sárkány ezt a kincset is kéri.
friend-needs-more-toad = A Varangy ezt a kincset is kéri.
no-room-for-price = Ez már nem fér a hátizsákodba.
treasure-missing = Hiányzik: { $red } piros, { $blue } kék és { $yellow } sárga.

## Buttons

done = Kész
never-mind = Mégsem
take-anyway = Elveszem
watch-missed = Mi történt?
owl-hold = Tartsd nyomva
owl-look = Mutasd
owl-hide = Rejtsd el
shift-up = Erősítse
    .done = A Sárkány felkavarja a vihart.
shift-down = Csitítsa
    .done = A Sárkány csitítja a vihart.
spin-cw = Jobbra
    .done = A tábla egy negyedet fordult jobbra. A felső sorból lett a jobb szélső oszlop.
spin-ccw = Balra
    .done = A tábla egy negyedet fordult balra. A felső sorból lett a bal szélső oszlop.

## What is happening

cheer-0 = Egy lépés előre!
cheer-1 = Ropog a hó, haladsz!
cheer-2 = Ügyes! Mehetsz tovább.
last-step = Már csak egy lépés!
half-a-match = Ez az! { $tile }!
into-the-backpack = Irány a hátizsák!
arrived = { $name } célba ért!
storm-rose = Erősödik a vihar!
storm-broke = Tombol a vihar!
board-turns = Kapaszkodj! Fordul a tábla!
roc-flies = Huss! Elrepül a Rukhmadár!
friend-comes-owl = Huhú! Itt jön a Bagoly.
friend-comes-dragon = Suhh! Itt jön a Sárkány.
friend-comes-toad = Csitt-csatt! Itt jön a Varangy.
owl-shows-all = A Bagoly mindenkinek mutat két lapkát.
owl-whispers = A Bagoly titkot súg.
dragon-swaps = A Sárkány kicserél két lapkát!
beast-swaps = Vau! Tolakszik a Fenevad.
turns-left =
    { $count ->
        [0] Kel a nap.
        [one] Utolsó kör napkelte előtt!
       *[other] Még { $count } kör napkeltéig.
    }

## Only for a screen reader. "Honnan" and "Hová" spare the numbers an article, which would vary.

board = A lapkák
cell-hidden = { $row }. sor, { $column }. oszlop: lefordítva
cell-showing = { $row }. sor, { $column }. oszlop: { $tile }
cell-offering = { $row }. sor, { $column }. oszlop: { $tile }. Vedd el a kincsét: { $treasure }
cell-under-beast = { $row }. sor, { $column }. oszlop: a Fenevad alatt
moved-roc = A Rukhmadár elrepült. Honnan: { $from_row }. sor, { $from_column }. oszlop. Hová: { $row }. sor, { $column }. oszlop. A két lapka helyet cserélt.
moved-dragon = A Sárkány ezt a kettőt cserélte ki: { $from_row }. sor, { $from_column }. oszlop, valamint { $row }. sor, { $column }. oszlop.
moved-owl = A Bagoly ezt a kettőt nézte meg: { $from_row }. sor, { $from_column }. oszlop, valamint { $row }. sor, { $column }. oszlop.
moved-beast-swap = A Fenevad továbbment. Honnan: { $from_row }. sor, { $from_column }. oszlop. Hová: { $row }. sor, { $column }. oszlop. A két lapka helyet cserélt.
moved-beast-run = A Fenevad továbbszaladt. Honnan: { $from_row }. sor, { $from_column }. oszlop. Hová: { $row }. sor, { $column }. oszlop.
tiles-hidden = Újra minden lapka le van fordítva.
tiles-turned-up = Itt voltak a lapkák
storm-level = A vihar szintje { $level }, a legmagasabb szint { $top }.
backpack = Hátizsák: { $red } piros, { $blue } kék és { $yellow } sárga. Összesen { $size } kincs fér bele.
friend-price = { $friend }. Ára: { $red } piros, { $blue } kék és { $yellow } sárga.
map-start = Ezt keresd: { $ahead }, és mellé bármelyik lapka jó. Még { $count } lépés van hátra.
map-needs = Ezeket keresd: { $behind } és { $ahead }. Még { $count } lépés van hátra.
map-arrived = Célba ért!

## The story

opening-title = Hová tűnt mindenki?
opening = Az állatkertben ébredsz. Éjszaka van, hull a hó, és az állatoknak nyoma veszett. Egyszer csak valaki megkocogtatja a vállad, és egy térképet nyújt feléd…
race-over = A Faloda csak a ti kedvetekért maradt nyitva. Jönnek a díjak!
coop-won-title = Sikerült!
coop-won = A küldetés teljesítve, és a nap még az igazak álmát alussza.
sunrise-title = Jó reggelt, napsugár!
sunrise = Felkel a nap, te meg ott állsz egy szál pizsamában. Egy gondozó kikísér a kapuig, és alig bírja ki kuncogás nélkül. Sebaj, lesz még éjszaka!
prize-first = Első díj: paradicsomos cickányleves, lekváros csirke, és választhatsz két ital közül. Még mindkettő mocorog.
prize-second = Második díj: a hínáros békabélleves maradéka. Gombóccal!
prize-third = Harmadik díj: egy nagy pohár békanyál. Vagy inkább szőrszörpöt kérsz?
prize-none = Jaj, elfogyott a leves! Kénytelen leszel beérni egy fagyival.
pick-a-drink = Győztes, válassz italt!
drink-fizz = Szemes szörp
    .drunk = Glugy, glugy… BÖFF! Valaki fogja a madzagot!
drink-fur = Szőrös kakaó
    .drunk = Szürcs… Csiklandoz. Milyen szép szakáll!

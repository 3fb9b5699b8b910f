## The companion to the cardboard games

books = Mi történt ebben a körben?
books-set-up = Előkészületek
books-begins = { $name } kezd.
books-next = Következő

## Night at the Zoo: setting up

books-tiles-beginner = Vegyétek elő a 12 helyszínt, a két kis Rukhmadarat és a két vihart.
books-tiles-advanced = Vegyétek elő a 12 helyszínt, egy kis Rukhmadarat, a nagy Rukhmadarat és a két vihart.
books-tiles-pro = Vegyétek elő a 12 helyszínt, egy kis Rukhmadarat, a nagy Rukhmadarat, egy vihart és a Fenevadat.
books-tiles-coop = Vegyétek elő a 12 helyszínt, egy kis Rukhmadarat, a nagy Rukhmadarat és a két vihart.
books-lay-out = Keverjétek meg, és tegyétek őket képpel lefelé a táblára.
books-lay-out-pro = Keverjétek meg, és tegyétek őket képpel lefelé a táblára. A Fenevad a lapkája mindkét oldalán látszik.
books-place-beast = Tegyétek a Fenevadat a szobrok sarkában lévő lapkára.
books-each-a-map = Mindenki kap egy hátizsákot és egy térképet. Olvassátok el a küldetést, és álljatok a START mezőre.
books-one-map = Egy hátizsákotok és egy térképetek van. Olvassátok el a küldetést, és tegyétek a bábut a START mezőre.
books-dial = A vihar az egyesről indul. A viharjelzőt az alkalmazás kezeli.

## Night at the Zoo: a turn

books-step-flip = Fordíts kettőt
books-step-treasure = Vegyél kincset
books-step-friend = Hívj barátot
books-step-storm = Nézd a vihart
books-step-beast = Lép a Fenevad
books-gust-blizzard = Két hóvihar
books-gust-tile = Viharlapka
books-owl = Less meg kettőt
books-owl-for-all = Mutass meg kettőt
books-dragon = Cserélj ki kettőt
books-toad = Fordíts még egyet
books-arrive = Célba értem!
books-turned = Elfordítva

books-turn = { $name }, fordíts fel két lapkát! Jelöld, ami történik!
books-arrived = { $name } célba ért. Fejezd be a kört!
books-turn-pro = { $name }, fordíts fel két lapkát! A végén lép a Fenevad.
books-turn-coop = { $name }, lépj a Fenevaddal, aztán fordíts fel két lapkát!
books-turn-board = Fordíts egy negyedet a táblán, amerre csak akarod!
books-turn-board-pro = Fordíts egy negyedet a táblán, aztán lép a Fenevad!
books-storm-calmed = A vihar visszaáll egyesre.
books-on-the-way = Még úton van.
books-placed = Célba ért. Helyezés: { $place }.

## Zoo Panic

books-cards = Keverjétek meg a 22 állatkártyát, és tegyetek minden ketrecbe egyet, képpel lefelé.
books-cars = Állítsátok a két autót egy-egy kék mezőre.
books-keepers = Tegyétek a gondozókat a bejárathoz, a kupákat pedig a tábla mellé.
books-step-roll = Dobj és lépj
books-step-open = Nyiss ketrecet
books-step-home = Vidd haza
books-trophy = Hazaért egy állat
books-take-car = Autóba ültem
books-park-car = Leparkoltam
books-trophy-driving = Egy kupa! Ha autóval vitted haza, parkolj le!
books-who-finished = Elfogytak a kártyák? Ki végzett?
books-finish = { $name } végzett
books-move = { $name }, lépj { $pips } mezőt!
books-move-or-drive = { $name }, hajts { $pips } vagy { $double } mezőt!
books-roll-driving = { $name }, dobj! Autóval duplán is mehetsz.

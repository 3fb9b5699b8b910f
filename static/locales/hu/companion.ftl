## The companion to the cardboard games

books = Mi történt ebben a körben?
books-set-up = Előkészületek
books-next = Következő

## Night at the Zoo: setting up

books-tiles-beginner = Vegyétek elő a 12 helyszínt, a két kis Rukhmadarat és a két vihart.
books-tiles-advanced = Vegyétek elő a 12 helyszínt, egy kis Rukhmadarat, a nagy Rukhmadarat és a két vihart.
books-tiles-pro = Vegyétek elő a 12 helyszínt, egy kis Rukhmadarat, a nagy Rukhmadarat, egy vihart és a Fenevadat.
books-tiles-coop = Vegyétek elő a 12 helyszínt, egy kis Rukhmadarat, a nagy Rukhmadarat és a két vihart.
books-lay-out = Keverjétek meg, és tegyétek őket képpel lefelé a táblára.
books-lay-out-pro = Keverjétek meg, és tegyétek őket képpel lefelé a táblára. A Fenevad a lapkája mindkét oldalán látszik.
books-place-beast = Tegyétek a Fenevadat a szobrok sarkában lévő lapkára.
books-each-a-map = Mindenki kap egy hátizsákot és egy térképet. Álljatok a START mezőre.
books-one-map = Egy hátizsákotok és egy térképetek van. Tegyétek a bábut a START mezőre.
books-dial = A vihar az egyesről indul. A viharjelzőt az alkalmazás kezeli.

## Night at the Zoo: a turn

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
books-trophy = Hazaért egy állat
books-take-car = Autóba ültem
books-park-car = Leparkoltam
books-who-finished = Elfogytak a kártyák? Ki végzett?
books-finish = { $name } végzett
books-move = { $name }, lépj { $pips } mezőt!
books-move-or-drive = { $name }, hajts { $pips } vagy { $double } mezőt!
books-roll-driving = { $name }, dobj! Autóval duplán is mehetsz.

## Turning pages, and mending

books-page = { $page }. oldal, összesen { $pages }
books-page-next = Lapozz
books-page-back = Előző oldal
books-rule-of = { $what } (mutasd a szabályt)
books-go-on = Történt még valami? Ha nem, jöhet a nagy gomb!
    .again = Kész vagy? Nyomd meg a nagy gombot!
books-decided = Eldőlt a verseny!
books-undo = Visszavonás: { $what }
books-undone = „{ $what }” visszavonva.
books-mended = Javítva. { $what }.
books-mend = Javítás
books-last-turns = Az utolsó körök
books-nothing = Nincs bejegyzés
books-whose-turn = Ki következik?
books-team = A közös hátizsák
books-set-turn = { $name } következik

## Night at the Zoo: the referee

books-owed = Most jelöld a kincset, amivel fizettél!
books-owed-storm = A vihar nem megy 1 alá. Előtte erősödött?
books-last-chance = Utolsó forduló, { $name }! Még nyerhetsz.
books-last-chance-pro = Utolsó forduló, { $name }! A végén lép a Fenevad.
books-last-title = Vége a játéknak?
books-last-question = Ezzel véget ér a játék. Így van?
books-go-on-pro = Történt még valami? Utána lép a Fenevad!
books-beast-moves = Lép a Fenevad!
books-last-round = Utolsó forduló!
books-use-box = Saját dobozzal
books-box-in-use = Mostantól a dobozod számaival játszunk.
books-turns-left = Körök napkeltéig
books-place = Helyezés a célban
books-set-storm = A vihar szintje: { $level }
books-set-sunrise = Hátralévő körök: { $count }
books-set-treasure = { $name }, { $treasure }: { $count }
books-set-on-the-way = { $name } még úton van
books-set-place = { $name } helyezése: { $place }
books-why-night-game-over = Vége a játéknak.
books-why-night-not-in-this-mode = Ez ebben a játékban nincs benne.
books-why-night-board-first = Tombol a vihar. Előbb fordítsd el a táblát!
books-why-night-no-rotation = A tábla csak a legnagyobb viharban fordul.
books-why-night-one-blizzard = Két hóvihar csak egyszer erősíti a vihart.
books-why-night-not-both = Két lapka nem lehet két hóvihar és viharlapka is.
books-why-night-no-more-storms = Nincs több viharlapka.
books-why-night-past-the-top = A Sárkány nem viheti a vihart a csúcs fölé.
books-why-night-two-treasures = Két lapka legfeljebb két kincset ad.
books-why-night-backpack-full = Tele volt a hátizsák. Fizetni csak utána lehet.
books-why-night-owes-a-friend = A barátodnak előbb másik szín kell.
books-why-night-one-friend = Egy körben csak egy barát segíthet.
books-why-night-cannot-pay = Ehhez a baráthoz több kincs kell.
books-why-night-arrived = Már célba értél.
books-why-night-race-open = Előbb mindenki befejezi ezt a fordulót.

## Zoo Panic: the referee

books-roll = Dobás: { $pips }
books-which-animal = Melyik állat volt? Bökj rá, ha szeretnél!
    .again = Ki ért haza?
books-park-now = Autóval vitted haza? Akkor parkolj le!
books-car-is-yours = A következő körödtől duplán is mehetsz.
books-trophies = Kupák
books-has-a-car = Van autója
books-has-finished = Végzett
books-set-trophies = { $name } kupái: { $count }
books-set-driving = { $name } autóval van
books-set-on-foot = { $name } gyalog van
books-set-at-work = { $name } tovább játszik
books-why-panic-game-over = Vége a játéknak.
books-why-panic-roll-first = A kör dobással kezdődik. Előbb dobj!
books-why-panic-one-trophy = Egy körben egy ketrec, tehát egy kupa jár.
books-why-panic-two-cars = Csak két autó van, és mindkettő foglalt.
books-why-panic-finished = Aki végzett, annak nem kell autó.
books-why-panic-animals-left = A többiek csak egy-egy állatot vihetnek.

## The rulebook

rulebook = Játékszabály
rulebook-turn = Ha te jössz

## Night at the Zoo: the reminder card

turn-step-flip = Fordíts fel kettőt
turn-step-treasure = Vegyél kincset
turn-step-friend = Hívsz barátot?
turn-step-storm = Nézd a vihart
turn-step-beast = Lép a Fenevad
rulebook-prices = Mit kérnek a barátok?
rulebook-price = { $friend }: { $price }
    .red = { $count } piros
    .blue = { $count } kék
    .yellow = { $count } sárga

## Night at the Zoo: the rules

rulebook-way = Merre visz az út?
rule-map = A térképeden helyszínek sorakoznak. Érj elsőként az utolsóhoz!
rule-map-together = Közös a térképetek, a bábutok és a hátizsákotok. Érjetek az utolsó helyszínre napkelte előtt!
rule-pair = Fordíts fel két lapkát. Az egyik a bábud mögötti helyszín, a másik az előtte lévő? Akkor lépj egyet!
rule-start = Induláskor csak az első helyszínt kell megtalálnod. A másik lapka bármi lehet.
rule-remember = Minden kör után visszafordítjuk a lapkákat. Figyeld a többiekét is, és jegyezd meg, mi hol van!

rulebook-friends = Kincsek és barátok
rule-backpack = A hátizsákba { $room } kincs fér. Eldobni egyet sem szabad.
rule-pay = Ha felfordítottad a két lapkát, kincsért cserébe segítséget kérhetsz egy baráttól.
rule-owl = A Bagoly megmutat neked két lefordított lapkát. Más nem nézhet oda.
rule-owl-together = A Bagoly mindenkinek megmutat két lefordított lapkát.
rule-dragon = A Sárkány egy szinttel erősíti vagy csitítja a vihart.
rule-dragon-swap = A Sárkány kicserél két lefordított lapkát. A képüket senki sem látja.
rule-toad = A Varangy felfordít egy harmadik lapkát. Ha megvan a mögötted lévő helyszín és a következő kettő is, kettőt léphetsz!
rule-toad-limits = A Varangy lapkája nem ad kincset, és nem ébreszti fel sem a Rukhmadarat, sem a vihart. Az utolsó lépésben sosem segít. Induláskor csak egyet léphetsz.

rulebook-tiles = A lapkák
guide-title = Mit tud ez a lapka?
guide-place = Helyszín
guide-blizzard = Hóviharjel
rule-place = Lehet, hogy ez a helyszín a térképeden is rajta van. Ha felfordítod, elvehetsz egy olyan színű kincset, amilyet mutat.
rule-blizzard = Ha mindkét lapkádon hóviharjel van, a vihar egy szinttel erősödik.
rule-small-roc = A kis Rukhmadár helyet cserél a madárösvény következő lapkájával. Figyeld, melyik hová kerül!
rule-big-roc = A nagy Rukhmadár helyet cserél a madárösvény következő lapkájával, aztán az azt követővel is.
rule-storm = Minden felfordított viharlapka egy szinttel erősíti a vihart.
rule-storm-blank = Kezdő játékban a viharlapka nem csinál semmit.
rule-beast = A Fenevad minden kör után helyet cserél a mancsösvény következő lapkájával. Őt nem lehet felfordítani.
rule-beast-together = A Fenevad minden kör előtt lép egyet a mancsösvényen. Az alatta lévő lapkát nem választhatod.

rulebook-end = A kör vége és a játék vége
rule-dial = A köröd végén a csúcson áll a viharjelző? Fordíts egy negyedet a táblán, amerre akarod. A vihar visszaáll egyesre.
rule-dial-box = A köröd végén { $top } a vihar szintje? Fordíts egy negyedet a táblán, amerre akarod. A viharjelzőt állítsd vissza egyesre.
rule-goal = Ha felfordítod a térképed két utolsó helyszínét, nyertél. Aki ugyanabban a fordulóban ér célba, szintén nyer.
rule-places = A többiek játszhatnak tovább a második és a harmadik helyért. A Falodában díjak várnak!
rule-sunrise = Ha a Fenevad visszaér a szobrokhoz, felkel a nap, és vesztettetek. Összesen { $turns } körötök van.
rule-goal-together = Ha még előtte felfordítjátok a térkép két utolsó helyszínét, mindannyian nyertek.
rule-no-telling = Pszt! Ne áruljátok el egymásnak, melyik lapka hol van!

## Zoo Panic

turn-step-roll = Dobj a kockával
turn-step-walk = Lépj a bábuddal
turn-step-fetch = Keress egy állatot
turn-step-home = Vidd haza

rulebook-walking = Így léphetsz
rule-walk = Dobj, és lépj pontosan annyit, amennyit a kocka mutat. Bármerre mehetsz, de menet közben nem fordulhatsz vissza.
rule-walk-quick = Dobj, és lépj legfeljebb annyit, amennyit a kocka mutat. A gyors játékban előbb is megállhatsz.
rule-entrance = A bejárattól bármelyik előtte lévő mezőn elindulhatsz.
rule-stop-short = A többi gondozó mellett elmehetsz. Ha valaki ott áll, ahová érkeznél, megállsz előtte.

rulebook-animals = Az állatok
rule-open-pen = Üres a kezed? Állj meg egy ketrecnél, amelyet még senki sem nyitott ki, és vidd magaddal az állatot.
rule-open-pen-box = Üres a kezed? Állj meg egy olyan ketrec barna mezőjén, amelyben lefordított kártya van. Vedd fel, és mutasd meg mindenkinek.
rule-bring-home = Vidd az állatot a saját ketrecébe, és kapsz egy kupát. Egyszerre csak egy állatot vihetsz.
rule-exchange = Egy másik állat lapul abban a ketrecben? Akkor most őt viszed tovább.
rule-already-home = A saját ketrecében találtad az állatot? Micsoda szerencse! Azonnal tiéd a kupa.

rulebook-cars = Az autók
rule-car = Ha autóra lépsz, a tiéd. A következő körödtől a dobásod dupláját is megteheted.
rule-park = Ha autóval vittél haza egy állatot, parkolj le egy kék mezőn. Olyat válassz, ahol nincs autó, és ne azt, ahonnan elhoztad.

rulebook-winning = Ki nyer?
rule-keeper-done = Ha már minden állat előkerült, az üres kezű gondozók végeztek.
rule-most-trophies = Ha már { $animals } állat van otthon, vagyis az összes, az nyer, akinek a legtöbb kupája van. Döntetlennél közös a győzelem.

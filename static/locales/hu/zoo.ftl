## A child's own zoo

own-count = { $count } / { $total }
own-back = Vissza a játékhoz
own-empty = Itt még nem lakik senki. Ki bújik a ládákban? Játssz egyet, és előjönnek!
own-welcome = Nézd, ki költözött be! Koppints a barátaidra, vidd őket sétálni, vagy etesd meg őket!
own-how = Koppints a barátaidra, vidd őket sétálni, vagy etesd meg őket!
own-missing = { $name }: még nincs matrica
own-win-animal = Vidd haza az állatokat az Állatkerti pánikban!
own-win-creature = Segíts a mesés lényeknek az Éjszaka az állatkertben játékban!
own-refused = Köszönöm, nem kérem! { $wish }
own-no-room = Ott már nincs több hely.
own-won = { $name } állatkertjébe beköltözik: { $stickers }. Koppints, és nézd meg!

## For a screen reader

own-tray = Eleség
own-way = Tovább: { $ground }
own-place = { $ground }, { $number }. hely
own-picked = { $name }. { $wish } Válassz ételt vagy egy szabad helyet!
own-move-here = { $name } költözzön ide: { $place }
own-moved = { $name } új helye: { $place }

ground-savannah = Szavanna
ground-jungle = Dzsungel
ground-shore = Tengerpart
ground-snowfield = Hómező
ground-glade = Varázserdő
ground-clouds = Felhőország

food-leaves = Levelek
    .offer = Ki kér leveleket?
    .wish = Leveleket ennék.
food-banana = Banán
    .offer = Ki kér banánt?
    .wish = Banánt ennék.
food-fish = Hal
    .offer = Ki kér halat?
    .wish = Halat ennék.
food-sausage = Kolbász
    .offer = Ki kér kolbászt?
    .wish = Kolbászt ennék.
food-cake = Süti
    .offer = Ki kér sütit?
    .wish = Sütit ennék.

## What a resident says after a good meal

trick-somersault = Nyami! Jöhet egy bukfenc!
trick-balloon = Hoppá! Ez egy falattal több volt a kelleténél.
trick-dance = Olyan finom, hogy táncolnom kell!
trick-leap = Hopp! Mindjárt lejövök!
trick-twirl = Hűha! Forog velem a világ.
trick-stretch = Nézd, mekkorát nőttem tőle!
trick-hiccup = Hukk! Hukk! Bocsánat.
trick-snooze = Ez jólesett. Most szundítok egyet.
trick-vanish = Most látsz, most meg nem!

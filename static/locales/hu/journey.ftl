## The journey

journey-first-night = Első lépések { $number }.
journey-win = Érj célba
journey-within = Legfeljebb { $turns } kör alatt
rulebook-tonight = Ma éjjel
visitor = A mai vendég
    .waiting = Vár a mai vendég: { $creature }
    .content = A mai vendég már boldog: { $creature }
    .tomorrow = Minden éjjel jön egy vendég. Gyere, amikor kedved van!

## What is new in a night: one sentence, beside one picture

news-tiles = Fordíts fel két lapkát, és keresd meg a térképed nagy képeit!
news-owl = Gyűjts kincset, és a Bagoly megmutat érte két lapkát!
news-rocs = A felfordított Rukhmadár helyet cserél a következő lapkával: figyeld, hová száll!
news-storm = Ha a vihar megvadul, elforgatja az egész táblát!
news-beast = Érj célba, mielőtt a Fenevad körbeszalad, és felkel a nap!
news-beast-alone = A Fenevad körbeszalad, és amelyik lapkán ül, azt nem fordíthatod fel!
news-whole = Most már a Sárkány és a Varangy is segít kincsért!
twist-fog = A köd eltakar egy sor lapkát, és minden kör után továbbúszik!
twist-frost = A felfordított lapkák egy körre odafagynak!
twist-ice = A jégen lévő négy lapka minden kör után körbecsúszik!
twist-wanderer = Ha megtaláltad az utolsó helyszínt, minden kör után odébb sétál!
twist-errand = Ma két térképed van, és mindkettőn el kell érned a zászlót!

## Help. A choice has room for two short words.

aid = Kérsz segítséget?
aid-hints = Fénybogár
    .on = A fénybogár megmutatja, melyik lapkát érdemes felfordítani.
aid-peek = Ingyen lesés
    .on = A Bagoly egyszer ingyen megmutatja a következő két helyszínt.
aid-when = Mikor keljen fel a nap?
aid-sunrise-usual = Időben
aid-sunrise-later = Később
aid-sunrise-never = Soha
aid-later-on = A nap öt körrel tovább alszik.
aid-never-on = A nap ágyban marad, nem kell sietned.
aid-cost = Legfeljebb { $count } csillagot nyerhetsz.
aid-offer = Huhú! Hadd segítsek! Bökj egy képre: lesel egyet, vagy aludjon tovább a nap?
sunrise-again = Megint korán kelt a nap. Nehéz ez az éjszaka!

## What is happening, and why a tap did nothing. There is room for about 60 characters.

peeked = Nézd! Itt a következő két helyszín.
errand-stepped = Egy lépés a második térképen!
skated = Huss! Körbecsúsznak a lapkák.
    .where = A négy középső lapka egy hellyel továbbcsúszott az óramutató irányában.
wandered = Odébb sétál az utolsó helyszín!
fog-drifted = Továbbúszik a köd.
    .where = Most ezeket takarja a köd: { $cells }.
froze = Brrr! Ezek a lapkák odafagynak.
    .where = Erre a körre odafagyott: { $cells }.
covered-fog = Túl nagy a köd! Várd meg, míg elúszik.
covered-frost = Odafagyott! A kör után felenged.

## Only for a screen reader

cell-spot = { $row }. sor, { $column }. oszlop
cell-in-fog = { $row }. sor, { $column }. oszlop: ködben
cell-frozen = { $row }. sor, { $column }. oszlop: odafagyva
cell-hinted = { $row }. sor, { $column }. oszlop: lefordítva. A fénybogár ezt ajánlja
moved-wanderer = Az utolsó helyszín innen: { $from_row }. sor, { $from_column }. oszlop, ide ment: { $row }. sor, { $column }. oszlop. A két lapka helyet cserélt.

## The saved games

shelf-empty = Még nincs itt játék. Amit elkezdesz, magától ide kerül, és megvár.
shelf-pick = Válassz játékot
shelf-finished = Véget ért
shelf-progress = Megvan: { $done }, összesen: { $goal }
shelf-lesson = Tanulójáték
shelf-winner =
    { $count ->
        [one] Győztes: { $name }
       *[other] Győztesek: { $name }
    }
shelf-won-together = Közös győzelem
shelf-sunrise = Hamarabb kelt fel a nap
shelf-options = { $game }: átnevezés, megosztás vagy törlés
shelf-page = { $page }. oldal, összesen { $pages }
shelf-previous = Előző oldal
shelf-next = Következő oldal

shelf-name = Adj nevet a játéknak
shelf-export = Mentés fájlba
shelf-copy = Másolás
shelf-copied = Kimásolva. Illeszd be egy üzenetbe, vagy egy másik eszközön ebbe az alkalmazásba!
shelf-exported = A fájl elkészült.

shelf-delete = Törlés
shelf-was-deleted = A játékot töröltük.
shelf-restore = Kérem vissza
shelf-restore-game = Kérem vissza: { $game }
shelf-restored = Újra megvan a játék.
shelf-deleted = Törölt játékok
shelf-see-deleted = Törölt játékok: { $count }

shelf-tools = Játékok átvitele
    .note = A behozott játék sosem ír felül olyat, amelyik már előrébb tart.
shelf-export-all = Minden játék mentése fájlba
shelf-import = Játékok betöltése fájlból
shelf-paste = Másolt játék beillesztése
    .how = Nyomd meg hosszan a mezőt, és válaszd a Beillesztést!
    .open = Megnyitás
shelf-imported = { $added } játék érkezett.
shelf-imported-known =
    { $known ->
        [one] Ez a játék már megvan.
       *[other] { $known } játék volt benne, de már mind megvan.
    }
shelf-imported-some = Új játék: { $added }. Már megvolt: { $known }.

## Settings

settings-sound = Hangok
settings-music = Zene
settings-narrator = Mesélő
    .note = Felolvassa, mi történik.
    .no-voice = Ezen az eszközön nincs magyar felolvasóhang. Minden más működik.
get-a-voice = Hangot az eszköz beállításaiban, a Kisegítő lehetőségek között adhatsz hozzá: Szövegfelolvasó (Android) vagy Felolvasott tartalom (iPhone és iPad).
settings-haptics = Rezgés
settings-peek = Bagoly koppintásra
    .note = Egy koppintás felfedi a titkot, a második elrejti. Nem kell nyomva tartani.
settings-speed = Tempó
settings-speed-calm = Ráérős
settings-speed-normal = Közepes
settings-speed-quick = Gyors
settings-language = Nyelv
    .device = Az eszköz nyelve
settings-tips = Kérem újra a tippeket
    .done = Minden tipp újra megjelenik, amikor sorra kerül.

about = Névjegy
about-version = Verzió: { $version }
about-unofficial = Ez két megjelent társasjáték, az Éjszaka az állatkertben és az Állatkerti pánik (Zoo Panic) nem hivatalos változata. A szöveg a sajátunk, a képek sajátok vagy szabad licencűek.
about-privacy = Az alkalmazás semmit sem küld sehová. Nincs fiók, nincs reklám, nincs nyomkövetés.
about-translations = A fordításokat nyelvi modell írta, anyanyelvi beszélő még nem ellenőrizte őket.
about-licences = Licencek
about-licence = Az alkalmazás MIT-licencű. Köszönettel használja az alábbi munkákat.

## Whose nights or stickers are shown

who-tap = Koppints a képedre

## Solo nights

campaign-night = { $number }. éjszaka
campaign-stop =
    { $stars ->
        [0] { $night }: { $creature }. Még nincs csillag.
       *[other] { $night }: { $creature }. { $stars } csillag.
    }
    .locked = { $night }: { $creature }. Még zárva.
campaign-route = A térkép helyszínei
campaign-win = Érj célba napkelte előtt
campaign-spare = Maradjon még { $turns } köröd
campaign-met = Sikerült
campaign-friends = Egyedül vagy barátokkal?
campaign-code = Egy kaland vagy egy kooperatív játék kódját írd be. A kóddal indított játékért nem jár csillag.

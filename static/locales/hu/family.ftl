## The gate

gate = Hívj egy felnőttet!
    .how = Koppints sorban ezekre a számokra:
    .again = Nem egészen. Próbáld ezeket:
gate-digit-1 = egy
gate-digit-2 = kettő
gate-digit-3 = három
gate-digit-4 = négy
gate-digit-5 = öt
gate-digit-6 = hat
gate-digit-7 = hét
gate-digit-8 = nyolc
gate-digit-9 = kilenc

## Profiles

profiles = A családunk
    .note = A csillagok és a matricák akkor is megmaradnak, ha valaki nevet vagy figurát vált.
profile-add = Új családtag
profile-earned = Csillag: { $stars } · Matrica: { $stickers }
profile-colour = Kedvenc szín
profile-age = Szint
    .note = Ez állítja be a segítséget és a térképet. Mindkettőt átállíthatod.
age-little = Kicsi
age-child = Gyerek
age-grown-up = Felnőtt
profile-help = Segítség
help-lots = Sok
    .note = Tippek, és nyugodtabb tempó a saját köreiben.
help-tips = Tippek
    .note = Minden tipp egyszer jelenik meg.
help-none = Semmi
    .note = Nincsenek tippek.
profile-remove = { $name }: biztosan törlöd?
    .sure = A csillagai és a matricái is törlődnek, és csak biztonsági mentésből hozhatók vissza. A játékai megmaradnak.

## The bin

bin-games =
    { $count ->
        [0] A kuka üres.
       *[other] { $count } játék van a kukában. A Játékaink oldalon még van visszaút.
    }
bin-empty = A kuka ürítése
    .sure = A törölt játékok végleg eltűnnek. A csillagok és a matricák megmaradnak.
erase = Törlés
    .keep = Maradjon

## Backups

backup = Biztonsági mentés
    .note = Egy fájlban benne van mindenki a csillagaival és a matricáival, az összes játék, a beállítások és a Saját doboz. A visszaállítás semmit sem töröl.
backup-save = Mentés készítése
backup-saved = A mentés elkészült.
    .partly = A mentés elkészült, de ami olvashatatlan volt, az kimaradt.
backup-nothing = Még nincs mit menteni.
backup-incomplete = Nem készült mentés
    .unread = Néhány adat most nem olvasható, és kimaradna belőle.
    .newer = Valamit az alkalmazás újabb változata mentett, és az kimaradna belőle.
    .anyway = A többi mentése
saves-unread = Néhány adat most nem olvasható. Nem nyúltunk hozzá, és később újra megpróbáljuk.

working = Egy pillanat
    .wait = Várjuk a fájlt…
    .games = Játékok: { $done } / { $total }

## What an import did

restored-people = { $count } játékos visszatért, a csillagaival és a matricáival.
restored-settings = A beállítások visszaálltak.
restored-nothing = Minden megvolt már, ami benne van.
imported-unsaved = Nem sikerült elmenteni, mert a tárhely megtelt vagy zárolva van. Csak az alkalmazás bezárásáig marad itt, ezért őrizd meg a fájlt, és szabadíts fel helyet.
imported-later = Néhány itteni adat most nem olvasható, ezért nem érkezhetett meg minden. Őrizd meg a fájlt, és próbáld újra később.
imported-no-family = A mentésben lévő játékosok és beállítások nem olvashatók.
imported-damaged = { $count } játék sérült vagy csonka volt, ezért nem érkezett meg.
imported-newer = { $count } játékhoz az alkalmazás újabb változata kell.
imported-left-out = Hiányzik: { $game } ({ $when })

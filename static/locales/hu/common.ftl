## Everywhere

close = Bezárás
ok = Rendben
home = Főoldal
settings = Beállítások
try-again = Próbáld újra
continue = Folytatás
campaign = Kalandok
album = Állatkertem
shelf = Játékaink
grown-ups = Szülők
backup-restore = Mentés visszaállítása
stars =
    { $count ->
        [0] Még nincs csillag
       *[other] { $count } csillag a háromból
    }

title-night = Éjszaka az állatkertben
    .about = Jegyezd meg a lapkákat!
title-panic = Állatkerti pánik
    .about = Vidd haza az állatokat!

## A player without a name is called after their picture.

face-fox = Róka
face-cat = Cica
face-dog = Kutyus
face-rabbit = Nyuszi
face-bear = Maci
face-mouse = Egérke
face-pig = Röfi
face-cow = Boci
face-hamster = Hörcsög
face-horse = Póni
face-hedgehog = Süni
face-duck = Kacsa
face-ladybird = Katica
face-bee = Méhecske
face-butterfly = Pillangó
face-whale = Bálna

## The computer players: a chick, a raccoon and a robot.

bot-easy = Csipi
    .twin = Csigusz
    .triplet = Makkocska
bot-medium = Zsivány
    .twin = Rágcsa
    .triplet = Szimat
bot-hard = Csavarka
    .twin = Csészealj
    .triplet = Sutty

## Why something did not work

fault-stale = A játék közben továbbment. Próbáld újra!
fault-no-such-game = Ez a játék már nincs meg.
fault-bad-plan = Így nem indulhat a játék. Nézd meg a játékosok számát, színét, térképét és helyét!
fault-bad-box = A „Saját doboz” egyik száma nem jó ehhez a játékhoz.
fault-name-too-long = Ez a név túl hosszú.
fault-bad-code = Hiba csúszott a kódba. Nézd át számról számra!
fault-code-for-another-game = Ez a kód másfajta játékhoz való, vagy több játékos kell hozzá.
fault-night-locked = Előbb nyerd meg az előző éjszakát!
fault-already-open = Az állatkert már nyitva van egy másik ablakban. Zárd be azt, és próbáld újra!
fault-broken = Valami elromlott. A játékaid megvannak: zárd be az alkalmazást, és nyisd meg újra!

file-empty = Nincs benne semmi.
file-cut = Hiányzik a vége. Másold ki vagy küldd el újra az egészet!
file-too-deep = Ez túl kusza, nem lehet a mi játékunk.
file-too-large = Ez túl nagy, nem lehet a mi játékunk.
file-not-a-game = Ez nem ebből az alkalmazásból való játék.
file-invalid-setup = Ilyen kellékekkel vagy játékosokkal nem lehet játszani.
file-illegal-action = Ebben a játékban van egy szabálytalan lépés.
file-newer = Ez az alkalmazás újabb változatával készült. Frissíts, hogy megnyithasd!
file-unreadable = Nem sikerült beolvasni.
file-unwritable = Oda nem sikerült menteni. Válassz másik helyet!

refusal-game-over = Vége a játéknak.
refusal-not-now = Ezt most nem lehet.
refusal-face-up = Válassz másik lapkát!
refusal-beast = Útban van a Fenevad!
refusal-no-treasure = Ilyen kincset most nem vehetsz el.
refusal-backpack-full = Tele a hátizsákod.
refusal-one-friend = Egy körben csak egy barát segít.
refusal-cannot-pay = Ehhez több kincs kell.
refusal-dial = A viharjelző arra nem megy tovább.
refusal-race-open = Előbb mindenki befejezi a fordulót.
refusal-out-of-reach = Koppints egy világító mezőre!

## News about the saved games

notices-title = Hír a játékaidról
notice-not-saving = A játékot most nem tudjuk menteni, mert a tárhely megtelt vagy zárolva van. Játssz nyugodtan, a mentés magától újraindul.
notice-game-recovered = Egy mentett játék megsérült, ezért az utolsó ép másolatát nyitottuk meg. Az utolsó lépés hiányozhat belőle.
notice-game-set-aside = Egy mentett játék úgy megsérült, hogy nem lehet megnyitni. A fájlját félretettük.
notice-settings-recovered = A beállításaid vagy a matricáid megsérültek, ezért az utolsó ép másolatukat nyitottuk meg.
notice-settings-set-aside = A beállításaid vagy a matricáid úgy megsérültek, hogy nem lehet megnyitni őket. A fájljukat félretettük.
notice-newer = Valamit az alkalmazás újabb változata mentett ide. Nem nyúltunk hozzá. Frissíts, hogy megnyithasd!

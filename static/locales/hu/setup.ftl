## A new game

setup-play = Játék
setup-learn = Taníts meg!
setup-players = Ki játszik?
setup-add-player = Új játékos
setup-family = Koppints arra, aki beáll vagy kiáll
setup-table-full = Megtelt az asztal. Előbb valakinek ki kell állnia.
setup-change-player = { $name }: játékos módosítása
setup-first-night = Ki feküdt le legkésőbb?
setup-first-panic = Ki a legfiatalabb?
setup-begins = { $name } kezd

setup-seating = Hogyan játszotok?
seating-pass = Körbeadva
    .note = Minden kör után add tovább a telefont.
seating-table = Asztalon
    .note = Tegyétek le a tabletet, és üljétek körbe.
seating-companion = Segítő
    .note = A saját társasotokkal játszotok, az alkalmazás számol.

setup-mode = Melyik játék legyen?
setup-mode-beginner = Könnyű verseny. Elsőre ez a legjobb.
setup-mode-advanced = Verseny a viharban, amely elforgatja a táblát.
setup-mode-pro = Vihar, és egy Fenevad, aki tologatja a lapkákat.
setup-mode-coop = Előzd meg a napkeltét, csapatban vagy egyedül!

setup-zoo = Melyik állatkert?
zoo-small = Kis állatkert
    .note = Kevesebb állat, rövidebb játék.
zoo-full = Nagy állatkert
    .note = Mind a 22 állat elkóborolt!
zoo-and-length = { $zoo }, { $minutes } perc
setup-quick = Gyors játék
    .note = Előbb is megállhatsz: kb. { $quick } perc. Kikapcsolva az eredeti játék: kb. { $published } perc.

setup-house-rules = Házi szabályok
    .note = Saját viharjelző, hátizsák és árak.
setup-backpacks = Hátizsákok követése
    .note = Az alkalmazás számolja a kincseket.
setup-own-die = Saját kockával dobunk
    .note = Az alkalmazás nem dob helyettetek.

setup-tonight = Ma esti játék
code-title = Játék kóddal
code-field = A kód kilenc számjegye
code-note = Minden játék végén megjelenik a kódja. Ugyanaz a kód mindent ugyanoda rejt, bármelyik eszközön.

## One player's choices

player-face = Válassz figurát
player-new-face = { $name }: válassz másik figurát
player-who = Ki ül itt?
newcomer = Új játékos
    .note = Bekerül a családba, és megmaradnak a csillagai és a matricái.
guest = Vendég
    .note = Velünk játszik, de nem gyűjt semmit.
player-bot = Vagy gépi játékost
level-easy = Könnyű
level-medium = Közepes
level-hard = Nehéz
player-colour = Válassz színt
player-hue-orange = Narancssárga kör
player-hue-green = Zöld négyzet
player-hue-purple = Lila rombusz
player-hue-pink = Rózsaszín virág
player-name = Név, ha szeretnéd
player-remove = Kiveszem
player-map = Kinek segítesz?
player-length = Milyen hosszú a térkép?
length-tiny = Pici
    .race = Csak négy helyszín: a legkisebbnek így igazságos.
    .together = Csak négy helyszín vár napkeltéig, így a legkönnyebb.
length-short = Rövid
    .race = Kevesebb helyszín: egy kis előny a legkisebbnek.
    .together = Kevesebb helyszín vár napkeltéig, így könnyebb.
length-standard = Közepes
    .race = A szokásos térkép. Szorosabb a verseny, ha a kicsik picit, a felnőttek hosszút kapnak.
    .together = A szokásos számú helyszín vár napkeltéig.
length-long = Hosszú
    .race = Több helyszín: felnőttnek így igazságos.
    .together = Több helyszín vár napkeltéig, így nehezebb.
player-side = Hol ülsz?
player-side-long-near = Közelebbi hosszú oldal
player-side-long-far = Távolabbi hosszú oldal
player-side-short-near = Közelebbi rövid oldal
player-side-short-far = Távolabbi rövid oldal

## The numbers printed on a family's own cardboard game

box-title = Saját doboz
box-about = A Segítőhöz írd be a saját Éjszaka az állatkertben játékod számait, vagy találj ki házi szabályokat.
box-dial = A viharjelző szintjei
box-backpack = Hely a hátizsákban
box-beast = A mancsösvény mezői (csak a Segítőben)
box-prices = A barátok árai. Koppints egy kincsre, ha másikat szeretnél.
count-fewer = { $what }: eggyel kevesebb
count-more = { $what }: eggyel több
count-limits = Legalább { $least }, legfeljebb { $most } lehet.
box-reset = Alaphelyzet
    .sure = A saját dobozod számai törlődnek, és visszaállnak az alkalmazás számai.
box-unplayable = Ha a hátizsákba csak { $backpack } kincs fér, { $price } kincset sosem lehet kifizetni.
box-companion-only = Ezek a számok csak a Segítőben működnek. Házi szabályoknál a viharjelző legalább { $dial_least }, legfeljebb { $dial_most } szintes, a hátizsákba legalább { $backpack_least }, legfeljebb { $backpack_most } kincs fér, és egy barát ára legfeljebb { $price_most } kincs.

## Zoo Panic: what to do next

roll = { $name }, te dobsz!
roll-handed = Add tovább! { $name } dob.
roll-first = Előbb dobj a kockával!
move-open = Koppints egy kulcsra, nyílik a ketrec!
    .again = Vajon ki bújt el ott?
move-towards-pen = Lépj egy fényes mezőre! Irány egy bokor!
    .again = Ki leskelődik ott? Menj közelebb!
move-home = Koppints a kupára, és vidd haza!
    .again = Most hazaérhettek!
move-towards-home = Lépj egy fényes mezőre! Irány a ketrece!
    .again = Keresd a képét a táblákon!
choose-parking = Hol parkolsz le az autóval?
stay = Maradok

## What is happening

found = { $animal } haza szeretne menni!
found-at-home = { $animal } végig otthon volt!
came-home = { $animal } hazaért!
trophy-won = Ezért kupa jár!
took-car = Tü-tű! { $name } autóba ült.
parked = Az autó leparkolt.
retired = { $name } végzett. Jöhet a fagyi!
stopped-short = { $name } áll ott. Megállsz előtte.
blocked = { $name } útban van. Maradsz a helyeden.
round-trip = Körbe-körbe, és megint ugyanott!

## The story

panic-opening = Jaj, ne! Egész éjjel nyitva maradtak a ketrecek, és az állatok egymás ágyában aludtak el.
all-home = Minden állat újra a saját ágyában van.
head-keeper = { $count } kupával te lettél a főgondozó! A papagáj már világgá is kürtölte.
good-keeper =
    { $count ->
        [0] Az állatok imádták nézni, ahogy szaladgálsz. Tessék, egy fagyi!
        [one] Egy kupa, és egy nagy cuppanós puszi a vízilótól.
       *[other] { $count } kupa, és egy nagy cuppanós puszi a vízilótól.
    }
rolls-title = Melyik szám hányszor jött ki?

## Only for a screen reader

roll-die = Dobás
die-shows = A dobás: { $pips }.
or-double = Autóval { $pips } mezőt is mehetsz.
rolled-times = Dobott szám: { $pips }, ennyiszer jött ki: { $count }
pens = A ketrecek
pen-unopened = { $pen }: még zárva
pen-empty = { $pen }: üres
pen-home = { $pen }: a lakója otthon van
spaces-in-reach = Ide léphetsz
lead-opens = { $pen }: nyisd ki
lead-home = { $pen }: vidd haza az állatodat
lead-car = Kék mező: ülj be az autóba
lead-towards = { $pen }: állj meg tőle { $count } mezőre
lead-park = { $pen }: parkolj a közelében
walked = { $name } { $count } mezőt halad.
astray =
    { $count ->
        [0] Minden állat otthon van.
       *[other] Még { $count } állat nincs otthon.
    }
keeper-trophies = { $count } kupa.
keeper-carries = Őt viszi: { $animal }.
keeper-drives = Autót vezet.
keeper-rests = Végzett.

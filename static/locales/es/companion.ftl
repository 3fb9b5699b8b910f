## The companion to the cardboard games

books = Qué ha pasado en este turno
books-set-up = Preparad el juego
books-begins = Empieza { $name }.
books-next = Siguiente

## Night at the Zoo: setting up

books-tiles-beginner = Sacad los 12 lugares, los dos Rocs pequeños y las dos tormentas.
books-tiles-advanced = Sacad los 12 lugares, un Roc pequeño, el Roc grande y las dos tormentas.
books-tiles-pro = Sacad los 12 lugares, un Roc pequeño, el Roc grande, una tormenta y la Bestia.
books-tiles-coop = Sacad los 12 lugares, un Roc pequeño, el Roc grande y las dos tormentas.
books-lay-out = Mezclad las fichas y ponedlas boca abajo en el tablero.
books-lay-out-pro = Mezclad las fichas y ponedlas boca abajo en el tablero. La Bestia se ve por las dos caras.
books-place-beast = Poned la Bestia sobre la ficha de la esquina de las estatuas.
books-each-a-map = Repartid una mochila y un mapa por persona. Leed vuestra misión y poned el peón en la SALIDA.
books-one-map = Compartid una mochila y un mapa. Leed la misión y poned el peón en la SALIDA.
books-dial = La tormenta empieza en 1. La app se encarga del marcador.

## Night at the Zoo: a turn

books-step-flip = Destapa dos
books-step-treasure = Toma tesoros
books-step-friend = Pide ayuda
books-step-storm = Mira la tormenta
books-step-beast = Mueve la Bestia
books-gust-blizzard = Dos ventiscas
books-gust-tile = Tormenta
books-owl = Espía dos fichas
books-owl-for-all = Enseña dos fichas
books-dragon = Cambia dos fichas
books-toad = Destapa otra más
books-arrive = ¡En la meta!
books-turned = Ya está

books-turn = { $name }, destapa dos fichas y marca lo que pase.
books-arrived = { $name } ha llegado. Ahora termina el turno.
books-turn-pro = { $name }, destapa dos fichas. ¡Al final, mueve la Bestia!
books-turn-coop = { $name }, mueve la Bestia un paso y destapa dos fichas.
books-turn-board = Gira el tablero un cuarto de vuelta, hacia donde quieras.
books-turn-board-pro = Gira el tablero un cuarto de vuelta y mueve la Bestia.
books-storm-calmed = La tormenta vuelve al 1.
books-on-the-way = Sigue en camino.
books-placed = En la meta. Puesto: { $place }.

## Zoo Panic

books-cards = Barajad las 22 cartas de animal. Poned una boca abajo en cada jaula.
books-cars = Aparcad los dos coches en casillas azules.
books-keepers = Poned los cuidadores en la entrada y los trofeos junto al tablero.
books-step-roll = Tira y avanza
books-step-open = Abre una jaula
books-step-home = Llévalo a casa
books-trophy = Animal en casa
books-take-car = Tengo coche
books-park-car = He aparcado
books-trophy-driving = ¡Un trofeo! Si has ido en coche, apárcalo.
books-who-finished = ¿No quedan cartas? ¿Quién ha terminado?
books-finish = { $name } ha terminado
books-move =
    { $pips ->
        [one] { $name }, avanza una casilla.
       *[other] { $name }, avanza { $pips } casillas.
    }
# "O" would have to become "u" before 8.
books-move-or-drive = { $name }, avanza { $pips }, o el doble: { $double }.
books-roll-driving = ¡{ $name }, tira! En coche puedes ir el doble.

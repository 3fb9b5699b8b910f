## The companion to the cardboard games

books = Qué ha pasado en este turno
books-set-up = Preparad el juego
books-next = Siguiente

## Night at the Zoo: setting up

books-tiles-beginner = Sacad los 12 lugares, los dos Rocs pequeños y las dos tormentas.
books-tiles-advanced = Sacad los 12 lugares, un Roc pequeño, el Roc grande y las dos tormentas.
books-tiles-pro = Sacad los 12 lugares, un Roc pequeño, el Roc grande, una tormenta y la Bestia.
books-tiles-coop = Sacad los 12 lugares, un Roc pequeño, el Roc grande y las dos tormentas.
books-lay-out = Mezclad las fichas y ponedlas boca abajo en el tablero.
books-lay-out-pro = Mezclad las fichas y ponedlas boca abajo en el tablero. La Bestia se ve por las dos caras.
books-place-beast = Poned la Bestia sobre la ficha de la esquina de las estatuas.
books-each-a-map = Repartid una mochila y un mapa por persona. Poned el peón en la SALIDA.
books-one-map = Compartid una mochila y un mapa. Poned el peón en la SALIDA.
books-dial = La tormenta empieza en 1. La app se encarga del marcador.

## Night at the Zoo: a turn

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
books-trophy = Animal en casa
books-take-car = Tengo coche
books-park-car = He aparcado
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

## Turning pages, and mending

books-page = Página { $page } de { $pages }
books-page-next = Seguir
books-page-back = Página anterior
books-rule-of = { $what } (ver la regla)
books-go-on = ¿Algo más? Si no, toca el botón grande.
    .again = ¿Ya está? Toca el botón grande.
books-decided = ¡Ya hay ganador!
books-undo = Deshacer: { $what }
books-undone = Deshecho «{ $what }».
books-mended = Corregido. { $what }.
books-mend = Corregir
books-last-turns = Los últimos turnos
books-nothing = Nada anotado
books-whose-turn = ¿A quién le toca?
books-team = Nuestra mochila
books-set-turn = Le toca a { $name }

## Night at the Zoo: the referee

books-owed = Ahora toca los tesoros con que has pagado.
books-owed-storm = La tormenta no baja de 1. ¿Ha subido antes?
books-last-chance = ¡Última ronda, { $name }! Aún puedes ganar.
books-last-chance-pro = ¡Última ronda, { $name }! Al final, mueve la Bestia.
books-last-title = ¿Acaba la partida?
books-last-question = Con esto acaba la partida. ¿Es correcto?
books-go-on-pro = ¿Algo más? ¡Luego mueve la Bestia!
books-beast-moves = ¡La Bestia avanza!
books-last-round = ¡Última ronda!
books-use-box = Usar Mi caja
books-box-in-use = Ahora jugamos con los números de tu caja.
books-turns-left = Turnos hasta el amanecer
books-place = Puesto en la meta
books-set-storm = Tormenta en { $level }
books-set-sunrise = Turnos que quedan: { $count }
books-set-treasure = { $name }, { $treasure }: { $count }
books-set-on-the-way = { $name } sigue en camino
books-set-place = { $name }, puesto { $place }
books-why-night-game-over = La partida ha terminado.
books-why-night-not-in-this-mode = En esta partida no se usa.
books-why-night-board-first = La tormenta está al máximo. Gira el tablero.
books-why-night-no-rotation = El tablero solo gira con la tormenta al máximo.
books-why-night-one-blizzard = Dos ventiscas suben la tormenta una sola vez.
books-why-night-not-both = Dos fichas no dan dos ventiscas y una tormenta.
books-why-night-no-more-storms = No hay más fichas de tormenta.
books-why-night-past-the-top = El Dragón no sube la tormenta más allá del tope.
books-why-night-two-treasures = Dos fichas dan dos tesoros como mucho.
books-why-night-backpack-full = No cabía en la mochila. Se paga después.
books-why-night-owes-a-friend = Tu amigo necesita antes otro color.
books-why-night-one-friend = Solo ayuda un amigo en cada turno.
books-why-night-cannot-pay = Te faltan tesoros para este amigo.
books-why-night-arrived = Ya estás en la meta.
books-why-night-race-open = Antes todos terminan esta ronda.

## Zoo Panic: the referee

books-roll = Tirada de { $pips }
books-which-animal = ¿Qué animal era? Tócalo si quieres.
    .again = ¿Quién ha vuelto a casa?
books-park-now = ¿Lo has llevado en coche? ¡Pues aparca!
books-car-is-yours = Desde tu próximo turno puedes ir el doble.
books-trophies = Trofeos
books-has-a-car = Tiene coche
books-has-finished = Ha terminado
books-set-trophies = { $name }, trofeos: { $count }
books-set-driving = { $name } tiene coche
books-set-on-foot = { $name } va a pie
books-set-at-work = { $name } sigue jugando
books-why-panic-game-over = La partida ha terminado.
books-why-panic-roll-first = El turno empieza con el dado. ¡Tira!
books-why-panic-one-trophy = Un turno, una jaula: solo un trofeo.
books-why-panic-two-cars = Solo hay dos coches, y están ocupados.
books-why-panic-finished = Quien ha terminado no lleva coche.
books-why-panic-animals-left = Los demás solo llevan un animal cada uno.

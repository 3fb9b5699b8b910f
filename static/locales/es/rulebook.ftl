## The rulebook

rulebook = Cómo se juega
rulebook-turn = En tu turno

## Night at the Zoo: the reminder card

turn-step-flip = Destapa dos fichas
turn-step-treasure = Toma tesoros
turn-step-friend = ¿Pides ayuda?
turn-step-storm = Mira la tormenta
turn-step-beast = La Bestia avanza
rulebook-prices = Qué pide cada amigo
rulebook-price = { $friend }: { $price }
    .red =
        { $count ->
            [one] { $count } rojo
           *[other] { $count } rojos
        }
    .blue =
        { $count ->
            [one] { $count } azul
           *[other] { $count } azules
        }
    .yellow =
        { $count ->
            [one] { $count } amarillo
           *[other] { $count } amarillos
        }

## Night at the Zoo: the rules

rulebook-way = Encuentra el camino
rule-map = Tu mapa es una fila de lugares. Llega al último antes que nadie.
rule-map-together = Compartís un mapa, un peón y una mochila. Llegad al último lugar antes del amanecer.
rule-pair = Destapa dos fichas. ¿Son el lugar que tu peón tiene detrás y el que tiene delante? ¡Pues da un paso!
rule-start = En la salida solo necesitas tu primer lugar. La otra ficha puede ser cualquiera.
rule-remember = Después de cada turno, las fichas se vuelven a tapar. ¡Fíjate en todas y recuérdalas!

rulebook-friends = Tesoros y amigos
rule-backpack =
    { $room ->
        [one] En la mochila cabe un tesoro. No puedes tirarlo.
       *[other] En la mochila caben { $room } tesoros. No puedes tirar ninguno.
    }
rule-pay = Después de destapar tus dos fichas, puedes pagar a un amigo para que te ayude.
rule-owl = El Búho te enseña dos fichas tapadas. Nadie más puede mirar.
rule-owl-together = El Búho enseña dos fichas tapadas a todo el equipo.
rule-dragon = El Dragón sopla, y la tormenta sube o baja un nivel.
rule-dragon-swap = El Dragón intercambia dos fichas tapadas. Se quedan boca abajo.
rule-toad = El Sapo destapa una tercera ficha. ¡Encuentra el lugar de detrás y los dos siguientes, y darás dos pasos!
rule-toad-limits = La ficha del Sapo no da tesoro, ni despierta al Roc ni a la tormenta. Nunca ayuda en el último paso. Desde la salida, solo das un paso.

rulebook-tiles = Las fichas
guide-title = ¿Qué hace esta ficha?
guide-place = Un lugar
guide-blizzard = Marca de ventisca
rule-place = Un lugar puede estar en tu mapa. Al destaparlo, puedes llevarte un tesoro de su color.
rule-blizzard = Si tus dos fichas tienen marca de ventisca, la tormenta sube un nivel.
rule-small-roc = El Roc pequeño se cambia por la ficha siguiente del camino de los pájaros. ¡Mira adónde van!
rule-big-roc = El Roc grande se cambia por la ficha siguiente del camino de los pájaros, y luego lo hace otra vez.
rule-storm = Por cada ficha de tormenta que destapas, la tormenta sube un nivel.
rule-storm-blank = En el modo Inicial, las fichas de tormenta no hacen nada.
rule-beast = Después de cada turno, la Bestia se cambia por la ficha siguiente del camino de las huellas. A la Bestia no se la puede destapar.
rule-beast-together = Antes de cada turno, la Bestia da un paso por el camino de las huellas. No puedes elegir la ficha que tiene debajo.

rulebook-end = El final del turno y de la partida
rule-dial = ¿Acaba tu turno con la tormenta al máximo? Gira el tablero un cuarto de vuelta, hacia donde quieras. La tormenta vuelve al 1.
rule-dial-box = ¿Acaba tu turno con la tormenta en el { $top }? Gira el tablero un cuarto de vuelta, hacia donde quieras. Pon el marcador otra vez en el 1.
rule-goal = Para ganar, destapa los dos últimos lugares de tu mapa. Quien llegue en la misma ronda también gana.
rule-places = Los demás pueden seguir jugando por el segundo y el tercer puesto. ¡Hay premios en la cafetería!
rule-sunrise = Cuando la Bestia vuelve a las estatuas, sale el sol y perdéis la partida. Tenéis { $turns } turnos en total.
rule-goal-together = Si antes destapáis los dos últimos lugares del mapa, gana todo el equipo.
rule-no-telling = ¡Chis! No vale decir dónde están las fichas.

## Zoo Panic

turn-step-roll = Tira el dado
turn-step-walk = Mueve tu peón
turn-step-fetch = Busca un animal
turn-step-home = Llévalo a casa

rulebook-walking = De paseo por el zoo
rule-walk = Tira el dado y avanza justo esas casillas. Ve por donde quieras, pero sin dar media vuelta a mitad de camino.
rule-walk-quick = Tira el dado y avanza esas casillas como mucho. En la partida rápida puedes pararte antes.
rule-entrance = Desde la entrada, puedes dar el primer paso a cualquiera de las casillas que hay delante.
rule-stop-short = Puedes adelantar a otros cuidadores. Si hay alguien en tu última casilla, te paras justo antes.

rulebook-animals = Los animales
rule-open-pen = ¿Tienes las manos libres? Párate en una jaula que nadie haya abierto y llévate al animal que hay dentro.
rule-open-pen-box = ¿Tienes las manos libres? Párate en la casilla marrón de una jaula con una carta boca abajo. Toma la carta y enséñala.
rule-bring-home = Lleva al animal a su jaula y ganarás un trofeo. Solo puedes llevarlos de uno en uno.
rule-exchange = ¿Hay otro animal escondido en esa jaula? Pues ahora te llevas a ese.
rule-already-home = ¿Has encontrado a un animal en su propia jaula? ¡Qué suerte! El trofeo ya es tuyo.

rulebook-cars = Los coches
rule-car = Si caes en un coche, es tuyo. Desde el turno siguiente, puedes avanzar el doble de lo que saques.
rule-park = Cuando lleves a un animal a casa en coche, aparca en una casilla azul. Elige una sin coche, y que no sea la misma de antes.

rulebook-winning = ¿Quién gana?
rule-keeper-done = Cuando no quedan animales por encontrar, quien tenga las manos libres ha terminado.
rule-most-trophies = Cuando los { $animals } animales están en casa, gana quien tenga más trofeos. Si hay empate, se comparte la victoria.

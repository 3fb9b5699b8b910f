## During any game

menu = Menú
mute = Silenciar
unmute = Activar el sonido
how-to-play = Cómo se juega
players-now = Cómo va la partida
not-saving = Sin guardar
turn-began = Le toca a { $name }.
your-go = ¡Te toca, { $name }!
remark = { $name }: { $words }
bot-is-playing = Juega { $name }. ¡Fíjate bien!
undo = Deshacer
undo-for = Deshacer la jugada de { $name }
undone = Jugada deshecha.
got-it = ¡Vale!
skip = Saltar
skip-lesson = ¿Saltar la lección?
    .short = Saltar
    .no = Enséñame más
    .sure = La mano dejará de señalar y la partida seguirá sin ella.
follow-the-hand = Toca donde señala la mano.
wait-a-moment = ¡Manos arriba un momento, y a jugar!
nudge = Sin prisa.

menu-title = Un descansito
menu-seating = ¿Cómo os sentáis?
menu-pass = De mano en mano
menu-table = En la mesa
menu-sides = Cambiar de sitio
sides-who = ¿Quién se cambia?
sides-note = El tablero se queda como está, y los turnos siguen en su orden hasta la próxima partida.
menu-resume = Seguir
menu-saved = Cada jugada se guarda. Puedes parar ahora y volver cuando quieras.

reminder-title = ¡Cuánto tiempo!
reminder-question = ¿Queréis repasar lo que habéis visto hasta ahora?
reminder-yes = Sí, a ver
reminder-no = No hace falta

stop-race = Parar aquí
stop-title = ¿Paramos la carrera?
stop-question = Ya sabemos quién gana. Podéis parar aquí, o seguir para ver quién llega después.
stop-yes = Parar
stop-no = Seguir

## Before and after a game

story = El cuento
playlet-skip = Saltar esta escena
playlet-again = Ver otra vez esta escena
story-for = ¡{ $name }!
begin = ¡Vamos!
next-level-night = Siguiente noche
next-level-panic = Siguiente mañana
play-again = Otra vez
deal-code = Para repetir este mismo reparto, usa el código:
winner = ¡Gana { $name }!
# The verb is repeated because "y" would have to become "e" before a name such as Inés.
winners-two = ¡Gana { $first } y gana { $second }!
winners-three = ¡Gana { $first }, gana { $second } y gana { $third }!
winners-all = ¡Gana todo el mundo!

replay = Volver a ver la partida
replay-step = Paso { $step } de { $steps }
replay-play = Reproducir
replay-pause = Pausa
replay-back = Un paso atrás
replay-forward = Un paso adelante
replay-leave = Volver al resultado

## Something kind and true about each player's game

praise-streak = ¡Has avanzado { $count } turnos seguidos!
praise-steps =
    { $count ->
        [one] ¡Te has abierto camino en la nieve!
       *[other] ¡Has dado { $count } pasos por la nieve!
    }
praise-treasures =
    { $count ->
        [one] ¡Has encontrado un tesoro!
       *[other] ¡Has encontrado { $count } tesoros!
    }
praise-friends =
    { $count ->
        [one] Has pedido ayuda a un amigo. ¡Bien pensado!
       *[other] Has pedido ayuda a tus amigos { $count } veces. ¡Bien pensado!
    }
praise-places =
    { $count ->
        [one] ¡Has descubierto un rincón del zoo!
       *[other] ¡Has explorado { $count } lugares distintos!
    }
praise-homecomings =
    { $count ->
        [one] ¡Un animal está en casa gracias a ti!
       *[other] ¡{ $count } animales están en casa gracias a ti!
    }
praise-pens-opened =
    { $count ->
        [one] ¡Qué valiente! ¡Has abierto una jaula!
       *[other] ¡Has abierto { $count } jaulas!
    }
praise-cars =
    { $count ->
        [one] ¡Has conducido el coche!
       *[other] ¡Has conducido un coche { $count } veces!
    }
praise-spaces-walked =
    { $count ->
        [one] ¡Has salido a ayudar a los animales!
       *[other] ¡Has recorrido { $count } casillas por los animales!
    }
good-company = ¡Contigo ha sido más divertido!

## The guided games

hint-first-place = Tu mapa empieza en el dibujo que brilla. ¡Se esconde aquí!
hint-any-tile = ¡Ahí está! Ahora destapa otra cualquiera.
hint-stepped = ¡Has dado un paso en tu mapa! Toca «Hecho».
hint-watch = Ahora Pío destapa dos. ¡Recuerda dónde están!
hint-behind = Busca los dos dibujos que brillan. ¡Este ya lo conoces!
hint-ahead = ¿Y el otro? ¡Lo has visto aquí!
hint-guess = ¿Dónde estará el otro? Probemos con esta ficha.
hint-missed = Esta vez no. Recuérdalas y toca «Hecho».
hint-goal = ¡Un paso más y llegas al final de tu mapa!
hint-roll = Toca el dado para tirarlo.
hint-open-pen = Alguien se esconde en este arbusto. ¡Ve a ver!
hint-take-car = ¡Mira, un coche! Sube.
hint-bring-home = Esta jaula tiene el dibujo de tu animal. ¡A casa!
hint-drive = En coche avanzas el doble. ¡Lleva a tu animal a casa!
hint-park = Ahora deja el coche en otra casilla azul.
hint-other-keeper = Ahora le toca a Pío.

## Explained once, when first met

tip-treasure = Cada lugar tiene un tesoro. Los que te sirven saltan a tu mochila. ¡Los amigos te ayudan a cambio de tesoros!
tip-storm = La tormenta crece con sus fichas, o con dos copos de nieve a la vez. Si llega al máximo, ¡gira todo el tablero!
tip-roc = El Roc nunca se está quieto. Sigue las flechas azules y se cambia por la ficha siguiente. ¡Mira adónde va!
tip-owl = Dale al Búho los tesoros de su botón y te dejará espiar dos fichas tapadas.
tip-dragon = Dale al Dragón los tesoros de su botón y, de un soplido, avivará o calmará la tormenta.
tip-dragon-swaps = Dale al Dragón los tesoros de su botón y cambiará de sitio dos fichas tapadas para liar a los demás.
tip-toad = Dale al Sapo los tesoros de su botón y podrás destapar una tercera ficha. En el último paso no puede ayudarte.
tip-beast = Nadie puede destapar a la Bestia Ladradora. Después de cada turno, sigue las huellas y se cambia por la ficha siguiente.
tip-sunrise = La Bestia corre por las huellas, una ficha cada turno. ¡Acaba tu mapa antes de que vuelva a las estatuas y salga el sol!
tip-car = Si caes en un coche, lo conduces. Podrás avanzar el doble hasta que lleves a un animal a casa.

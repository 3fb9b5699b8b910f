## A new game

setup-play = Jugar
setup-learn = Enséñame
setup-players = ¿Quién juega?
setup-add-player = Alguien más
setup-family = Toca para entrar o salir
setup-table-full = La mesa está llena. Primero tiene que salir alguien.
setup-change-player = { $name }: cambiar sus opciones
setup-first-night = ¿Quién se acostó más tarde?
setup-first-panic = ¿Quién es más peque?
setup-begins = Empieza { $name }

setup-seating = ¿Cómo vais a jugar?
seating-pass = De mano en mano
    .note = Pasad el móvil después de cada turno.
seating-table = En la mesa
    .note = Tumbad la tableta y sentaos alrededor.
seating-companion = Ayudante
    .note = Jugad con vuestra caja. La app lleva la cuenta.

setup-mode = ¿Qué modo?
setup-mode-beginner = Una carrera tranquila. Ideal para empezar.
setup-mode-advanced = Una carrera con una tormenta que gira el tablero.
setup-mode-pro = La tormenta, y una Bestia que mueve las fichas.
setup-mode-coop = Gánale al amanecer, en equipo o a solas.

setup-zoo = ¿Qué zoo?
zoo-small = Zoo pequeño
    .note = Menos animales, para una partida corta.
zoo-full = Zoo grande
    .note = ¡Se han escapado los 22 animales!
zoo-and-length = { $zoo }, { $minutes } min
setup-quick = Partida rápida
    .note = Puedes pararte antes: unos { $quick } minutos. Apágala para el juego original: unos { $published }.

setup-house-rules = Reglas de la casa
    .note = Tormenta, mochila y precios a tu gusto.
setup-backpacks = Contar los tesoros
    .note = La app se encarga de las mochilas.
setup-own-die = Usamos nuestro dado
    .note = La app no tira el dado.

setup-tonight = Partida de hoy
code-title = Usar un código
code-field = Las nueve cifras del código
code-note = Cada partida muestra su código al terminar. El mismo código lo esconde todo en los mismos sitios, en cualquier dispositivo.

## One player's choices

player-face = Elige una cara
player-new-face = { $name }: elige otra cara
player-who = ¿Quién se sienta aquí?
newcomer = Alguien nuevo
    .note = Se une a la familia y guarda sus estrellas y pegatinas.
guest = Visita
    .note = Juega, pero no guarda nada.
player-bot = O que juegue la máquina
level-easy = Fácil
level-medium = Normal
level-hard = Difícil
player-colour = Elige un color
player-hue-orange = Círculo naranja
player-hue-green = Cuadrado verde
player-hue-purple = Rombo morado
player-hue-pink = Flor rosa
player-name = Nombre, si quieres
player-remove = Quitar
player-map = ¿Quién necesita tu ayuda?
player-length = ¿Mapa corto o largo?
length-tiny = Mini
    .race = Solo cuatro lugares que buscar: lo justo para los más peques.
    .together = Solo cuatro lugares que buscar antes del amanecer: es lo más fácil.
length-short = Corto
    .race = Menos lugares que buscar: una ventaja para peques.
    .together = Menos lugares que buscar antes del amanecer: es más fácil.
length-standard = Normal
    .race = El mapa de siempre. Para una carrera reñida, dad uno mini a los peques y uno largo a los mayores.
    .together = Los lugares de siempre para buscar antes del amanecer.
length-long = Largo
    .race = Más lugares que buscar: lo justo para los mayores.
    .together = Más lugares que buscar antes del amanecer: es más difícil.
player-side = ¿Dónde te sientas?
player-side-long-near = Lado largo cercano
player-side-long-far = Lado largo lejano
player-side-short-near = Lado corto cercano
player-side-short-far = Lado corto lejano

## The numbers printed on a family's own cardboard game

box-title = Mi caja
box-about = Copia estos números de tu caja de Una noche en el zoo para el Ayudante, o inventa tus reglas de la casa.
box-dial = Niveles de tormenta
box-backpack = Sitio en la mochila
box-beast = Casillas del camino de la Bestia (solo Ayudante)
box-prices = Los precios de los amigos. Toca un tesoro para cambiarlo.
count-fewer = { $what }: quitar uno
count-more = { $what }: añadir uno
count-limits = Puede ir de { $least } a { $most }.
box-reset = Restablecer
    .sure = Se borrarán los números de tu caja y volverán los de la aplicación.
box-unplayable = Con una mochila de { $backpack } nunca se podría pagar un precio de { $price }.
box-companion-only = Estos números solo sirven con el Ayudante. Las reglas de la casa necesitan una tormenta de { $dial_least } a { $dial_most } niveles, una mochila de { $backpack_least } a { $backpack_most } tesoros y ningún precio mayor que { $price_most }.

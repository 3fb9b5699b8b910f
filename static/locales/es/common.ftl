## Everywhere. The Spanish is Spain's, as Zoo Panic is: one player is "tú", and several "vosotros".

close = Cerrar
ok = Vale
home = Inicio
settings = Ajustes
try-again = Reintentar
continue = Continuar
campaign = Aventuras
album = Mi zoo
shelf = Partidas
grown-ups = Adultos
backup-restore = Restaurar una copia
stars =
    { $count ->
        [0] Aún sin estrellas
        [one] Una estrella de 3
       *[other] { $count } estrellas de 3
    }

title-night = Una noche en el zoo
    .about = Recuerda las fichas
title-panic = Pánico en el zoo
    .about = Lleva a los animales a casa

## A player without a name is called after their picture.

face-fox = Zorro
face-cat = Gato
face-dog = Perro
face-rabbit = Conejo
face-bear = Oso
face-mouse = Ratón
face-pig = Cerdito
face-cow = Vaquita
face-hamster = Hámster
face-horse = Poni
face-hedgehog = Erizo
face-duck = Pato
face-ladybird = Mariquita
face-bee = Abeja
face-butterfly = Mariposa
face-whale = Ballena

## The computer players: a chick, a raccoon and a robot.

bot-easy = Pío
    .twin = Pachorra
    .triplet = Bellota
bot-medium = Bandido
    .twin = Dientes
    .triplet = Tufillo
bot-hard = Tuercas
    .twin = Órbita
    .triplet = Chispa

## Why something did not work

fault-stale = La partida ya ha avanzado. Prueba otra vez.
fault-no-such-game = Esa partida ya no está aquí.
fault-bad-plan = Así no se puede jugar. Revisad cuántos sois, y vuestros colores, mapas y sitios.
fault-bad-box = Un número de «Mi caja» no sirve para este juego.
fault-name-too-long = Ese nombre es demasiado largo.
fault-bad-code = Hay un error en ese código. Repasa cada cifra.
fault-code-for-another-game = Ese código es de otro tipo de partida, o necesita más jugadores.
fault-night-locked = Primero tienes que ganar la noche anterior.
fault-already-open = El zoo ya está abierto en otra ventana. Ciérrala y prueba otra vez.
fault-broken = Algo ha fallado. Tus partidas están a salvo: cierra la app y vuelve a abrirla.

file-empty = No hay nada dentro.
file-cut = Falta el final. Vuelve a copiarlo o a enviarlo entero.
file-too-deep = Es demasiado enrevesado para ser una partida nuestra.
file-too-large = Es demasiado grande para ser una partida nuestra.
file-not-a-game = Eso no es una partida de esta app.
file-invalid-setup = Esa partida tiene piezas o jugadores imposibles.
file-illegal-action = Esa partida tiene una jugada que se salta las reglas.
file-newer = Eso viene de una versión más nueva de la app. Actualízala para abrirlo.
file-unreadable = No se ha podido leer.
file-unwritable = No se ha podido guardar ahí. Prueba en otro sitio.

refusal-game-over = La partida ha terminado.
refusal-not-now = Ahora no se puede.
refusal-face-up = Elige otra ficha.
refusal-beast = ¡La Bestia está en medio!
refusal-no-treasure = Ese tesoro no está disponible.
refusal-backpack-full = Tu mochila está llena.
refusal-one-friend = Solo un amigo por turno.
refusal-cannot-pay = Para eso te faltan tesoros.
refusal-dial = La tormenta no puede pasar de ahí.
refusal-race-open = Antes hay que terminar esta ronda.
refusal-out-of-reach = Toca una casilla iluminada.

## News about the saved games

notices-title = Sobre tus partidas
notice-not-saving = La partida no se está guardando porque el almacenamiento está lleno o bloqueado. Puedes seguir jugando: volverá a guardarse sola.
notice-game-recovered = Una partida guardada estaba dañada, así que hemos abierto su última copia buena. Puede que falte la última jugada.
notice-game-set-aside = Una partida guardada estaba tan dañada que no se puede abrir. Hemos guardado su archivo aparte.
notice-settings-recovered = Tus ajustes o tus pegatinas estaban dañados, así que hemos abierto su última copia buena.
notice-settings-set-aside = Tus ajustes o tus pegatinas estaban tan dañados que no se pueden abrir. Hemos guardado su archivo aparte.
notice-newer = Hay algo guardado con una versión más nueva de la app. No lo hemos tocado. Actualiza la app para abrirlo.

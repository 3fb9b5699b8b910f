## Night at the Zoo: what to do next. Children have no everyday word for a tick, so the prompts
## name the button, `done`.

flip-first = ¡{ $name }, destapa una ficha!
flip-first-alone = ¡Destapa una ficha!
    .again = ¿Por cuál empiezas?
flip-first-handed = ¡Pásalo! Le toca a { $name }.
last-chance = ¡Ya hay ganador! Último turno, { $name }.
race-won = Ya hay ganador. { $name }, sigue o para.
flip-second = Ahora destapa otra.
    .again = ¡Y otra más!
find-one = ¡Busca { $place }!
find-two = ¡Busca { $place } y { $other }!
remember-and-done = Recuerda estas fichas y toca «Hecho».
    .again = Míralas bien y termina.
friend-or-done = Pide ayuda a un amigo o toca «Hecho».
    .again = Ahora un amigo puede ayudarte.
pick-treasure = ¡Solo cabe uno! Toca el tesoro que quieras.
lock-out-warning = ¡Ojo! Luego no cabrá lo que piden los amigos.
locked-out = Así ningún amigo te ayuda. ¡Puedes deshacerlo!
choose-spin = La tormenta gira el tablero. ¿Hacia dónde?
ask-owl = ¿Qué dos fichas te enseña el Búho?
ask-dragon-swap = ¿Qué dos fichas intercambia el Dragón?
ask-dragon-storm = ¿El Dragón aviva la tormenta o la calma?
ask-dragon-up = La tormenta solo puede crecer. ¿Que sople?
ask-dragon-down = ¿Quieres que el Dragón calme la tormenta?
ask-toad = Elige una tercera ficha para el Sapo.
ask-toad-at-the-end = Elige una ficha. No te ayuda a llegar a la meta.
toad-stops-short = El Sapo nunca te lleva a la meta. ¡A la próxima!
ask-second-tile = Ahora elige la segunda.
owl-secret-hold = ¡Que nadie más mire! Deja el dedo en el ojo.
owl-secret-tap = ¡Que nadie más mire! Toca el ojo para espiar.
owl-open = Recuerda las dos fichas del Búho y toca «Hecho».
owl-closed = Toca el ojo para ver las dos fichas del Búho.
owl-unused = ¡Aún no has mirado! Usa primero el ojo.
owl-headphones = El lector de pantalla va a decir las fichas secretas. Ponte antes los auriculares.

## Why a tap did nothing

flip-two-first = Primero destapa dos fichas.
two-tiles-only = Solo dos fichas. Ahora toca «Hecho».
friend-needs-more-owl = El Búho también pide este tesoro.
friend-needs-more-dragon = El Dragón también pide este tesoro.
friend-needs-more-toad = El Sapo también pide este tesoro.
no-room-for-price = Esto ya no cabe en tu mochila.
treasure-missing = Faltan tesoros. Rojos: { $red }. Azules: { $blue }. Amarillos: { $yellow }.

## Buttons

done = Hecho
never-mind = Mejor no
take-anyway = Lo quiero
watch-missed = ¿Qué ha pasado?
owl-hold = Pulsa y mira
owl-look = Mirar
owl-hide = Tapar
shift-up = Avivar
    .done = El Dragón aviva la tormenta.
shift-down = Calmar
    .done = El Dragón calma la tormenta.
spin-cw = Derecha
    .done = El tablero ha dado un cuarto de vuelta a la derecha. La fila de arriba es ahora la columna derecha.
spin-ccw = Izquierda
    .done = El tablero ha dado un cuarto de vuelta a la izquierda. La fila de arriba es ahora la columna izquierda.

## What is happening

cheer-0 = ¡Un paso adelante!
cheer-1 = ¡Cras, cras, por la nieve!
cheer-2 = ¡Qué memoria! Adelante.
last-step = ¡Solo falta un paso!
half-a-match = ¡Sí! ¡{ $tile }!
into-the-backpack = ¡A la mochila!
arrived = ¡{ $name } ha llegado!
storm-rose = ¡La tormenta crece!
storm-broke = ¡La tormenta está desatada!
board-turns = ¡Agárrate, que gira el tablero!
roc-flies = ¡El Roc sale volando!
friend-comes-owl = ¡Uh, uh! Aquí llega el Búho.
friend-comes-dragon = ¡Fiuuu! Aquí llega el Dragón.
friend-comes-toad = ¡Clinc, clonc! Aquí llega el Sapo.
owl-shows-all = El Búho os enseña dos fichas.
owl-whispers = El Búho tiene un secreto.
dragon-swaps = ¡El Dragón intercambia dos fichas!
beast-swaps = ¡Guau! La Bestia se abre paso.
turns-left =
    { $count ->
        [0] Ya sale el sol.
        [one] ¡Último turno antes del amanecer!
       *[other] { $count } turnos para el amanecer.
    }

## Only for a screen reader

board = Las fichas
cell-hidden = Fila { $row }, columna { $column }: boca abajo
cell-showing = Fila { $row }, columna { $column }: { $tile }
cell-offering = Fila { $row }, columna { $column }: { $tile }. Llévate su tesoro: { $treasure }
cell-under-beast = Fila { $row }, columna { $column }: debajo de la Bestia
moved-roc = El Roc ha volado de la fila { $from_row }, columna { $from_column }, a la fila { $row }, columna { $column }. Las dos fichas se han intercambiado.
moved-dragon = El Dragón ha cambiado la ficha de la fila { $from_row }, columna { $from_column }, por la de la fila { $row }, columna { $column }.
moved-owl = El Búho ha mirado la ficha de la fila { $from_row }, columna { $from_column }, y la de la fila { $row }, columna { $column }.
moved-beast-swap = La Bestia ha ido de la fila { $from_row }, columna { $from_column }, a la fila { $row }, columna { $column }. Las dos fichas se han intercambiado.
moved-beast-run = La Bestia ha corrido de la fila { $from_row }, columna { $from_column }, a la fila { $row }, columna { $column }.
tiles-hidden = Todas las fichas vuelven a estar boca abajo.
tiles-turned-up = Dónde estaba cada ficha
storm-level = La tormenta está en el nivel { $level } de { $top }.
backpack = Tesoros en la mochila. Rojos: { $red }. Azules: { $blue }. Amarillos: { $yellow }. Hay sitio para { $size } en total.
friend-price = { $friend }. Precio en tesoros. Rojos: { $red }. Azules: { $blue }. Amarillos: { $yellow }.
map-start = Necesitas: { $ahead } y otra ficha cualquiera. Pasos que faltan: { $count }.
# "Y" would have to become "e" before "Invernadero".
map-needs = Necesitas: { $behind } y también { $ahead }. Pasos que faltan: { $count }.
map-arrived = ¡En la meta!

## The story

opening-title = ¿Dónde están todos?
opening = Te despiertas en el zoo. Es de noche, está nevando y no queda ni un solo animal. De pronto, alguien te da un golpecito en el hombro y te tiende un mapa…
race-over = La cafetería sigue abierta solo para la ocasión. ¡Aquí llegan los premios!
coop-won-title = ¡Conseguido!
coop-won = Misión cumplida, y el sol todavía duerme.
sunrise-title = ¡Buenos días, solete!
sunrise = Sale el sol, y ahí estás tú, en pijama. Un cuidador te acompaña a la puerta aguantándose la risa. ¡Mañana será otra noche!
prize-first = Primer premio: sopa de musaraña con tomate, pollo con mermelada y, a elegir, dos bebidas que todavía se mueven.
prize-second = Segundo premio: lo que queda de la sopa de algas y tripas de rana. ¡Con tropezones!
prize-third = Tercer premio: un buen vaso de babas de rana. ¿O prefieres sirope de pelos?
prize-none = Vaya, se ha acabado la sopa. Tendrás que conformarte con un helado.
pick-a-drink = ¡Quien gana elige bebida!
drink-fizz = Gaseosa de ojos
    .drunk = Glu, glu… ¡BURP! ¡Que alguien sujete la cuerda!
drink-fur = Cacao peludo
    .drunk = Slurp… Hace cosquillas. ¡Qué barba tan bonita!

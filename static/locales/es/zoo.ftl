## A child's own zoo

own-count = { $count } de { $total }
own-back = Volver a la partida
own-empty = Aquí aún no vive nadie. ¿Quién se esconde en las cajas? ¡Juega una partida para que salgan!
own-welcome = ¡Mira quién ha llegado! Toca a tus amigos, llévalos de paseo o dales de comer.
own-how = Toca a tus amigos, llévalos de paseo o dales de comer.
own-missing = { $name }: aún sin pegatina
own-win-animal = Lleva a los animales a casa en Pánico en el zoo.
own-win-creature = Ayuda a las criaturas en Una noche en el zoo.
own-refused = ¡No, gracias! { $wish }
own-no-room = Allí ya no cabe nadie.
own-won = Novedad para { $name }: { $stickers }. ¡Toca para visitar tu zoo!

## For a screen reader

own-tray = Comida
own-way = Seguir: { $ground }
own-place = { $ground }, sitio { $number }
own-picked = { $name }. { $wish } Elige una comida o un sitio libre.
own-move-here = { $name }: llevar aquí. { $place }
own-moved = { $name } ha cambiado de sitio. { $place }

ground-savannah = La sabana
ground-jungle = La selva
ground-shore = La playa
ground-snowfield = El campo nevado
ground-glade = El bosque mágico
ground-clouds = Las nubes

food-leaves = Hojas
    .offer = ¿Quién quiere hojas?
    .wish = Me encantarían unas hojas.
food-banana = Plátano
    .offer = ¿Quién quiere un plátano?
    .wish = Me encantaría un plátano.
food-fish = Pescado
    .offer = ¿Quién quiere pescado?
    .wish = Me encantaría un pescado.
food-sausage = Salchicha
    .offer = ¿Quién quiere una salchicha?
    .wish = Me encantaría una salchicha.
food-cake = Pastel
    .offer = ¿Quién quiere pastel?
    .wish = Me encantaría un pastel.

## What a resident says after a good meal

trick-somersault = ¡Ñam! ¡Voltereta!
trick-balloon = ¡Uy! Un bocado de más.
trick-dance = ¡Está tan rico que me pongo a bailar!
trick-leap = ¡Boing! ¡Ahora bajo!
trick-twirl = ¡Yupi! Todo me da vueltas.
trick-stretch = ¡Mira cuánto crezco!
trick-hiccup = ¡Hip! ¡Hip! Perdón.
trick-snooze = Qué rico. Hora de la siesta.
trick-vanish = ¡Ahora me ves, ahora no me ves!

## The journey

journey-first-night = Primeros pasos { $number }
journey-win = Llega a la meta
journey-within = Tarda { $turns } turnos como mucho
rulebook-tonight = Esta noche
visitor = La visita de hoy
    .waiting = La visita de hoy te espera: { $creature }
    .content = La visita de hoy ya está feliz: { $creature }
    .tomorrow = Cada noche llega una visita. ¡Ven cuando quieras!

## What is new in a night: one sentence, beside one picture

news-tiles = ¡Destapa dos fichas y busca los dibujos grandes de tu mapa!
news-owl = ¡Reúne tesoros y, a cambio, el Búho te enseñará dos fichas!
news-rocs = Si destapas un Roc, se cambia por la ficha siguiente: ¡mira adónde vuela!
news-storm = ¡Cuando la tormenta se enfurece, gira todo el tablero!
news-beast = ¡Llega antes de que la Bestia dé toda la vuelta y salga el sol!
news-beast-alone = ¡La Bestia da vueltas, y no puedes destapar la ficha en la que se sienta!
news-whole = ¡Ahora el Dragón y el Sapo también te ayudan a cambio de tesoros!
twist-fog = ¡La niebla tapa una fila de fichas y avanza después de cada turno!
twist-frost = ¡Las fichas que destapas se congelan durante un turno!
twist-ice = ¡Las cuatro fichas del hielo giran después de cada turno!
twist-wanderer = ¡Cuando encuentres tu último lugar, dará un paso después de cada turno!
twist-errand = ¡Esta noche tienes dos mapas, y los dos deben llegar a la bandera!

## Help. A choice has room for two short words.

aid = ¿Quieres ayuda?
aid-hints = Luciérnaga
    .on = La luciérnaga te señala una buena ficha.
aid-peek = Vistazo gratis
    .on = Una vez, el Búho te enseñará gratis tus dos próximos lugares.
aid-when = ¿Cuándo sale el sol?
aid-sunrise-usual = A su hora
aid-sunrise-later = Sol más tarde
aid-sunrise-never = Sin sol
aid-later-on = El sol duerme cinco turnos más.
aid-never-on = El sol se queda en la cama: no hay prisa.
aid-cost =
    { $count ->
        [one] Puedes ganar una estrella.
       *[other] Puedes ganar hasta { $count } estrellas.
    }
aid-offer = ¡Uh, uh! Deja que te ayude. Toca un dibujo: ¿un vistazo o un sol más dormilón?
sunrise-again = El sol ha vuelto a madrugar. ¡Esta noche es difícil!

## What is happening, and why a tap did nothing. There is room for about 60 characters.

peeked = ¡Mira! Aquí están tus dos próximos lugares.
errand-stepped = ¡Un paso en el segundo mapa!
skated = ¡Yupi! Las fichas patinan.
    .where = Las cuatro fichas del centro han avanzado un puesto en sentido horario.
wandered = ¡Tu último lugar da un paso!
fog-drifted = La niebla avanza.
    .where = La niebla tapa ahora: { $cells }.
froze = ¡Brrr! Esas fichas se congelan.
    .where = Congeladas en este turno: { $cells }.
covered-fog = ¡Hay niebla! Espera a que se vaya.
covered-frost = ¡Congelada! Se derrite tras este turno.

## Only for a screen reader

cell-spot = fila { $row }, columna { $column }
cell-in-fog = Fila { $row }, columna { $column }: bajo la niebla
cell-frozen = Fila { $row }, columna { $column }: congelada
cell-hinted = Fila { $row }, columna { $column }: tapada. La luciérnaga la señala
moved-wanderer = Tu último lugar ha ido de la fila { $from_row }, columna { $from_column } a la fila { $row }, columna { $column }. Las dos fichas se han cambiado.

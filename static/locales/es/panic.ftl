## Zoo Panic: what to do next

roll = ¡{ $name }, tira el dado!
roll-handed = ¡Pásalo! Ahora tira { $name }.
roll-first = Primero tira el dado.
move-open = ¡Toca una llave y abre la jaula!
    .again = ¿Quién se esconde ahí?
move-towards-pen = Toca una casilla con luz. ¡Ve a un arbusto!
    .again = ¿De quién son esos ojos? ¡Acércate!
move-home = ¡Toca el trofeo y llegaréis a casa!
    .again = ¡Ya llegas a su cama!
move-towards-home = Toca una casilla con luz. ¡Ve a su jaula!
    .again = Busca su dibujo en un cartel.
choose-parking = ¿Dónde aparcas el coche?
stay = Me quedo

## What is happening

found = ¡{ $animal } quiere volver a casa!
found-at-home = ¡{ $animal } ya estaba en su casa!
came-home = ¡{ $animal } ha vuelto a casa!
trophy-won = ¡Eso merece un trofeo!
took-car = ¡Pi, pi! { $name } va en coche.
parked = Coche aparcado.
retired = { $name } ha terminado. ¡A por un helado!
stopped-short = Ahí está { $name }: te paras justo antes.
blocked = { $name } está en medio. No te mueves.
round-trip = ¡Una vuelta entera, y al mismo sitio!

## The story

panic-opening = ¡Oh, no! Las jaulas se han quedado abiertas toda la noche, y los animales se han dormido en la cama que no era.
all-home = Cada animal ha vuelto a su cama.
# A medal, because "head keeper" would give the player a gender.
head-keeper =
    { $count ->
        [one] ¡Medalla de oro, con un trofeo! El loro se lo cuenta a todo el mundo.
       *[other] ¡Medalla de oro, con { $count } trofeos! El loro se lo cuenta a todo el mundo.
    }
good-keeper =
    { $count ->
        [0] A los animales les ha encantado verte corretear. ¡Toma un helado!
        [one] Un trofeo y un besazo baboso del hipopótamo.
       *[other] { $count } trofeos y un besazo baboso del hipopótamo.
    }
rolls-title = Cuántas veces salió cada número

## Only for a screen reader

roll-die = Tira el dado
die-shows = Ha salido un { $pips }.
or-double = Con el coche, también puedes avanzar { $pips }.
rolled-times = Número { $pips }, veces que ha salido: { $count }
pens = Las jaulas
pen-unopened = { $pen }: aún sin abrir
pen-empty = { $pen }: no hay nadie
pen-home = { $pen }: su animal está en casa
spaces-in-reach = Adónde puedes ir
lead-opens = { $pen }: abrir
lead-home = { $pen }: llevar a tu animal a casa
lead-car = Casilla azul: subir al coche
lead-towards =
    { $count ->
        [one] { $pen }: parar a una casilla
       *[other] { $pen }: parar a { $count } casillas
    }
lead-park = { $pen }: aparcar cerca
walked =
    { $count ->
        [one] { $name } avanza una casilla.
       *[other] { $name } avanza { $count } casillas.
    }
astray =
    { $count ->
        [0] No queda ningún animal perdido.
        [one] Queda un animal perdido.
       *[other] Quedan { $count } animales perdidos.
    }
keeper-trophies =
    { $count ->
        [one] Un trofeo.
       *[other] { $count } trofeos.
    }
keeper-carries = Lleva: { $animal }.
keeper-drives = Va en coche.
keeper-rests = Ha terminado.

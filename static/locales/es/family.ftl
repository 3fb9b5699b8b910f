## The gate

gate = Llama a un adulto
    .how = Toca estos números, en orden:
    .again = Casi. Prueba con estos:
gate-digit-1 = uno
gate-digit-2 = dos
gate-digit-3 = tres
gate-digit-4 = cuatro
gate-digit-5 = cinco
gate-digit-6 = seis
gate-digit-7 = siete
gate-digit-8 = ocho
gate-digit-9 = nueve

## Profiles

profiles = Nuestra familia
    .note = Cada persona conserva sus estrellas y pegatinas aunque cambie de nombre o de cara.
profile-add = Añadir a alguien
profile-earned = Estrellas: { $stars } · Pegatinas: { $stickers }
profile-colour = Color favorito
profile-age = Nivel
    .note = Decide la ayuda y el mapa de abajo. Puedes cambiar los dos.
age-little = Peque
age-child = Niño o niña
age-grown-up = Adulto
profile-help = Ayuda
help-lots = Mucha
    .note = Consejos, y un ritmo más tranquilo en sus turnos.
help-tips = Consejos
    .note = Cada consejo sale una vez.
help-none = Ninguna
    .note = Sin consejos.
profile-remove = ¿Quitar a { $name }?
    .sure = También se borran sus estrellas y pegatinas, y solo una copia de seguridad puede devolverlas. Sus partidas se quedan.

## The bin

bin-games =
    { $count ->
        [0] La papelera está vacía.
        [one] Hay una partida en la papelera. Aún se puede recuperar desde Partidas.
       *[other] Hay { $count } partidas en la papelera. Aún se pueden recuperar desde Partidas.
    }
bin-empty = Vaciar la papelera
    .sure = Las partidas borradas desaparecerán para siempre. Las estrellas y las pegatinas se quedan.
erase = Borrar
    .keep = Conservar

## Backups

backup = Copia de seguridad
    .note = Un archivo guarda a todos, con sus estrellas y pegatinas, las partidas, los ajustes y Mi caja. Restaurarlo solo añade a lo que ya hay.
backup-save = Guardar una copia
backup-saved = La copia está guardada.
    .partly = La copia está guardada, sin lo que no se pudo leer.
backup-nothing = Todavía no hay nada que guardar.
backup-incomplete = No se ha hecho la copia
    .unread = Ahora mismo no se pueden leer algunos datos, y faltarían en ella.
    .newer = Hay algo guardado por una versión más nueva de la app, y faltaría en ella.
    .anyway = Guardar el resto
saves-unread = Ahora mismo no se pueden leer algunos datos. No los hemos tocado, y lo volveremos a intentar.

working = Un momento
    .wait = Esperando el archivo…
    .games = Partidas: { $done } de { $total }

## What an import did

restored-people =
    { $count ->
        [one] Ha vuelto una persona, con sus estrellas y pegatinas.
       *[other] Han vuelto { $count } personas, con sus estrellas y pegatinas.
    }
restored-settings = Han vuelto tus ajustes.
restored-nothing = Todo lo que traía ya estaba aquí.
imported-unsaved = No se ha podido guardar, porque el almacenamiento está lleno o bloqueado. Solo estará aquí hasta que se cierre la app, así que conserva el archivo y libera espacio.
imported-later = Ahora mismo no se pueden leer algunos datos de aquí, así que no ha podido llegar todo. Conserva el archivo y prueba más tarde.
imported-no-family = No se han podido leer los jugadores ni los ajustes de esta copia.
imported-damaged =
    { $count ->
        [one] Una partida estaba dañada o incompleta, y no ha llegado.
       *[other] { $count } partidas estaban dañadas o incompletas, y no han llegado.
    }
imported-newer =
    { $count ->
        [one] Una partida necesita una versión más nueva de la app.
       *[other] { $count } partidas necesitan una versión más nueva de la app.
    }
imported-left-out = Falta: { $game } ({ $when })

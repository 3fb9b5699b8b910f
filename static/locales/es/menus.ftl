## The saved games

shelf-empty = Aún no hay partidas. Las que empieces se guardarán solas y te esperarán aquí.
shelf-pick = Elige un juego
shelf-finished = Terminada
shelf-progress = { $done } de { $goal }
shelf-lesson = Lección
shelf-winner =
    { $count ->
        [one] Ha ganado { $name }
       *[other] Han ganado { $name }
    }
shelf-won-together = Ganada en equipo
shelf-sunrise = Amaneció antes
shelf-options = { $game }: cambiar el nombre, compartir o borrar
shelf-page = Página { $page } de { $pages }
shelf-previous = Página anterior
shelf-next = Página siguiente

shelf-name = Ponle nombre a la partida
shelf-export = Guardar en archivo
shelf-copy = Copiar
shelf-copied = Copiada. Pégala en un mensaje, o en esta app en otro dispositivo.
shelf-exported = Archivo guardado.

shelf-delete = Borrar
shelf-was-deleted = Partida borrada.
shelf-restore = Recuperar
shelf-restore-game = Recuperar: { $game }
shelf-restored = La partida ha vuelto.
shelf-deleted = Papelera
shelf-see-deleted = En la papelera: { $count }

shelf-tools = Llévate las partidas
    .note = Una partida que llega nunca sustituye a otra más avanzada.
shelf-export-all = Guardar todas en un archivo
shelf-import = Abrir desde un archivo
shelf-paste = Pegar una partida
    .how = Mantén pulsado el recuadro y elige Pegar.
    .open = Abrirla
shelf-imported =
    { $added ->
        [one] Ha llegado una partida.
       *[other] Han llegado { $added } partidas.
    }
shelf-imported-known =
    { $known ->
        [one] Ya tienes esa partida.
       *[other] Ya tienes esas { $known } partidas.
    }
shelf-imported-some = Partidas nuevas: { $added }. Repetidas: { $known }.

## Settings

settings-sound = Sonidos
settings-music = Música
settings-narrator = Narración
    .note = Lee el juego en voz alta.
    .no-voice = Este dispositivo no tiene voz en español. Todo lo demás funciona.
get-a-voice = Para añadir una, abre los ajustes del dispositivo, luego Accesibilidad y luego Texto a voz (Android) o Contenido leído (iPhone y iPad).
settings-haptics = Vibración
settings-peek = Búho con un toque
    .note = Un toque muestra el secreto y otro lo tapa. No hace falta mantener pulsado.
settings-speed = Ritmo
settings-speed-calm = Lento
settings-speed-normal = Normal
settings-speed-quick = Rápido
settings-language = Idioma
    .device = El del dispositivo
settings-tips = Repetir los consejos
    .done = Cada consejo volverá a salir cuando llegue su momento.

about = Acerca de
about-version = Versión { $version }
about-unofficial = Esta es una versión no oficial de dos juegos de mesa publicados: Una noche en el zoo (Night at the Zoo) y Pánico en el zoo (Zoo Panic). Los textos son nuestros, y los dibujos, nuestros o de licencia abierta.
about-privacy = La app no envía nada a ningún sitio. No hay cuentas, ni anuncios, ni rastreo.
about-translations = Las traducciones las ha escrito un modelo de lenguaje y aún no las han revisado hablantes nativos.
about-licences = Licencias
about-licence = La app tiene licencia MIT. Utiliza estas obras, a cuyos autores damos las gracias.

## Whose nights or stickers are shown

who-tap = Toca tu dibujo

## Solo nights

campaign-night = Noche { $number }
campaign-stop =
    { $stars ->
        [0] { $night }: { $creature }. Aún sin estrellas.
        [one] { $night }: { $creature }. Una estrella.
       *[other] { $night }: { $creature }. { $stars } estrellas.
    }
    .locked = { $night }: { $creature }. Con candado.
campaign-route = Los lugares del mapa
campaign-win = Llega antes del amanecer
campaign-spare =
    { $turns ->
        [one] Llega con un turno de sobra
       *[other] Llega con { $turns } turnos de sobra
    }
campaign-met = Conseguido
campaign-friends = ¿A solas o en compañía?
campaign-code = Usa el código de una aventura o de una partida en equipo. Con código no se ganan estrellas.

app-name = El zoo de noche
home-greeting = ¡El zoo de noche! ¿A qué jugamos?
language-name = Español

## Shown when the app cannot start. The build reads these, so they take no variables.

cannot-start = El zoo de noche no puede abrirse: instala las actualizaciones de este ordenador y la última versión de la app.
cannot-start-android = El zoo de noche no puede abrirse: actualiza Android System WebView, Chrome y esta app en tu tienda de aplicaciones.
cannot-start-browser = El zoo de noche aún no se ha abierto: comprueba la conexión y vuelve a cargar la página. Si no sirve, actualiza este navegador.
cannot-start-ios = El zoo de noche no puede abrirse: actualiza iOS y esta app, y excluye la app del modo de aislamiento.

## iOS wants a reason from any app whose file picker could show photos.

photo-library-reason = El zoo de noche nunca abre tus fotos. Su selector de archivos solo sirve para las partidas guardadas.

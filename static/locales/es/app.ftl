app-name = El zoo de noche
language-name = Español

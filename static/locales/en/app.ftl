app-name = Zoo After Dark
language-name = English

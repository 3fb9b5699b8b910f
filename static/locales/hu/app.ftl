app-name = Éjjeli állatkert
language-name = Magyar

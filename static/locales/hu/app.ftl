app-name = Éjjeli állatkert
home-greeting = Éjjeli állatkert! Mit játsszunk?
language-name = Magyar

## Shown when the app cannot start. The build reads these, so they take no variables.

cannot-start = Az Éjjeli állatkert nem tud elindulni: telepítsd a számítógép frissítéseit és az alkalmazás legújabb változatát!
cannot-start-android = Az Éjjeli állatkert nem tud elindulni: frissítsd az alkalmazásboltban az Android System WebView-t, a Chrome-ot és ezt az alkalmazást!
cannot-start-browser = Az Éjjeli állatkert még nem indult el: ellenőrizd a kapcsolatot, és töltsd be újra az oldalt! Ha ez nem segít, frissítsd a böngészőt!
cannot-start-ios = Az Éjjeli állatkert nem tud elindulni: frissítsd az iOS-t és ezt az alkalmazást, és vedd ki az alkalmazást a Zárt mód alól!

## iOS wants a reason from any app whose file picker could show photos.

photo-library-reason = Az Éjjeli állatkert sosem nyitja meg a fotóidat. A fájlválasztója csak a mentett játékokhoz kell.

app-name = Zoo After Dark
home-greeting = Zoo After Dark! What shall we play?
language-name = English

## Shown when the app cannot start. The build reads these, so they take no variables.

cannot-start = Zoo After Dark cannot start: please install this computer’s updates and the newest version of the app.
cannot-start-android = Zoo After Dark cannot start: please update Android System WebView, Chrome and this app in your app store.
cannot-start-browser = Zoo After Dark has not started yet: please check the connection and load the page again. If that does not help, update this browser.
cannot-start-ios = Zoo After Dark cannot start: please update iOS and this app, and leave the app out of Lockdown Mode.

## iOS wants a reason from any app whose file picker could show photos.

photo-library-reason = Zoo After Dark never opens your photos. Its file picker is only for saved games.

## The saved games. $game is a game's title, or the name that the family gave it.

shelf-empty = No games yet. Every game you start waits for you here, all by itself.
shelf-pick = Pick a game
shelf-finished = Finished
# For a screen reader: how far a game has come.
shelf-progress = { $done } of { $goal }
shelf-lesson = Lesson
# $name is one name, or $count names with commas between them.
shelf-winner =
    { $count ->
        [one] Winner: { $name }
       *[other] Winners: { $name }
    }
shelf-won-together = Won together
shelf-sunrise = The sun came up first
shelf-options = { $game }: rename, share or delete
shelf-page = Page { $page } of { $pages }
shelf-previous = Previous page
shelf-next = Next page

shelf-name = Give this game a name
shelf-export = Save it to a file
shelf-copy = Copy it
shelf-copied = Copied. Paste it into a message, or into this app on another device.
shelf-exported = The file is saved.

shelf-delete = Delete
shelf-was-deleted = The game is deleted.
shelf-restore = Bring it back
shelf-restore-game = Bring back: { $game }
shelf-restored = The game is back.
shelf-deleted = Deleted games
shelf-see-deleted = Deleted games: { $count }

shelf-tools = Take games along
    .note = A game that comes in never replaces one that is further on.
shelf-export-all = Save all games to a file
shelf-import = Open games from a file
shelf-paste = Paste a copied game
    .how = Press and hold in the box, and choose Paste.
    .open = Open it
shelf-imported =
    { $added ->
        [one] 1 game has come in.
       *[other] { $added } games have come in.
    }
shelf-imported-known =
    { $known ->
        [one] You already have that game.
       *[other] You already have all { $known } games.
    }
shelf-imported-some = New games: { $added }. Already here: { $known }.

## Settings

settings-sound = Sounds
settings-music = Music
settings-narrator = Narrator
    .note = Reads the game aloud.
    .no-voice = This device has no voice for this language. Everything else works.
get-a-voice = To add one, open the device’s settings, then Accessibility, then Text-to-speech (Android) or Spoken Content (iPhone and iPad).
settings-haptics = Vibration
settings-peek = Tap for the Owl
    .note = One tap shows the secret and another hides it. No need to hold.
# How fast things move on the board.
settings-speed = Speed
settings-speed-calm = Calm
settings-speed-normal = Normal
settings-speed-quick = Quick
settings-language = Language
    .device = Same as the device
settings-tips = Show the tips again
    .done = Each tip will show again when you next meet it.

about = About
about-version = Version { $version }
about-unofficial = This is an unofficial version of two published board games, Night at the Zoo and Zoo Panic. The text is our own, and the art is our own or openly licensed.
about-privacy = The app sends nothing anywhere. There are no accounts, no adverts and no tracking.
about-translations = The translations are model-written, and not yet checked by native speakers.
about-licences = Licences
about-licence = The app is under the MIT licence. It uses the work below, with thanks.

## Whose nights or stickers are shown

who-tap = Tap your picture

## Solo nights. $creature is a creature's name, as a label.

campaign-night = Night { $number }
# For a screen reader: one night on the map.
campaign-stop =
    { $stars ->
        [0] { $night }: { $creature }. No stars yet.
        [one] { $night }: { $creature }. 1 star.
       *[other] { $night }: { $creature }. { $stars } stars.
    }
    .locked = { $night }: { $creature }. Locked.
campaign-route = The places on the map
# What one star needs, and then what two or three need.
campaign-win = Arrive before sunrise
campaign-spare =
    { $turns ->
        [one] Arrive with 1 turn to spare
       *[other] Arrive with { $turns } turns to spare
    }
# For a screen reader: the tick beside stars that have been won.
campaign-met = Done
campaign-friends = Alone, or with friends?
campaign-code = Use the code of a solo night or a co-op game. A game from a code earns no stars.

## The gate. The narrator reads only its title.

gate = Ask a grown-up
    .how = Tap these numbers, in order:
    .again = Not quite. Try these:
gate-digit-1 = one
gate-digit-2 = two
gate-digit-3 = three
gate-digit-4 = four
gate-digit-5 = five
gate-digit-6 = six
gate-digit-7 = seven
gate-digit-8 = eight
gate-digit-9 = nine

## Profiles

profiles = Our family
    .note = Stars and stickers stay with each person, whatever their name or face becomes.
profile-add = Add somebody
profile-earned = Stars: { $stars } · Stickers: { $stickers }
profile-colour = Favourite colour
profile-age = Level
    .note = It sets the help and the map below. You can change both.
age-little = Little one
age-child = Child
age-grown-up = Grown-up
profile-help = Help
help-lots = Lots
    .note = Tips, and a calmer pace in their own turns.
help-tips = Tips
    .note = Each tip comes once.
help-none = None
    .note = No tips.
profile-remove = Remove { $name }?
    .sure = Their stars and stickers go too, and only a backup can bring them back. Their games stay.

## The bin

bin-games =
    { $count ->
        [0] The bin is empty.
        [one] 1 game is in the bin. It can still be brought back, from Our games.
       *[other] { $count } games are in the bin. They can still be brought back, from Our games.
    }
bin-empty = Empty the bin
    .sure = The deleted games will be gone for good. Stars and stickers stay.
erase = Erase
    .keep = Keep

## Backups

backup = Backup
    .note = One file holds everybody, their stars and stickers, all games, the settings and My box. Restoring it only adds to what is here.
backup-save = Save a backup
backup-saved = The backup is saved.
    .partly = The backup is saved, without what could not be read.
backup-nothing = There is nothing to back up yet.
backup-incomplete = No backup was made
    .unread = Some saves cannot be read just now, and would be missing from it.
    .newer = Something here was saved by a newer version of the app, and would be missing from it.
    .anyway = Save the rest
saves-unread = Some saves cannot be read just now. We have left them untouched, and will try again.

working = One moment
    .wait = Waiting for the file…
    .games = Games: { $done } of { $total }

## What an import did

restored-people =
    { $count ->
        [one] 1 player is back, with their stars and stickers.
       *[other] { $count } players are back, with their stars and stickers.
    }
restored-settings = Your settings are back.
restored-nothing = Everything in it was here already.
imported-unsaved = It could not be saved, because the storage is full or locked. It is here only until the app closes, so keep the file and make some room.
imported-later = Some saves here cannot be read just now, so not all of it could come in. Keep the file, and try again later.
imported-no-family = The players and settings in this backup could not be read.
imported-damaged =
    { $count ->
        [one] 1 game was damaged or cut off, and has not come in.
       *[other] { $count } games were damaged or cut off, and have not come in.
    }
imported-newer =
    { $count ->
        [one] 1 game needs a newer version of the app.
       *[other] { $count } games need a newer version of the app.
    }
# $game is a game's title or its name, and $when the time of its last move.
imported-left-out = Missing: { $game } ({ $when })

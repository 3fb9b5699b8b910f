# docs/privacy.md has the same words.

privacy = Privacy policy
    .text = Zoo After Dark sends nothing anywhere, and its makers collect nothing from children or adults. It has no accounts, adverts, analytics or crash reports.
privacy-kept = What it keeps
    .text = Games, each player’s name, picture, colour and level, settings, stars and stickers, in the app’s own folder on the device. On a phone or tablet, removing the app removes them from the device.
privacy-backups = Backups
    .text = If you have switched on the device’s own backup, such as Google’s or iCloud, it includes all of this, so that a new phone gets it back. That copy is in your account, where we cannot see it. The device’s settings can switch it off or delete it.
privacy-speech = Speech
    .text = The narrator hands its sentences, which can hold a player’s name, to the device’s speech engine. It never picks a voice that the engine marks as needing the network.
privacy-files = Files and the clipboard
    .text = They are read or written only when you ask to open, save, copy or paste games. A game that you take along holds its players’ names.
privacy-permissions = Permissions
    .text = Vibration, on Android, where the app has no permission to use the network. It asks for no others, and never opens your photos.
privacy-browser = In a browser
    .text = The browser version keeps the same things in the browser’s storage, which a device’s backup may leave out. Whoever hosts it sees your internet address when it is fetched and when it looks for an update, and is sent nothing about your games.

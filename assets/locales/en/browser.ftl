# Links, touch screens and moving data.

tab-data = Your data
data-export = Export
data-export-about = Put your settings, your records and the suspended run into one file, as a backup or to play on elsewhere.
data-import = Import
data-import-about = To import such a file, drop it on the game. Its records are added to yours, and its settings replace yours.
notice-exported = Your data is exported as { $file }
notice-imported = { $name } is imported.
notice-not-imported = { $name } cannot be imported: { $reason }
notice-run-waits = The imported run waits on the title screen, until you close the game.
notice-too-large = { $name } is larger than { $most } MB, which is the most that the game takes in a browser.
notice-no-storage = The browser cannot keep your progress: its storage is full or turned off. The game goes on. To keep what you do, export it in the options.
notice-new-release = A new release is ready. Reload the page to play it.
notice-bad-link = This link cannot be played: { $reason }
menu-copy-link = Copy link
mods-in-page = Drop a mod's zip file here, or add it below. Those lower in the list win. One that is turned off can be removed.
mods-add = Add a mod
mods-remove = Remove
invitation-link = A run from a link
invitation-file = An imported run
invitation-accept = Play this one instead
invitation-press = Press any key to begin
invitation-touch = Touch the screen to begin
control-touch-screen = Touch screen
control-left-side = Drag on the left
control-right-side = Hold on the right
control-round-button = Round button
control-small-map = Tap the small map
control-tap = Tap
hint-touch = Your spells aim themselves. Hold on the right to aim by hand.

# The page shows these before the game runs, or after it has stopped. Each is one line of plain text.

page-downloading = Downloading the game…
page-starting = Raising an island…
page-no-webgl = This game needs WebGL2, and this browser does not offer it. Turn on hardware acceleration, or try a current Chrome, Firefox or Safari.
page-too-old = This browser cannot run the game. Try a current Chrome, Firefox or Safari.
page-no-download = The game could not be downloaded. Check your connection, and reload. What you have saved is safe.
page-context-lost = The browser has taken the graphics card away from the game. Your run is saved: reload, and choose Continue.
page-crashed = The game has crashed. Reload, and choose Continue to go on from the last save.
page-refused = The game cannot do what this address asks.
page-reload = Reload
page-without-mods = Start without mods
page-turn = Turn your device on its side to play.
page-paste = Paste here:
page-copy = Copy this:

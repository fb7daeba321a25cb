## Seats

menu-together = Gemeinsam spielen
menu-seats = Spieler und Geräte
seat-name = Spieler { $number }
seat-bot = Bot
seat-vacant = Noch niemand
seat-unplugged = Gamepad getrennt
party-join = Zum Mitspielen eine Taste am Gamepad drücken
party-invitation = { $button } an einem weiteren Gamepad: mitspielen
party-add-bot = Bot dazu
party-add-keyboard = Tastatur
party-share-keyboard = Tastatur teilen
party-leave = Gehen
party-menu = { $walk }, { $button }: Menü bedienen
party-pick = { $walk }: Held wählen
party-back = { $button }: gehen
seats-press = { $seat }, drücke eine Taste
seats-unplugged = Das Gamepad von { $seat } ist getrennt
seats-help = Der Lauf wartet, bis jeder Platz besetzt ist. Jedes freie Gamepad, die Tastatur oder ein Bot kann einen übernehmen.
seats-all-taken = Gib einen Platz frei, um das Gerät zu wechseln oder mit einem Bot zu tauschen.
seats-press-pad = Drücke eine Taste an einem freien Gamepad
seats-press-key = Drücke { $button }
seats-give-up = Platz freigeben
pause-whose = Spieler

## Keys

context-partner = Zweiter Spieler
action-partnerup = Nach oben laufen
action-partnerdown = Nach unten laufen
action-partnerleft = Nach links laufen
action-partnerright = Nach rechts laufen
action-partnerdash = Sprint und Auswahl
control-arrows = Pfeiltasten
control-automatic = Automatisch

## In a run

hud-down = Gefallen!
hud-prompt-cast = { $button }: zaubern
hud-prompt-dash = { $button }: Sprint
hint-rekindle = Ein Partner ist gefallen. Stell dich in den Ring um seine Glut, um ihn neu zu entfachen.
hint-apart = Weiter als die gepunktete Linie könnt ihr euch nicht entfernen.
cards-prompt = { $walk }   ·   { $button }: nehmen
cards-banish-prompt = { $walk }   ·   { $button }: verbannen
cards-skip-short = Passen
cards-waiting = Wartet auf die anderen
cards-not-yours = Beute geht reihum. Du kommst noch dran.
notice-bot-took = Der Bot war dran. { $seat } nimmt: { $name }
results-all-down = All eure Feuer sind erloschen
results-seat-damage = Schaden: { $damage } ({ $percent } %)
results-seat-fought = Besiegt: { $kills }   ·   Felder: { $tiles }
results-seat-helped = Entfacht: { $rekindled }   ·   Gefallen: { $falls }
codex-in-a-party = Nur eine Gruppe ab zwei Spielern findet es.

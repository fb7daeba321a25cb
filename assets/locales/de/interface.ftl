# This German translation is model-made.

game-title = Fists of Fire
title-motto = Das Meer steigt, die Horde naht, und alles brennt.
loading = Eine Insel taucht auf…
paused = Pause
seed = Insel: { $seed }
language-de = Deutsch

## Menus

menu-continue = Fortsetzen: { $hero }, { $time }
menu-play = Spielen
menu-records = Rekorde
menu-options = Optionen
menu-mods = Mods
menu-quit = Beenden
menu-back = Zurück
menu-page = Seite
menu-start = Starten
menu-resume = Weiterspielen
menu-new-island = Neue Insel
menu-same-island = Diese Insel noch mal
menu-title = Zum Hauptmenü
menu-codex = Kodex
menu-restart = Neu starten
menu-restart-sure = Wirklich neu starten?
menu-give-up = Aufgeben
menu-give-up-sure = Wirklich aufgeben?
menu-deeper = Auf zu Tiefe { $depth }
menu-endless = Endlos weiter
menu-copy-code = Code kopieren
menu-paste-code = Code einfügen
menu-save-map = Karte speichern
menu-bindings = Tastenbelegung ändern
paused-saved = Geh, wann du willst: Der Lauf ist gespeichert.
paused-sandbox = Ein Sandbox-Lauf wird weder gespeichert noch gewertet.

## A new run

new-run = Neuer Lauf
new-run-replaces = Damit gibst du deinen gespeicherten Lauf auf. Was er erreicht hat, zählt trotzdem.
new-run-no-depth = Keine Zusatzregeln. Jeder Sieg öffnet die nächste Tiefe seines Klimas.
new-run-too-deep = Gesperrt. Gewinne in diesem Klima auf Tiefe { $depth }.
at-depth = Tiefe { $depth }
daily-rules = Regeln des Tages
daily-record = Tagesrekord: { $today }  ·  Rekord: { $ever }  ·  Tage in Folge: { $streak }
pick-depth = Tiefe
pick-hero = Held
pick-difficulty = See
pick-mode = Modus
pick-island = Insel
pick-seed = Seed: { $seed }
island-own = Per Seed
island-daily = Insel des Tages
island-daily-about = Heute spielen alle dieselbe Insel, und alles ist freigeschaltet. Sie wechselt um Mitternacht UTC.
hero-locked = Gesperrt. { $goal }
seed-roll = Würfeln
seed-heading = Gib einen Seed ein
seed-erase = Löschen
seed-clear = Leeren
seed-copy = Kopieren
seed-paste = Einfügen
seed-done = Fertig

## Options

tab-display = Anzeige
tab-general = Allgemein
tab-accessibility = Barrierefreiheit
tab-controls = Steuerung
option-window = Anzeigemodus
option-resolution = Fenstergröße
option-vsync = VSync
option-frame-cap = Bildratenlimit
option-anti-aliasing = Kantenglättung
option-effects = Effektqualität
option-ui-scale = Größe der Oberfläche
option-language = Sprache
option-master-volume = Gesamtlautstärke
option-music-volume = Musik
option-effects-volume = Soundeffekte
option-adaptive-resolution = Adaptive Auflösung
option-moments = Große Momente
option-fire-forecast = Lauf des Feuers zeigen
option-unlock-all = Alles freischalten
option-auto-aim = Automatisch zielen
option-auto-fire = Automatisch feuern
option-shake = Bildschirmwackeln
option-flashes = Lichtblitze
option-damage-numbers = Schadenszahlen
option-effect-opacity = Deckkraft der Effekte
option-game-speed = Spieltempo
option-walk-dead-zone = Totzone beim Laufen
option-aim-dead-zone = Totzone beim Zielen
option-swap-sticks = Sticks tauschen
option-rumble = Vibration
value-true = An
value-false = Aus
value-windowed = Fenster
value-fullscreen = Vollbild
value-no-cap = Keins
value-low = Niedrig
value-medium = Mittel
value-high = Hoch
trial-heading = Diese Anzeige beibehalten?
trial-reverts =
    Die alte kehrt in { $seconds ->
        [one] { $seconds } Sekunde
       *[other] { $seconds } Sekunden
    } zurück.
trial-keep = Beibehalten
trial-revert = Zurücksetzen

## Keys and buttons

context-play = Im Lauf
context-menus = In Menüs
context-always = Überall
bindings-desk = Tastatur und Maus
bindings-gamepad = Gamepad
bindings-press = Taste drücken…
bindings-help = Wähle ein Feld, um es zu ändern.
bindings-waiting = Drücke die neue Taste. Die bisherige leert das Feld. Esc bricht ab.
bindings-conflict = Konflikt: { $button } ist mit „{ $first }“ und „{ $second }“ belegt.
bindings-reset = Alles zurücksetzen
action-up = Nach oben laufen
action-down = Nach unten laufen
action-left = Nach links laufen
action-right = Nach rechts laufen
action-cast = Zaubern
action-dash = Sprint
action-map = Karte
action-overview = Übersicht
action-zoomin = Heranzoomen
action-zoomout = Herauszoomen
action-pause = Pause
action-menuup = Hoch
action-menudown = Runter
action-menuleft = Links
action-menuright = Rechts
action-confirm = Auswählen
action-firstcard = Erste Karte
action-secondcard = Zweite Karte
action-thirdcard = Dritte Karte
action-fourthcard = Vierte Karte
action-back = Zurück
action-diagnostics = Diagnose
action-xray = Röntgenblick
action-vsync = VSync
action-fullscreen = Vollbild
control-walk = Laufen
control-aim = Zielen
control-mouse = Maus
control-left-stick = Linker Stick
control-right-stick = Rechter Stick

# A key with no message here is shown by its letter, or by its name in the settings file.
button-space = Leertaste
button-enter = Eingabe
button-numpadenter = Num Eingabe
button-numpadadd = Num +
button-numpadsubtract = Num −
button-numpad = Num { $key }
button-numpadmultiply = Num ×
button-numpaddivide = Num /
button-numpaddecimal = Num ,
button-escape = Esc
button-arrowup = Pfeil hoch
button-arrowdown = Pfeil runter
button-arrowleft = Pfeil links
button-arrowright = Pfeil rechts
button-shiftleft = Umschalt links
button-shiftright = Umschalt rechts
button-controlleft = Strg links
button-controlright = Strg rechts
button-altleft = Alt
button-altright = Alt Gr
button-superleft = Win / Cmd links
button-superright = Win / Cmd rechts
button-capslock = Feststelltaste
button-pageup = Bild auf
button-pagedown = Bild ab
button-contextmenu = Menü
button-mouse-left = Linksklick
button-mouse-right = Rechtsklick
button-mouse-middle = Mittelklick
button-pad-south = A
button-pad-east = B
button-pad-west = X
button-pad-north = Y
button-pad-lefttrigger = Linker Bumper
button-pad-righttrigger = Rechter Bumper
button-pad-lefttrigger2 = Linker Trigger
button-pad-righttrigger2 = Rechter Trigger
button-pad-leftthumb = Linker Stickklick
button-pad-rightthumb = Rechter Stickklick
button-pad-select = Select
button-pad-start = Start
button-pad-dpadup = Steuerkreuz hoch
button-pad-dpaddown = Steuerkreuz runter
button-pad-dpadleft = Steuerkreuz links
button-pad-dpadright = Steuerkreuz rechts
button-stick-north = Stick hoch
button-stick-south = Stick runter
button-stick-west = Stick links
button-stick-east = Stick rechts

## Records

records-depths = Tiefen
records-deepest = Der tiefste Sieg jedes Helden in jedem Klima
records-daily = Die Insel des Tages
records-done = { $done } von { $all } geschafft
records-no-build = Die Ausrüstung dieses Laufs wurde nicht aufgezeichnet.
records-bests = Bestwerte
records-history = Verlauf
records-feats = Erfolge
records-none = Beende einen Lauf, dann steht er hier.
records-modded = { $mode }, mit Mods
records-won = Sieg
records-died = Tod
records-given-up = Aufgegeben
column-hero = Held
column-difficulty = See
column-mode = Modus
column-runs = Läufe
column-wins = Siege
column-longest = Längster
column-most-kills = Max. besiegt
column-level = Stufe
column-date = Datum
column-seed = Insel
column-outcome = Ergebnis
column-time = Zeit
column-kills = Besiegt
column-depth = Tiefe
column-score = Punkte
unlocks = Schaltet frei: { $name }
reward-hero = { $name } (Held)
reward-climate = { $name } (Klima)
reward-spell = { $name } (Zauber)
reward-evolution = { $name } (Entw.)
reward-charm = { $name } (Amulett)
records-feat-done = Geschafft

## Mods

mods-folder = Ziehe die ZIP-Datei einer Mod auf dieses Fenster oder lege die Mod in { $folder } ab. Was weiter unten steht, hat Vorrang.
mods-left-out = Das Spiel wurde ohne die installierten Mods gestartet.
mods-none = Keine Mods installiert.
mods-faulty = Fehlerhaft
mods-blocked = Ausgelassen
mods-up = Nach oben
mods-down = Nach unten
mods-copy = { $used } ist eine weitere Kopie dieser Mod und wird stattdessen geladen.
mods-missing = Sie braucht die Mod { $needed }, die fehlt, ausgeschaltet ist oder ausgelassen wird.
mods-version = Sie braucht { $needed }, vorhanden ist aber Version { $found }.
mods-cycle = Jede dieser Mods will nach der nächsten geladen werden: { $mods }. Schalte eine aus.
mods-fault = Eine fehlerhafte Mod wird ausgelassen, bis sie repariert ist.
reload-fault = Diese Änderung ist fehlerhaft. Das Spiel läuft weiter wie zuvor.

## Notices

notice-reloaded = Neu geladen. Inselform und Startwerte der Helden gelten ab dem nächsten Lauf.
notice-faulty-mod = Die Mod { $name } ist fehlerhaft und wird ausgelassen. Den Grund findest du unter „Mods“.
notice-blocked-mod = Die Mod { $name } wird ausgelassen. Den Grund findest du unter „Mods“.
notice-mod-copy = { $name } wird ausgelassen, weil { $used } eine weitere Kopie dieser Mod ist.
notice-mod-follows = { $name } muss nach { $other } geladen werden.
notice-installed = Die Mod { $name } ist installiert.
notice-not-installed = { $name } lässt sich nicht installieren: { $reason }
notice-drop-folder = { $name } ist ein Ordner. Ziehe eine ZIP-Datei davon hierher oder verschiebe ihn nach { $folder }.
notice-given-up = Der verlassene Lauf gilt als aufgegeben und steht in den Rekorden.
notice-given-up-feats = Der verlassene Lauf gilt als aufgegeben. Er hat erreicht: { $feats }.
notice-effects-picked = Effektqualität für diesen Rechner: { $effects }. Du kannst sie in den Optionen ändern.
notice-no-language = Die Sprache „{ $language }“ gibt es nicht, daher ist das Spiel auf Englisch. Möglich sind: { $choices }.
notice-no-clipboard = Die Zwischenablage lässt sich nicht verwenden: { $reason }
notice-long-seed = Ein Seed darf hier höchstens { $most } Zeichen haben.
notice-rule = { $name }: { $about }
notice-feat = Erfolg erreicht: { $name }
notice-picture = Die Karte wurde als { $file } gespeichert
notice-code = Kopiert: { $code }
notice-no-code = In der Zwischenablage ist kein Code. So sieht einer aus: fof/mage/meadow/0/bakoti.
notice-cut-code = Dieser Code ist unvollständig oder beschädigt. Kopiere ihn ganz.
notice-foreign-code = Dieser Code braucht eine Mod oder eine andere Spielversion: { $reason }
notice-no-start = Der Lauf kann nicht starten: { $reason }
# It is also given $mods.
notice-no-resume = Der gespeicherte Lauf braucht etwas, das dem Spiel fehlt: { $reason } (Der Spielstand bleibt erhalten.)
notice-no-resume-mods = Der gespeicherte Lauf wurde mit { $mods } gespielt und braucht etwas, das jetzt fehlt: { $reason } (Der Spielstand bleibt erhalten.)
notice-damaged = { $file } ist beschädigt und wurde als { $kept } beiseitegelegt.
notice-previous = Stattdessen wird die vorige Kopie von { $file } verwendet.
notice-shorter = Die letzten Zeilen der Einstellungen fehlen, dort gelten die Vorgaben. Die frühere Datei bleibt als { $kept } erhalten.
# It is also given $file.
notice-kept = Der Lauf, der sich nicht fortsetzen ließ, wurde als { $kept } beiseitegelegt.
notice-newer = { $file } stammt aus einer neueren Version. Die Datei bleibt unverändert, und nichts wird darin gespeichert.
notice-unreadable = { $file } ist nicht verwendbar und bleibt unverändert: { $reason }
notice-unwritable = { $file } lässt sich nicht speichern, aber das Spiel läuft weiter: { $reason }
notice-bad-setting = Die Einstellung „{ $setting }“ wird ignoriert: { $reason }
notice-lost-display = Das Spiel musste sich zuletzt schließen, weil Anzeige oder Grafiktreiber ausgefallen sind. Ein begonnener Lauf wurde gespeichert.
notice-crashed = Das Spiel ist beim letzten Mal abgestürzt. Ein Bericht liegt in { $file }.

## Hints. Each is given the names of keys or buttons: $walk, $aim, $cast, $dash and $map.

hint-walk = { $walk }: laufen
hint-cast = { $aim }: zielen   ·   { $cast }: zum Zaubern halten
hint-fire = Feuer läuft mit dem Wind durch Gras und Wald. Dir schadet es nie, also lock die Horde hinein.
hint-dash = { $dash }: durch Gegner und ihre Geschosse sprinten
hint-tide = Das Meer wird steigen und das Tiefland fluten. Halte dir einen Weg bergauf frei.   ·   { $map }: Karte
hint-slow = Das Spiel läuft langsam. Mit niedrigerer Effektqualität in den Optionen geht es schneller.
hint-relic = Wracks und Schreine bergen Amulette und Relikte, die deine Zauber entwickeln. Hol sie dir vor der Flut.

## During a run

moment-skip = { $button }: überspringen
moment-outlived = Überlebt: eine Horde von
moment-chest = Ein Schatz!
moment-boss-died = Besiegt
hud-boss-comes = Aus der Tiefe
hud-health = { $now } / { $full }
hud-level = Stufe { $level }
hud-shield = { $health } + { $shield }
hud-drowning = Du ertrinkst!
hud-enraged = { $name }, in Rage
hud-wind = Wind
hud-high-tide = Flut
hud-tide-coming =
    Die Flut kommt in { $seconds ->
        [one] { $seconds } Sekunde
       *[other] { $seconds } Sekunden
    }. Verlass den gestreiften Boden!
hud-tide-rising = Die Flut steigt!

map-hero = Du
map-summit = Gipfel
map-relic = Relikt
map-boss = Boss
map-horde = Horde
map-fuel = Brennbar
map-fire = Feuer
map-ash = Asche
map-flood = Nächste Flut

## Levelling up

cards-prize = Ein Fund
cards-heading = Wähle deine Belohnung
cards-banish-heading = Verbanne eine Karte für diesen Lauf
cards-new-spell = Neuer Zauber
cards-new-passive = Neuer Talisman
cards-level = Rang { $level } von { $top }
cards-evolves = Ein Relikt entwickelt: { $spell }
cards-heals = Leben +{ $health }
cards-change = { $before } › { $after }
cards-reroll = Neu ziehen ({ $left })
cards-skip = Passen, für Glut
cards-banish = Verbannen ({ $left })
cards-cancel = Nicht verbannen
cards-charm-heading = Wähle ein Amulett
cards-common = Amulett
cards-rare = Seltenes Amulett
cards-fabled = Legendäres Amulett
# A tag, how many of it the hero would hold, and how many make its set.
cards-tag = { $tag } { $held }/{ $needs }
cards-completes = Vollendet das Set „{ $tag }“. { $bonus }
cards-works-with = Passt zu: { $parts }
cards-evolves-into = Entwicklungen
build-level = { $level } / { $top }
build-evolved = Entwickelt
build-relics = Relikte
pause-tab-build = Ausrüstung
pause-tab-charms = Amulette
pause-tab-sets = Sets
pause-tab-map = Karte
pause-tab-controls = Steuerung
pause-no-charms = Amulette liegen in Truhen, in Wracks und Schreinen und in den Horten der Bosse.
pause-no-sets = Nichts, was du trägst, hat ein Zeichen.
pause-stats = Aktuelle Boni

stat-damage = Schaden
stat-rate = Zauber pro Sekunde
stat-count = Anzahl
stat-radius = Radius
stat-reach = Reichweite
stat-speed = Zaubertempo
stat-duration = Dauer in Sekunden
stat-heat = Hitze
stat-knockback = Rückstoß
stat-pierce = Durchbohrte Gegner
stat-health = Leben
stat-pace = Lauftempo
stat-regeneration = Leben pro Sekunde
stat-armour = Rüstung
stat-magnet = Glut-Sammelradius
stat-dashrate = Sprintrate
stat-burn = Brandschaden

## Results

results-won = Die Insel gehört dir
results-damage = Verursachter Schaden
results-ground = Brennender Boden
results-burning = Brennende Gegner
results-hurt = Was dir geschadet hat
results-sea = Das Meer
results-set = Set „{ $tag }“
results-died = Dein Feuer ist erloschen
results-drowned = Das Meer hat dich geholt
results-last-blow = Letzter Treffer: { $enemy }
results-time = Überlebt
results-kills = Besiegt
results-level = Stufe
results-burned = Brandfläche
results-given-up = Du verlässt die Insel
results-outlived = Überlebte Horde
results-bosses = Bosse
results-victory = Sieg
results-haste = Restzeit
results-score = Punkte
results-best = Dein Rekord in diesem Klima: { $score }
results-new-best = Neuer Rekord in diesem Klima!
results-earned = Neue Erfolge

## The codex

codex-heroes = Helden
codex-spells = Zauber
codex-evolutions = Entwicklungen
codex-passives = Talismane
codex-charms = Amulette
codex-sets = Sets
codex-statuses = Zustände
codex-enemies = Gegner
codex-elites = Elitegegner
codex-climates = Klimazonen
codex-ground = Gelände
codex-events = Ereignisse
codex-sites = Orte
codex-depths = Tiefen
codex-unknown = Noch nicht entdeckt
codex-found-in = Vorkommen: { $names }.
codex-comes-with = Kommt mit: { $names }.
codex-comes-at = Beginnt bei { $time }.
codex-given-by = Verursacht durch: { $names }.
codex-tagged = Dazu zählen unter anderem: { $names }.
codex-evolves = Bring diesen Zauber auf den höchsten Rang und birg ein Relikt: { $names }.
codex-offered = Kann beim Stufenaufstieg angeboten werden.
codex-in-chests = Liegt in Truhen, Wracks und Schreinen.
codex-in-hoards = Liegt in den Horten der Bosse und hin und wieder in einer Truhe.
codex-in-fights = Taucht im Kampf auf.
codex-of-elites = Kommt bei Elitegegnern vor.
codex-made = Entsteht nur durch ein Ereignis, einen Gegner oder einen Wandel des Bodens.
codex-of-the-day = Kann für die Insel des Tages ausgelost werden.
codex-from-depth = Gilt ab Tiefe { $depth }.
fact-dash = Sekunden zwischen Sprints
fact-breath = Atemluft in Sekunden
fact-ranks = Ränge
fact-needs = Teile für das Set
fact-claim = Sekunden zum Bergen
fact-costs = Kostet an Leben
fact-speed = Tempo
fact-touch = Schaden bei Berührung
fact-embers = Glut
fact-shield = Schild nach vorn
fact-burns-for = Brenndauer in Sekunden
fact-flames = Feuerschaden pro Sekunde
fact-underfoot = Schaden pro Sekunde
fact-saps = Gegner: Lebensverlust/s
fact-blast = Explosionsschaden an dir
fact-starts-with = Beginnt mit: { $names }.
fact-tags = Sets: { $names }.
fact-evolves = Entwickelt sich zu: { $names }.
fact-splits = Zerfällt in: { $names }.
fact-gives = Verleiht: { $names }.
fact-bosses = Bosse: { $names }.
fact-horde = Die Horde: { $names }.
fact-front = Land geht verloren bei { $times }.
fact-by-hand = Du zielst und wirkst ihn von Hand.
fact-by-itself = Wird von selbst gewirkt.
fact-swim = Bleibt im Wasser.
fact-fly = Fliegt über Bäume, Wasser und Flammen.
fact-attacks = Angriffe: { $attacks }.
fact-phase = Unter { $health } Leben: { $attacks }.
attack-form-charge = Ansturm
attack-form-volley = Salve
attack-form-slam = Schmetterschlag
attack-form-barrage = Sperrfeuer
attack-form-summon = Beschwörung
attack-form-douse = Löschen
attack-form-rally = Schlachtruf
attack-form-leap = Sprung

## How ground changes. Each is given $terrain and $seconds.

fact-what-was = was darunter liegt
fact-turns-fire = Feuer macht daraus: { $terrain }.
fact-turns-water = Wasser macht daraus: { $terrain }.
fact-turns-cold = Kälte macht daraus: { $terrain }.
fact-turns-weight = Großes Gewicht macht daraus: { $terrain }.
fact-turns-time = Nach { $seconds } s wird daraus: { $terrain }.

## The diagnostics overlay

perf-fps = FPS, dieser Frame
perf-fps-second = FPS, letzte Sekunde
perf-fps-run = FPS, ganzer Lauf
perf-frame = Frame
perf-frame-worst = Max. letzte Sekunde
perf-tick = Tick
perf-entities = Entitäten
perf-chunks-drawn = Chunks sichtbar
perf-chunks-culled = Chunks verworfen
perf-props-drawn = Objekte sichtbar
perf-props-culled = Objekte verworfen
perf-bodies-drawn = Körper sichtbar
perf-bodies-culled = Körper verworfen
perf-sprites = Sprites gezeichnet
perf-vsync = VSync (F5)
perf-on = an
perf-off = aus

# This German translation is model-made.

## Heroes

hero-mage = Magier
hero-mage-about = Wirft Feuerbälle, wohin du zielst, und hat keine Schwäche. Ideal für den Anfang.
hero-dancer = Tänzerin
hero-dancer-about = Flink und zerbrechlich. Lockt die Horde über ihr brennendes Öl und sprintet doppelt so oft.
hero-smith = Schmied
hero-smith-about = Langsam, gepanzert und schwer zu töten. Kämpft auf Armlänge, mit Schlacke und Dampf.
hero-pilgrim = Pilger
hero-pilgrim-about = Seine Zauber sind schwach, doch seine Feuer laufen weit und brennen heiß. Lässt Wind und Land kämpfen.

## Difficulties and modes

difficulty-easy = Ruhig
difficulty-easy-about = Weniger und schwächere Gegner, die sanft zuschlagen.
difficulty-normal = Rau
difficulty-normal-about = Das Spiel, wie es gedacht ist.
difficulty-hard = Stürmisch
difficulty-hard-about = Mehr und zähere Gegner, die hart zuschlagen.
mode-standard = Standard
mode-standard-about = Halte fünfzehn Minuten durch und besiege dann, was dich auf dem Gipfel erwartet.
mode-endless = Endlos
mode-endless-about = Eine riesige Insel. Ebbe und Flut wechseln, die Bosse kehren zurück, und die Horde wächst immer weiter.

## Spells, each followed by its evolution

spell-fireball = Feuerball
spell-fireball-about = Fliegt, wohin du zielst, explodiert und setzt das Land in Brand.
spell-comet = Komet
spell-comet-about = Pflügt durch die Menge und hinterlässt eine brennende Spur.
spell-cinders = Schlacke
spell-cinders-about = Brennende Steine umkreisen dich eine Weile.
spell-corona = Sonnenkranz
spell-corona-about = Ein Ring aus Sonnen, der nie untergeht und jeden Boden versengt.
spell-sunbeam = Sonnenstrahl
spell-sunbeam-about = Trifft alles auf einer Linie in Richtung des nächsten Gegners.
spell-prism = Prisma
spell-prism-about = Strahlen schießen in alle Richtungen.
spell-steam = Dampf
spell-steam-about = Ein Dampfstoß um dich herum, der nasse Gegner weit stärker verbrüht.
spell-geyser = Geysir
spell-geyser-about = Siedende Geysire brechen unter nahen Gegnern hervor.
spell-oil = Öl
spell-oil-about = Du hinterlässt Öl, das aufflammt. Selbst Sand und Asche brennen.
spell-wildfire = Lauffeuer
spell-wildfire-about = Jeder Schritt hinterlässt einen Brand, der bleibt und um sich greift.
spell-meteor = Meteor
spell-meteor-about = Stürzt in die Menge und entfacht ein großes Feuer.
spell-starfall = Sternenregen
spell-starfall-about = Sterne fallen ohne Unterlass und lassen jeden Boden brennen.
spell-gust = Windstoß
spell-gust-about = Wirft Gegner zurück und treibt ihnen das Bodenfeuer entgegen.
spell-firestorm = Feuersturm
spell-firestorm-about = Ein Orkan aus Flammen, der allen Boden auf seinem Weg entzündet.
spell-imp = Feuerteufel
spell-imp-about = Ein kleiner Unhold jagt in deiner Nähe und steckt Gegner in Brand.
spell-phoenix = Phönix
spell-phoenix-about = Große Vögel fegen übers Feld und ziehen Feuer hinter sich her.
spell-spark = Funke
spell-spark-about = Springt von Gegner zu Gegner, an jedem Schild vorbei.
spell-thunderfire = Donnerfeuer
spell-thunderfire-about = Jeder Sprung endet in einer Feuerexplosion.
spell-wall = Feuerwand
spell-wall-about = Steht zwischen dir und dem nächsten Gegner und hält ihn fern.
spell-crucible = Schmelztiegel
spell-crucible-about = Die Wand schließt sich zu einem Ring um dich.

## Passives

passive-knuckles = Schlagring
passive-knuckles-about = Deine Zauber treffen härter.
passive-hourglass = Sanduhr
passive-hourglass-about = Du zauberst öfter.
passive-bellows = Blasebalg
passive-bellows-about = Explosionen, Strahlen und Flächen werden breiter.
passive-spyglass = Fernrohr
passive-spyglass-about = Zauber reichen weiter und fliegen schneller.
passive-candle = Kerze
passive-candle-about = Wände, kreisende Zauber und Begleiter halten länger.
passive-mirror = Spiegel
passive-mirror-about = Ein Geschoss, Strahl, Sprung oder Begleiter mehr.
passive-coal = Kohle
passive-coal-about = Deine Feuer laufen weiter übers Land.
passive-pitch = Pech
passive-pitch-about = Brennender Boden und Brände an Gegnern verursachen mehr Schaden.
passive-boots = Stiefel
passive-boots-about = Du läufst und schwimmst schneller.
passive-heartstone = Herzstein
passive-heartstone-about = Du hast mehr Leben.
passive-salve = Salbe
passive-salve-about = Du heilst dich fortwährend.
passive-scales = Schuppen
passive-scales-about = Treffer schaden dir weniger.
passive-lodestone = Magnetstein
passive-lodestone-about = Glut fliegt dir aus größerer Entfernung zu.
passive-feather = Feder
passive-feather-about = Du kannst öfter sprinten.

feast = Festmahl
feast-about = Iss und kämpf weiter.

## Enemies and bosses

enemy-crab = Krabbe
enemy-drowned = Ertrunkener Seemann
enemy-turtle = Schildkröte
enemy-lancer = Lanzenträger
enemy-puffer = Kugelfisch
enemy-jelly = Qualle
enemy-jellylet = Junge Qualle
enemy-gull = Möwe
enemy-eel = Aal
enemy-warden = Wächter
enemy-priest = Gezeitenpriester
enemy-urchin = Seeigel
enemy-angler = Anglerfisch
enemy-crab_king = Der Krabbenkönig
enemy-sea_witch = Die Meerhexe
enemy-kraken = Der Krake

## Feats

feat-quick_study = Schnell gelernt
feat-quick_study-about = Erreiche Stufe 10.
feat-tempered = Gestählt
feat-tempered-about = Überlebe 6 Minuten.
feat-scorched_earth = Land in Asche
feat-scorched_earth-about = Verbrenne insgesamt 15.000 Felder.
feat-crab_boil = Krabbensuppe
feat-crab_boil-about = Besiege insgesamt 3.000 Gegner.
feat-adept = Adept
feat-adept-about = Erreiche Stufe 22.
feat-high_ground = Oberwasser
feat-high_ground-about = Überlebe 10 Minuten.
feat-last_flame = Letzte Flamme
feat-last_flame-about = Gewinne einen Lauf.
feat-keeper = Hüter des Feuers
feat-keeper-about = Gewinne 5 Läufe.
feat-boiling_sea = Kochende See
feat-boiling_sea-about = Besiege 30.000 Gegner in einem Lauf.
feat-second_dawn = Zweiter Morgen
feat-second_dawn-about = Überlebe 20 Minuten.

# This German translation is model-made.

# Climates, and what the seed deals. `climate-ID-MESSAGE` is a climate's own wording of that message.

## Climates

climate-meadow = Wiese
climate-meadow-about = Eine grüne Insel, ein steigendes Meer. Jetzt abbrennen oder Brennstoff sparen?
climate-glacier = Gletscher
climate-glacier-about = Wenig Brennstoff, ein Meer aus Eis. Schmilz den Boden unter der Horde, nicht unter dir.
climate-marsh = Moor
climate-marsh-about = Gas, Torf und schnelle Gezeiten. Zieh bei Ebbe los und sei rechtzeitig im Trockenen.
climate-volcano = Vulkan
climate-volcano-about = Lava treibt dich hinab zum Ufer. Entzünde flaches Wasser, und es wird zu Land.

## The glacier's words

climate-glacier-hud-tide-coming =
    Das Eis kommt in { $seconds ->
        [one] { $seconds } Sekunde
       *[other] { $seconds } Sekunden
    }. Verlass den gestreiften Boden!
climate-glacier-hud-tide-rising = Das Eis rückt vor, und jedes Loch friert zu!
climate-glacier-hud-high-tide = Ruhe
climate-glacier-hud-boss-comes = Aus der Kälte
climate-glacier-map-flood = Vereist bald
climate-glacier-hint-land = Feuer bricht das Eis, und eine Sekunde später versinkt alles darauf. Auch du.

## Each hint is given $map.

climate-glacier-hint-tide = Das Packeis wird sich übers Tiefland schieben. Halte dir einen Weg bergauf frei.   ·   { $map }: Karte
climate-marsh-hint-tide = Die Flut kommt hier schnell und geht wieder. Warte auf einer Anhöhe und zieh bei Ebbe weiter.   ·   { $map }: Karte
climate-volcano-hint-tide = Lava wird vom Krater herabfließen. Halte dir einen Weg zum Ufer frei.   ·   { $map }: Karte

## The marsh's words

climate-marsh-hud-boss-comes = Aus dem Morast
climate-marsh-map-summit = Anhöhe
climate-marsh-hint-land = Gelbes Gas explodiert in Ketten und schadet auch dir. Verbrannter Torf flammt noch einmal auf.

## The volcano's words

climate-volcano-hud-tide-coming =
    Die Lava kommt in { $seconds ->
        [one] { $seconds } Sekunde
       *[other] { $seconds } Sekunden
    }. Verlass den gestreiften Boden!
climate-volcano-hud-tide-rising = Die Lava fließt herab!
climate-volcano-hud-high-tide = Ruhe
climate-volcano-hud-boss-comes = Aus dem Feuer
climate-volcano-map-flood = Nächste Lava
climate-volcano-map-summit = Letztes Ufer
climate-volcano-hint-land = Lava schadet beiden Seiten, die meisten Gegner umgehen sie. Feuer macht flaches Wasser zu Lava, dann zu neuem Land.

## Interface

pick-climate = Klima
column-climate = Klima
map-site = Stätte
hud-horde = Eine Horde von { $size }
hud-horde-doubles = Verdoppelt sich in { $time }
hud-horde-outlive = Halte noch { $time } durch
hud-horde-held = Mehr schafft dieser Rechner nicht
hud-horde-largest = Eine größere Horde gibt es nicht
hud-event-coming = { $event } in { $seconds } s
# An elite, and one of its modifiers.
hud-modified = { $name } · { $modifier }

## Events

event-gale = Sturm
event-gale-about = Feuer rast mit dem Wind. Du auch, doch gegen ihn läufst du langsam.
event-rain = Wolkenbruch
event-rain-about = Jedes Feuer erlischt, und alle werden nass.
event-oil_wreck = Ölwrack
event-oil_wreck-about = Ein Rumpf voll Öl strandet bei dir. Entzünde ihn, wenn die Horde nah ist.
event-stampede = Stampede
event-stampede-about = Herden preschen hindurch. Weich aus oder leg ihnen Feuer in den Weg.
event-king_tide = Springflut
event-king_tide-about = Das Meer steigt früher und weicht dann zurück. Runter von den Streifen!
event-thunderstorm = Gewitter
event-thunderstorm-about = Lauf, und Blitze treffen die Horde. Bleib stehen, und sie treffen dich.
event-ember_rain = Glutregen
event-ember_rain-about = Funken entzünden das Land. Stell dich in die Flammen, um Glut zu sammeln.
event-drought = Dürre
event-drought-about = Dein Feuer läuft viel weiter, doch dein Sprint lädt langsamer.
event-migration = Vogelzug
event-migration-about = Schwärme ziehen vorüber, unerreichbar für brennenden Boden.
event-champions = Champions
event-champions-about = Zwei Elitegegner jagen dich. Jeder trägt eine Truhe.
event-bloom = Blüte
event-bloom-about = Asche ergrünt sofort, und unverbrannter Boden heilt dich.
event-blizzard = Schneesturm
event-blizzard-about = Löcher frieren zu, die Horde wird unterkühlt. Du auch, wenn du stillstehst.
event-marsh_lights = Moorlichter
event-marsh_lights-about = Rings um dich quillt Gas auf, und Irrlichter kommen, es zu entzünden.
event-eruption = Ausbruch
event-eruption-about = Der Boden reißt auf. Wo er glüht, folgt Lava.
event-squall = Regenbö
event-squall-about = Ein Regenband zieht übers Moor und löscht alles unter sich.

## Sites

site-wreck = Wrack
site-wreck-about = Stell dich in den Ring, um das Relikt zu holen.
site-far_wreck = Wrack
site-far_wreck-about = Stell dich in den Ring, um das Relikt zu holen.
site-shrine = Schrein
site-shrine-about = Stell dich in den Ring, um das Relikt zu holen.
site-high_shrine = Schrein
site-high_shrine-about = Stell dich in den Ring, um das Relikt zu holen.
site-beacon = Leuchtfeuer
site-beacon-about = Entzünde es: heißeres Feuer und mehr Glut-Sammelradius für den ganzen Lauf. Sofort greift ein Schwarm an.
site-altar = Altar
site-altar-about = Stell dich in den Ring und tausche 40% deines vollen Lebens gegen ein seltenes Amulett.
site-nest = Nest
site-nest-about = Brütet Gegner aus, solange du nah bist. Halte es in Brand, bis es stirbt, und es hinterlässt eine Truhe.
site-cage = Fuchs im Käfig
site-cage-about = Halte den Ring 10 Sekunden gegen seine Wärter, und der Fuchs kämpft den ganzen Lauf für dich.
site-well = Kalter Brunnen
site-well-about = Ein Schluck heilt und gibt einen Schild. Deine Feuer erlöschen und breiten sich 25 Sekunden kaum aus.
site-powder_store = Pulverlager
site-powder_store-about = Entzünde es von fern, wenn die Horde daneben ist. Die Explosion schadet auch dir.
site-idol = Meeresgötze
site-idol-about = Nimm ein legendäres Amulett. Seine Hüter greifen an, und Treffer schaden dir den ganzen Lauf 20% mehr.
site-vane = Wetterhahn
site-vane-about = Den ganzen Lauf dreht ein Sprint den Wind in Zielrichtung. Gegen den Wind läufst du langsamer.
site-oil_wreck = Ölwrack
site-oil_wreck-about = Entzünde es, und brennendes Öl flutet den Boden ringsum.

spell-fire_fox = Feuerfuchs
spell-fire_fox-about = Er jagt an der Seite dessen, der ihn befreit hat.
status-lurking = Lauernd
status-lurking-about = Im Wasser verborgen und schwer zu verletzen.

## Modifiers of elites

modifier-swift = Tempo
modifier-stout = Zähigkeit
modifier-shielded = Schild
modifier-mending = Heilung
modifier-brooding = Brut
modifier-sodden = Nässe
modifier-leaping = Sprung
modifier-spiny = Stacheln
modifier-herald = Ansporn
modifier-caller = Lockruf
modifier-stormy = Gewitter
modifier-frosty = Frost
modifier-molten = Magma

## Enemies

enemy-sandhopper = Strandfloh
enemy-hermit = Einsiedlerkrebs
enemy-flying_fish = Fliegender Fisch
enemy-old_moray = Die Alte Muräne
enemy-lemming = Lemming
enemy-auk = Alk
enemy-rime_walker = Raureifgänger
enemy-musk_ox = Moschusochse
enemy-leopard_seal = Seeleopard
enemy-snow_petrel = Schneesturmvogel
enemy-rime_witch = Raureifhexe
enemy-ice_bear = Der Eisbär
enemy-frost_wyrm = Der Frostwurm
enemy-leech = Blutegel
enemy-mudskipper = Schlammspringer
enemy-bog_body = Moorleiche
enemy-crocodile = Krokodil
enemy-bullfrog = Ochsenfrosch
enemy-wisp = Irrlicht
enemy-gasbag = Gasblase
enemy-grey_heron = Der Graureiher
enemy-hydra = Die Hydra
enemy-ash_beetle = Aschekäfer
enemy-scorpion = Skorpion
enemy-slag_slug = Schlackenschnecke
enemy-basalt_ram = Basaltwidder
enemy-salamander = Salamander
enemy-ash_bat = Aschefledermaus
enemy-geyser_snail = Geysirschnecke
enemy-forge_golem = Der Schmiedegolem
enemy-caldera_drake = Der Kraterdrache

## Ground

terrain-open_ocean = Offenes Meer
terrain-cold_sea = Eiswasser
terrain-cold_shallows = Flaches Eiswasser
terrain-snowfield = Schnee
terrain-firn = Firn
terrain-lichen = Flechten
terrain-high_lichen = Flechten
terrain-crag = Klippe
terrain-sea_ice = Eis
terrain-cracked_ice = Rissiges Eis
terrain-murk = Tiefes Wasser
terrain-channel = Priel
terrain-mud = Schlamm
terrain-reed_bed = Schilf
terrain-peat = Torf
terrain-carr = Weidenbruch
terrain-smouldering_peat = Schwelender Torf
terrain-flaring_peat = Lodernder Torf
terrain-marsh_gas = Sumpfgas
terrain-spent_gas = Verpufftes Gas
terrain-dark_sea = Tiefes Wasser
terrain-hot_shallows = Heißes Flachwasser
terrain-black_sand = Schwarzer Sand
terrain-scrub = Gestrüpp
terrain-ash_slope = Aschehang
terrain-lava = Lava
terrain-fresh_lava = Frische Lava
terrain-slag_trail = Schlacke
terrain-basalt = Neuer Fels
terrain-vent = Schlot
terrain-venting = Schlot
terrain-fissure = Spalte
prop-snow_fir = Tanne
prop-serac = Eisturm
prop-willow = Weide
prop-snag = Toter Baum
prop-dragon_tree = Drachenbaum
prop-basalt_column = Basaltsäule

# This German translation is model-made.

## Tags

tag-wind = Wind
tag-water = Wasser
tag-frost = Frost
tag-oil = Öl
tag-ash = Asche
tag-wood = Wald
tag-height = Höhe
tag-flame = Flamme
tag-hunt = Jagd
tag-hearth = Herd

## Statuses

status-burning = Brennend
status-burning-about = Erleidet Schaden und gibt das Feuer weiter.
status-wet = Nass
status-wet-about = Widersteht Feuer und kann nicht brennen.
status-rallied = Angespornt
status-rallied-about = Bewegt sich schneller.
status-oiled = Ölig
status-chilled = Unterkühlt
status-frozen = Gefroren
status-marked = Markiert
status-sooty = Verrußt
status-charged = Geladen

## Charms of wind

charm-weathercock = Wetterhahn
charm-weathercock-about = Er dreht sich nach dir.
charm-kite_string = Drachenschnur
charm-kite_string-about = Gib Leine.
charm-dandelion = Pusteblume
charm-dandelion-about = Wohin der Wind, dahin die Saat.
charm-storm_glass = Sturmglas
charm-storm_glass-about = Es trübt sich, bevor es kracht.
charm-gale_bell = Sturmglocke
charm-gale_bell-about = Sie läutet, und etwas antwortet.
charm-albatross = Albatros
charm-albatross-about = Bringt Glück, solange du ihm folgst.

## Charms of water

charm-conch = Muschelhorn
charm-conch-about = Das Meer ist da drin und will raus.
charm-kelp_crown = Tangkrone
charm-kelp_crown-about = Bitte feucht halten.
charm-rain_stick = Regenmacher
charm-rain_stick-about = Umdrehen und zurücktreten.
charm-eel_skin = Aalhaut
charm-eel_skin-about = Sie kribbelt noch.
charm-moon_pearl = Mondperle
charm-moon_pearl-about = Sie wächst mit der Flut.
charm-drowned_coin = Versunkene Münze
charm-drowned_coin-about = Die Überfahrt ist bezahlt. Du gehörst dem Meer.

## Charms of frost

charm-snowflake = Schneeflocke
charm-snowflake-about = Sie schmilzt nie.
charm-icicle = Eiszapfen
charm-icicle-about = Bricht einer, fallen alle.
charm-frozen_tear = Gefrorene Träne
charm-frozen_tear-about = Wer dich zum Weinen bringt, wird es bereuen.
charm-skates = Schlittschuhe
charm-skates-about = Dünnes Eis ist schnelles Eis.
charm-ice_pick = Eispickel
charm-ice_pick-about = Such den Riss.
charm-winter_heart = Winterherz
charm-winter_heart-about = Dir wird nie wieder warm.

## Charms of oil

charm-leaky_flask = Lecke Flasche
charm-leaky_flask-about = Du wolltest sie längst flicken.
charm-whale_fat = Walspeck
charm-whale_fat-about = Sie standen gut im Futter.
charm-flint = Feuerstein
charm-flint-about = Mit den Hacken voran.
charm-slick_soles = Glatte Sohlen
charm-slick_soles-about = Die Kunst ist das Bremsen.
charm-oil_lamp = Öllampe
charm-oil_lamp-about = Reiben und ducken.
charm-powder_horn = Pulverhorn
charm-powder_horn-about = Von Feuer fernhalten. Haha.

## Charms of ash

charm-ember_heart = Glutherz
charm-ember_heart-about = Es schlägt unter der Asche.
charm-urn = Urne
charm-urn-about = Nichts kommt um.
charm-chimney_brush = Kaminbesen
charm-chimney_brush-about = Irgendwo muss der Ruß ja hin.
charm-grey_cloak = Grauer Mantel
charm-grey_cloak-about = Wo hört die Asche auf, wo fängst du an?
charm-phoenix_feather = Phönixfeder
charm-phoenix_feather-about = Noch nicht.
charm-barren_crown = Krone der Ödnis
charm-barren_crown-about = Wo du herrschst, wächst kein Gras mehr.

## Charms of wood

charm-acorn = Eichel
charm-acorn-about = Deine Tasche hat ein Loch.
charm-hatchet = Beil
charm-hatchet-about = Fällt ein Baum, kommt es auf Ideen.
charm-pine_cone = Kiefernzapfen
charm-pine_cone-about = Manche öffnen sich erst im Feuer.
charm-green_thumb = Grüner Daumen
charm-green_thumb-about = Brennt auch ein zweites Mal.
charm-owl = Eule
charm-owl-about = Sie sieht die anderen zuerst.
charm-world_seed = Weltensamen
charm-world_seed-about = Schwer für seine Größe.

## Charms of height

charm-goat_horn = Bockshorn
charm-goat_horn-about = Vorsicht da unten!
charm-eagle_feather = Adlerfeder
charm-eagle_feather-about = Alles Gute kommt von oben.
charm-cairn = Steinmännchen
charm-cairn-about = Ein Stein zu viel.
charm-lightning_rod = Blitzableiter
charm-lightning_rod-about = Das meiste geht an dir vorbei.
charm-plumb_line = Senkblei
charm-plumb_line-about = Da geht’s runter.
charm-summit_flag = Gipfelfahne
charm-summit_flag-about = Kein Rückzug.

## Charms of flame

charm-tinderbox = Zunderbüchse
charm-tinderbox-about = Feuer macht Feuer.
charm-salamander = Salamander
charm-salamander-about = Er schläft in den Flammen.
charm-fire_eater = Feuerfresser
charm-fire_eater-about = Immer noch hungrig.
charm-wicker_man = Weidenmann
charm-wicker_man-about = Mitgefangen, mitverbrannt.
charm-hot_coals = Heiße Kohlen
charm-hot_coals-about = Bloß nicht stehen bleiben.
charm-sun_shard = Sonnenscherbe
charm-sun_shard-about = Sie verbrennt die Hand, die sie hält.

## Charms of hunt

charm-bone_dice = Knochenwürfel
charm-bone_dice-about = Sechserpasch.
charm-harpoon = Harpune
charm-harpoon-about = Je ferner, desto schöner die Jagd.
charm-shark_tooth = Haizahn
charm-shark_tooth-about = Es ist Blut im Wasser.
charm-sickle = Sichel
charm-sickle-about = Reif.
charm-blood_pact = Blutpakt
charm-blood_pact-about = Ihres oder deines.
charm-glass_eye = Glasauge
charm-glass_eye-about = Es sieht alles, bis es springt.

## Charms of hearth

charm-anchor = Anker
charm-anchor-about = Bis hierher und nicht weiter.
charm-kettle = Teekessel
charm-kettle-about = Immer kurz vorm Pfeifen.
charm-urchin_shell = Seeigelschale
charm-urchin_shell-about = Na los, fass an.
charm-tea_cup = Teetasse
charm-tea_cup-about = Abwarten und Tee trinken.
charm-magpie = Elster
charm-magpie-about = Wo es glänzt, bringt sie Freunde mit.
charm-reliquary = Reliquiar
charm-reliquary-about = Jemand da drin hält zu dir.

## For a party

charm-long_spout = Lange Tülle
charm-long_spout-about = Du gießt, sie zünden.
charm-rally_horn = Sammelhorn
charm-rally_horn-about = Auf seinen Ruf kommt selbst der Wind.
charm-flint_and_steel = Stahl und Stein
charm-flint_and_steel-about = Allein schlägt keiner Funken.
charm-shared_cloak = Geteilter Mantel
charm-shared_cloak-about = Darunter ist Platz für zwei.
charm-signal_mirror = Signalspiegel
charm-signal_mirror-about = Pech für alle, die dazwischen stehen.
charm-loving_cup = Freundschaftsbecher
charm-loving_cup-about = Er hat nicht umsonst zwei Henkel.
charm-relay_baton = Staffelstab
charm-relay_baton-about = Du bist dran.
charm-scouts_whistle = Späherpfeife
charm-scouts_whistle-about = Hinter dir!
charm-harvest_basket = Erntekorb
charm-harvest_basket-about = Einer sät, ein anderer erntet.
charm-mourning_band = Trauerflor
charm-mourning_band-about = Getrauert wird später.
charm-twin_flame = Zwillingsflamme
charm-twin_flame-about = Eine entzündet die andere.
charm-echo_shell = Echomuschel
charm-echo_shell-about = Sprich hier hinein, und dort antwortet sie.

## Milestones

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

## The way to each climate

feat-first_spark = Erster Funke
feat-first_spark-about = Beende einen Lauf, ob gewonnen oder verloren.
feat-cold_feet = Kalte Füße
feat-cold_feet-about = Überlebe insgesamt 5 Minuten auf dem Gletscher.
feat-bog_trotter = Moorgänger
feat-bog_trotter-about = Besiege insgesamt 1.000 Gegner im Moor.

## Dares for any hero and climate

feat-hands_free = Hände in den Taschen
feat-hands_free-about = Gewinne, ohne je einen von Hand gezielten Zauber zu wirken.
feat-runaway_fire = Lauffeuer
feat-runaway_fire-about = Entzünde ein Feuer, das 60 Felder weit über die Insel läuft.
feat-fair_wind = Rückenwind
feat-fair_wind-about = Lauf in 30 Sekunden 150 Felder mit dem Wind.
feat-against_the_wind = Dem Wind zum Trotz
feat-against_the_wind-about = Lauf gegen den Wind und besiege in 20 s 2.200 Gegner auf der Windseite.
feat-untouched = Ohne Kratzer
feat-untouched-about = Bleib 8 Minuten am Stück ohne Treffer.
feat-close_shave = Um Haaresbreite
feat-close_shave-about = Besiege einen Boss, während du höchstens 20% Leben hast.
feat-steady_feet = Eile mit Weile
feat-steady_feet-about = Erreiche Stufe 20, ohne je zu sprinten.
feat-let_it_burn = Lass es brennen
feat-let_it_burn-about = Lass in 5 Sekunden 2.200 Gegner an Bränden sterben, nicht an Treffern.
feat-beachcomber = Strandräuber
feat-beachcomber-about = Sichere dir in einem Lauf 11 Orte wie Wracks, Schreine und Leuchtfeuer.
feat-early_bird = Früher Vogel
feat-early_bird-about = Sichere dir vor 3:00 5 Orte wie Wracks und Schreine.
feat-full_house = Volles Haus
feat-full_house-about = Trage 7 vollständige Sets zugleich.
feat-scalding = Brühheiß
feat-scalding-about = Besiege in 10 s 800 nasse Gegner mit Wasser-Zaubern oder -Amuletten.
feat-truce = Teepause
feat-truce-about = Überlebe 30 Sekunden am Stück, in denen kein Gegner stirbt.
feat-fasting = Fastenzeit
feat-fasting-about = Komm 5 Minuten am Stück ohne Heilung aus, Regeneration ausgenommen.
feat-short_reign = Kurze Herrschaft
feat-short_reign-about = Besiege den ersten Boss vor 5:10.
feat-long_shot = Weitschuss
feat-long_shot-about = Besiege in einem Lauf 6 Elitegegner oder Bosse aus über 7 Feldern Abstand.

## Each hero's idea

feat-stoked = Angeheizt
feat-stoked-about = Zaubere als Magier in 20 s 120-mal von Hand, während du im Feuer bist.
feat-point_blank = Aus nächster Nähe
feat-point_blank-about = Besiege als Magier in 10 s 150 nahe Gegner mit von Hand gezielten Zaubern.
feat-firewalker = Feuerläufer
feat-firewalker-about = Lauf als Magier in 20 Sekunden 220 Felder durchs Feuer.
feat-tarantella = Tarantella
feat-tarantella-about = Sprinte als Tänzerin 10-mal bei mindestens 5 nahen Gegnern, ohne Treffer.
feat-follow_my_lead = Darf ich bitten?
feat-follow_my_lead-about = Besiege als Tänzerin in 15 s 250 Gegner mit Öl-Zaubern oder -Amuletten.
feat-hold_the_forge = Fest am Amboss
feat-hold_the_forge-about = Besiege als Schmied in einem Lauf 250 Gegner, während du stillstehst.
feat-thick_of_it = Mitten im Getümmel
feat-thick_of_it-about = Halte als Schmied 10 s bei mindestens 6 nahen Gegnern aus, ohne allein zu sein.
feat-anvil = Der Amboss
feat-anvil-about = Steck als Schmied in einer Minute 20 Treffer ein.
feat-green_again = Neues Grün
feat-green_again-about = Geh als Pilger in einem Lauf 2.000 Felder über Asche.
feat-burnt_offering = Brandopfer
feat-burnt_offering-about = Entzünde als Pilger in 10 Sekunden 1.400 Felder.
feat-ashes_to_ashes = Asche zu Asche
feat-ashes_to_ashes-about = Besiege als Pilger in einem Lauf 5 Elitegegner oder Bosse von Asche aus.
feat-ready_about = Klar zur Wende
feat-ready_about-about = Lass als Matrose den Wind in einer Minute 15-mal drehen.
feat-full_sail = Volle Segel
feat-full_sail-about = Besiege als Matrose in 20 s 4.000 Gegner, während du mit dem Wind läufst.
feat-in_his_element = In seinem Element
feat-in_his_element-about = Besiege als Taucher 2.000 Gegner aus dem Wasser, ohne es zu verlassen.
feat-never_dry = Niemals trocken
feat-never_dry-about = Sei als Taucher 75 von 90 Sekunden nass an Land.
feat-timber = Baum fällt!
feat-timber-about = Brenne als Försterin in 10 Sekunden 300 Bäume nieder.
feat-ambush = Hinterhalt
feat-ambush-about = Besiege als Försterin in einem Lauf 7 Elitegegner oder Bosse bei Bäumen.
feat-restless = Rastlos
feat-restless-about = Geh als Brandstifter 2.500 Felder, ohne je stillzustehen.
feat-slow_roast = Am Spieß
feat-slow_roast-about = Lass als Brandstifter in einem Lauf 2 Bosse an Bränden sterben.
feat-rockfall = Steinschlag
feat-rockfall-about = Besiege als Bergsteiger von hoch oben in 15 s 3.000 Gegner unter dir.
feat-head_for_heights = Schwindelfrei
feat-head_for_heights-about = Verbring als Bergsteiger vor 5:00 120 Sekunden hoch oben.
feat-dig_in = Eingegraben
feat-dig_in-about = Steh als Tüftlerin 15 Sekunden am Stück still.
feat-siege = Belagert
feat-siege-about = Besiege als Tüftlerin in einem Lauf 2 Bosse, während du stillstehst.
feat-marked_for_death = Zum Abschuss frei
feat-marked_for_death-about = Besiege als Jäger in 15 Sekunden 3.000 markierte Gegner.
feat-unseen = Ungesehen
feat-unseen-about = Besiege als Jäger 20.000 Gegner in Folge, ohne dass dir einer nahe kommt.
feat-cold_hearth = Kalter Herd
feat-cold_hearth-about = Geh als Witwe in einer Minute 100 Felder durchs Feuer.
feat-shatter = Scherben
feat-shatter-about = Besiege als Witwe in 10 Sekunden 700 gefrorene Gegner.

## The meadow

feat-clearing = Brandrodung
feat-clearing-about = Brenne auf der Wiese vor 5:00 950 Bäume nieder.
feat-spare_the_wood = Schone den Wald
feat-spare_the_wood-about = Erreiche auf der Wiese Stufe 12, ohne einen Baum abzubrennen.
feat-forest_trap = In den Wald gelockt
feat-forest_trap-about = Lass auf der Wiese in 10 s 1.500 Gegner im Wald an Bränden sterben.
feat-meet_the_tide = Der Flut entgegen
feat-meet_the_tide-about = Sei auf der Wiese in einem Lauf 3-mal im Wasser, wenn die Flut einsetzt.
feat-long_breath = Langer Atem
feat-long_breath-about = Schwimm auf der Wiese 40 Felder durch tiefes Wasser, ohne an Land zu gehen.
feat-burning_sand = Brennender Sand
feat-burning_sand-about = Öle und entzünde auf der Wiese in einem Lauf 600 Felder Sand.
feat-in_the_surf = In der Brandung
feat-in_the_surf-about = Besiege auf der Wiese in 10 Sekunden 3.500 Gegner, die im Wasser sind.

## The glacier

feat-all_hands_lost = Mit Mann und Maus
feat-all_hands_lost-about = Versenke auf dem Gletscher in 5 Sekunden 200 Gegner im Eiswasser.
feat-speed_skater = Eisschnellläufer
feat-speed_skater-about = Gleite auf dem Gletscher in 30 Sekunden 150 Felder über heiles Eis.
feat-thin_ice = Auf dünnem Eis
feat-thin_ice-about = Überquere auf dem Gletscher 50 Felder rissiges Eis, ohne einzubrechen.
feat-bigger_they_are = Zu schwer fürs Eis
feat-bigger_they_are-about = Versenke auf dem Gletscher in einem Lauf 150 Moschusochsen.
feat-dry_socks = Trockene Socken
feat-dry_socks-about = Besiege auf dem Gletscher 2 Bosse, ohne dazwischen ins Wasser zu geraten.
feat-ice_fishing = Eisangeln
feat-ice_fishing-about = Besiege auf dem Gletscher einen Elitegegner oder Boss, der im Wasser ist.

## The marsh

feat-swamp_gas = Dicke Luft
feat-swamp_gas-about = Spreng im Moor in 3 Sekunden 250 Gegner mit Gas.
feat-chain_reaction = Kettenreaktion
feat-chain_reaction-about = Entzünde im Moor 900 Felder Gas, ohne dazwischen getroffen zu werden.
feat-twice_burned = Doppelt gebrannt
feat-twice_burned-about = Verbrenne im Moor in einem Lauf 6.000 Gegner auf loderndem Torf.
feat-high_and_dry = Trockenen Fußes
feat-high_and_dry-about = Bleib im Moor 5 Minuten am Stück aus dem Wasser.
feat-wader = Watvogel
feat-wader-about = Wate im Moor in einer Minute 220 Felder durch Priele.
feat-low_water = Schlammschlacht
feat-low_water-about = Besiege im Moor vom Schlamm aus in 30 Sekunden 1.600 Gegner.

## The volcano

feat-lava_bath = Lavabad
feat-lava_bath-about = Lass am Vulkan die Lava des Kraters in 10 s 400 Gegner verschlingen.
feat-crater_watch = Kraterwache
feat-crater_watch-about = Sei am Vulkan in einem Lauf 2-mal hoch oben, wenn die Lava vorrückt.
feat-old_faithful = Überdruck
feat-old_faithful-about = Lass am Vulkan in einem Lauf 80 Gegner auf Schloten hochgehen.
feat-hot_foot = Heiße Sohlen
feat-hot_foot-about = Überquere am Vulkan in einer Minute 20 Felder Lava des Kraters.
feat-boiling_shore = Glühendes Ufer
feat-boiling_shore-about = Lass am Vulkan in einem Lauf 250 Gegner in frischer Lava sterben.
feat-new_land = Neuland
feat-new_land-about = Geh am Vulkan in einem Lauf 4.000 Felder über neuen Fels.
feat-home_ground = Heimvorteil
feat-home_ground-about = Besiege am Vulkan den Kraterdrachen, während du auf neuem Fels stehst.

## Depths, and other ways to play

feat-first_descent = Erster Abstieg
feat-first_descent-about = Gewinne in Tiefe 1 oder tiefer.
feat-collector = Sammler
feat-collector-about = Trage 15 Amulette zugleich, in Tiefe 2 oder tiefer.
feat-undercurrent = Unterströmung
feat-undercurrent-about = Gewinne in Tiefe 3 oder tiefer.
feat-cold_and_dark = Kalt und dunkel
feat-cold_and_dark-about = Gewinne in Tiefe 6 oder tiefer.
feat-abyss = Licht im Abgrund
feat-abyss-about = Gewinne in Tiefe 9 oder tiefer.
feat-rock_bottom = Auf dem Grund
feat-rock_bottom-about = Gewinne in Tiefe 12.
feat-storm_rider = Sturmreiter
feat-storm_rider-about = Gewinne bei stürmischer See.
feat-catch_of_the_day = Fang des Tages
feat-catch_of_the_day-about = Besiege in einem Lauf 2 Bosse auf der Insel des Tages.
feat-long_voyage = Große Fahrt
feat-long_voyage-about = Besiege 4 Bosse in einem Lauf im Modus Endlos.
feat-rich_harvest = Reiche Ernte
feat-rich_harvest-about = Erziele in einem Lauf 80.000 Punkte.

## Together

feat-good_company = In guter Gesellschaft
feat-good_company-about = Überlebt als Gruppe 5 Minuten.
feat-back_on_your_feet = Wieder auf den Beinen
feat-back_on_your_feet-about = Entfache insgesamt 5-mal einen Partner neu.
feat-pass_the_torch = Fackellauf
feat-pass_the_torch-about = Besiegt in 10 Sekunden 250 Gegner, die ein Partner entzündet oder mit einem Status belegt hat.
feat-back_to_back = Rücken an Rücken
feat-back_to_back-about = Steht 60 Sekunden beieinander, mit 6 Gegnern in der Nähe und ohne dass jemand fällt.
feat-last_one_standing = Rächer
feat-last_one_standing-about = Besiege einen Boss, während ein Partner gefallen ist.
feat-nobody_left_behind = Niemand bleibt zurück
feat-nobody_left_behind-about = Gewinnt als Gruppe, ohne dass jemand fällt.
feat-four_winds = Vier Winde
feat-four_winds-about = Gewinnt zu viert.

## Milestones

feat-quick_study = Pojętny uczeń
feat-quick_study-about = Osiągnij poziom 10.
feat-tempered = Hart ducha
feat-tempered-about = Przetrwaj 6 minut.
feat-scorched_earth = Spalona ziemia
feat-scorched_earth-about = Spal łącznie 15 000 pól.
feat-crab_boil = Kraby z wody
feat-crab_boil-about = Zabij łącznie 3000 wrogów.
feat-adept = Adept
feat-adept-about = Osiągnij poziom 22.
feat-high_ground = Na wyżynach
feat-high_ground-about = Przetrwaj 10 minut.
feat-last_flame = Ostatni płomień
feat-last_flame-about = Zakończ wyprawę zwycięstwem.
feat-keeper = Strażnik ognia
feat-keeper-about = Zakończ zwycięstwem 5 wypraw.
feat-boiling_sea = Wrzące morze
feat-boiling_sea-about = Zabij 30 000 wrogów w jednej wyprawie.
feat-second_dawn = Drugi świt
feat-second_dawn-about = Przetrwaj 20 minut.

## The way to each climate

feat-first_spark = Pierwsza iskra
feat-first_spark-about = Ukończ wyprawę, wygraną lub przegraną.
feat-cold_feet = Zimne stopy
feat-cold_feet-about = Przetrwaj łącznie 5 minut na lodowcu.
feat-bog_trotter = Przez moczary
feat-bog_trotter-about = Zabij łącznie 1000 wrogów na bagnach.

## Dares for any hero and climate

feat-hands_free = Ręce w kieszeniach
feat-hands_free-about = Zwycięż, ani razu nie rzucając ręcznie celowanego czaru.
feat-runaway_fire = Pożoga
feat-runaway_fire-about = Wznieć jeden pożar, który przejdzie 60 pól przez wyspę.
feat-fair_wind = Pomyślny wiatr
feat-fair_wind-about = Przebiegnij 150 pól z wiatrem w ciągu 30 sekund.
feat-against_the_wind = Wiatr w oczy
feat-against_the_wind-about = Biegnąc pod wiatr, zabij w 20 s 2200 wrogów po nawietrznej.
feat-untouched = Bez draśnięcia
feat-untouched-about = Wytrzymaj 8 minut z rzędu bez otrzymania ciosu.
feat-close_shave = O włos
feat-close_shave-about = Zabij bossa, mając najwyżej 20% zdrowia.
feat-steady_feet = Bez pośpiechu
feat-steady_feet-about = Osiągnij poziom 20 bez ani jednego zrywu.
feat-let_it_burn = Niech płonie
feat-let_it_burn-about = Zabij pożarem, a nie ciosami, 2200 wrogów w 5 sekund.
feat-beachcomber = Poszukiwacz
feat-beachcomber-about = Zdobądź w jednej wyprawie 11 miejsc, takich jak wraki i kapliczki.
feat-early_bird = Ranny ptaszek
feat-early_bird-about = Zdobądź przed 3:00 5 miejsc, takich jak wraki i kapliczki.
feat-full_house = Pełna talia
feat-full_house-about = Miej naraz 7 pełnych zestawów.
feat-scalding = Wrzątek
feat-scalding-about = Zabij w 10 s 800 mokrych wrogów czarami lub amuletami Wody.
feat-truce = Przerwa na herbatę
feat-truce-about = Przetrwaj 30 sekund z rzędu, w których nie zginie żaden wróg.
feat-fasting = Ścisły post
feat-fasting-about = Wytrzymaj 5 minut z rzędu bez leczenia innego niż regeneracja.
feat-short_reign = Krótkie panowanie
feat-short_reign-about = Zabij pierwszego bossa przed 5:10.
feat-long_shot = Daleki strzał
feat-long_shot-about = Zabij w jednej wyprawie 6 elit lub bossów z odległości ponad 7 pól.

## Each hero's idea

feat-stoked = W ogniu
feat-stoked-about = Jako Mag rzuć ręcznie 120 czarów w 20 s, będąc wśród płomieni.
feat-point_blank = Z bliska
feat-point_blank-about = Jako Mag zabij w 10 s 150 pobliskich wrogów ręcznie celowanymi czarami.
feat-firewalker = Po rozżarzonych węglach
feat-firewalker-about = Jako Mag przebiegnij 220 pól przez płomienie w 20 sekund.
feat-tarantella = Tarantela
feat-tarantella-about = Jako Tancerka zrób 10 zrywów przy co najmniej 5 wrogach, unikając ciosów.
feat-follow_my_lead = Zatańcz ze mną
feat-follow_my_lead-about = Jako Tancerka zabij w 15 s 250 wrogów czarami lub amuletami Oleju.
feat-hold_the_forge = Przy kowadle
feat-hold_the_forge-about = Jako Kowal zabij w jednej wyprawie 250 wrogów, stojąc w miejscu.
feat-thick_of_it = W samym tłumie
feat-thick_of_it-about = Jako Kowal spędź 10 s przy co najmniej 6 wrogach, ani razu nie zostając sam.
feat-anvil = Kowadło
feat-anvil-about = Jako Kowal przyjmij 20 ciosów w ciągu minuty.
feat-green_again = Znów zielono
feat-green_again-about = Jako Pielgrzym przejdź w jednej wyprawie 2000 pól po popiele.
feat-burnt_offering = Całopalenie
feat-burnt_offering-about = Jako Pielgrzym podpal 1400 pól w 10 sekund.
feat-ashes_to_ashes = Z prochu w proch
feat-ashes_to_ashes-about = Jako Pielgrzym zabij w jednej wyprawie 5 elit lub bossów, stojąc na popiele.
feat-ready_about = Zwrot przez sztag
feat-ready_about-about = Jako Żeglarz spraw, by wiatr zmienił się 15 razy w ciągu minuty.
feat-full_sail = Pod pełnymi żaglami
feat-full_sail-about = Jako Żeglarz zabij 4000 wrogów w 20 s, biegnąc z wiatrem.
feat-in_his_element = Jak ryba w wodzie
feat-in_his_element-about = Jako Nurek zabij 2000 wrogów z wody, nie wychodząc z niej.
feat-never_dry = Ani suchej nitki
feat-never_dry-about = Jako Nurek bądź mokry na lądzie przez 75 z 90 sekund.
feat-timber = Drzewo leci!
feat-timber-about = Jako Leśniczka spal 300 drzew w 10 sekund.
feat-ambush = Leśna zasadzka
feat-ambush-about = Jako Leśniczka zabij w jednej wyprawie 7 elit lub bossów przy drzewach.
feat-restless = Bez wytchnienia
feat-restless-about = Jako Podpalacz przejdź 2500 pól, ani razu się nie zatrzymując.
feat-slow_roast = Na wolnym ogniu
feat-slow_roast-about = Jako Podpalacz dobij pożarem 2 bossów w jednej wyprawie.
feat-rockfall = Lawina kamieni
feat-rockfall-about = Jako Wspinacz, będąc wysoko, zabij w 15 s 3000 wrogów poniżej.
feat-head_for_heights = Bez lęku wysokości
feat-head_for_heights-about = Jako Wspinacz spędź wysoko 120 sekund przed 5:00.
feat-dig_in = Okopana
feat-dig_in-about = Jako Majsterka stój w miejscu przez 15 sekund z rzędu.
feat-siege = Oblężenie
feat-siege-about = Jako Majsterka zabij w jednej wyprawie 2 bossów, stojąc w miejscu.
feat-marked_for_death = Na celowniku
feat-marked_for_death-about = Jako Łowca zabij 3000 wrogów z piętnem w 15 sekund.
feat-unseen = Niewidzialny
feat-unseen-about = Jako Łowca zabij 20 000 wrogów z rzędu, nie dopuszczając żadnego blisko.
feat-cold_hearth = Wygasłe palenisko
feat-cold_hearth-about = Jako Wdowa przejdź 100 pól przez płomienie w ciągu minuty.
feat-shatter = W drobny mak
feat-shatter-about = Jako Wdowa zabij 700 zamrożonych wrogów w 10 sekund.

## The meadow

feat-clearing = Karczowisko
feat-clearing-about = Na łące spal 950 drzew przed 5:00.
feat-spare_the_wood = Oszczędź las
feat-spare_the_wood-about = Na łące osiągnij poziom 12, nie spalając żadnego drzewa.
feat-forest_trap = Wywiedzeni w las
feat-forest_trap-about = Na łące zabij pożarem 1500 wrogów w lesie w 10 sekund.
feat-meet_the_tide = Naprzeciw fali
feat-meet_the_tide-about = Na łące powitaj w wodzie początek 3 przypływów w jednej wyprawie.
feat-long_breath = Długi oddech
feat-long_breath-about = Na łące przepłyń 40 pól głębiny, nie wychodząc na ląd.
feat-burning_sand = Płonący piasek
feat-burning_sand-about = Na łące naoliw i podpal w jednej wyprawie 600 pól piasku.
feat-in_the_surf = W przyboju
feat-in_the_surf-about = Na łące zabij w 10 sekund 3500 wrogów, którzy są w wodzie.

## The glacier

feat-all_hands_lost = Wszyscy na dno
feat-all_hands_lost-about = Na lodowcu zatop w lodowatej wodzie 200 wrogów w 5 sekund.
feat-speed_skater = Panczenista
feat-speed_skater-about = Na lodowcu przejedź 150 pól po całym lodzie w 30 sekund.
feat-thin_ice = Po kruchym lodzie
feat-thin_ice-about = Na lodowcu przejdź 50 pól spękanego lodu, nie wpadając do wody.
feat-bigger_they_are = Jak kamień w wodę
feat-bigger_they_are-about = Na lodowcu zatop w jednej wyprawie 150 piżmowołów.
feat-dry_socks = Suche skarpety
feat-dry_socks-about = Na lodowcu zabij 2 bossów, nie wchodząc w międzyczasie do wody.
feat-ice_fishing = Połów spod lodu
feat-ice_fishing-about = Na lodowcu zabij elitę lub bossa, gdy jest w wodzie.

## The marsh

feat-swamp_gas = Morowe powietrze
feat-swamp_gas-about = Na bagnach wysadź gazem 250 wrogów w 3 sekundy.
feat-chain_reaction = Reakcja łańcuchowa
feat-chain_reaction-about = Na bagnach podpal 900 pól gazu, nie otrzymując w tym czasie ciosu.
feat-twice_burned = Dwa razy spalone
feat-twice_burned-about = Na bagnach spal w jednej wyprawie 6000 wrogów na płonącym torfie.
feat-high_and_dry = Suchą stopą
feat-high_and_dry-about = Na bagnach nie wchodź do wody przez 5 minut z rzędu.
feat-wader = W bród
feat-wader-about = Na bagnach przebrnij 220 pól płytkich kanałów w ciągu minuty.
feat-low_water = Błotna bitwa
feat-low_water-about = Na bagnach, stojąc w błocie, zabij 1600 wrogów w 30 sekund.

## The volcano

feat-lava_bath = Kąpiel w lawie
feat-lava_bath-about = Na wulkanie zgub w lawie z krateru 400 wrogów w 10 sekund.
feat-crater_watch = Straż przy kraterze
feat-crater_watch-about = Na wulkanie bądź wysoko, gdy rusza lawa, 2 razy w jednej wyprawie.
feat-old_faithful = Pod ciśnieniem
feat-old_faithful-about = Na wulkanie wysadź w jednej wyprawie 80 wrogów stojących na fumarolach.
feat-hot_foot = Gorące pięty
feat-hot_foot-about = Na wulkanie pokonaj 20 pól lawy z krateru w ciągu minuty.
feat-boiling_shore = Roztopiony brzeg
feat-boiling_shore-about = Na wulkanie zgub w jednej wyprawie 250 wrogów w świeżej lawie.
feat-new_land = Nowy ląd
feat-new_land-about = Na wulkanie przejdź w jednej wyprawie 4000 pól po nowej skale.
feat-home_ground = Na własnej ziemi
feat-home_ground-about = Na wulkanie zabij Smoka z Kaldery, stojąc na nowej skale.

## Depths, and other ways to play

feat-first_descent = Pierwsze zejście
feat-first_descent-about = Zwycięż na głębi 1 lub większej.
feat-collector = Kolekcjoner
feat-collector-about = Miej naraz 15 amuletów na głębi 2 lub większej.
feat-undercurrent = Prąd głębinowy
feat-undercurrent-about = Zwycięż na głębi 3 lub większej.
feat-cold_and_dark = Zimno i ciemno
feat-cold_and_dark-about = Zwycięż na głębi 6 lub większej.
feat-abyss = Światło w otchłani
feat-abyss-about = Zwycięż na głębi 9 lub większej.
feat-rock_bottom = Samo dno
feat-rock_bottom-about = Zwycięż na głębi 12.
feat-storm_rider = Jeździec burzy
feat-storm_rider-about = Zwycięż przy sztormowym morzu.
feat-catch_of_the_day = Połów dnia
feat-catch_of_the_day-about = Zabij w jednej wyprawie 2 bossów na wyspie dnia.
feat-long_voyage = Daleki rejs
feat-long_voyage-about = Zabij 4 bossów w jednej wyprawie w trybie Bez końca.
feat-rich_harvest = Obfite żniwa
feat-rich_harvest-about = Zdobądź w jednej wyprawie 80 000 punktów.

## Together

feat-good_company = Dobre towarzystwo
feat-good_company-about = Przetrwajcie w drużynie 5 minut.
feat-back_on_your_feet = Znów na nogach
feat-back_on_your_feet-about = Rozpal towarzysza łącznie 5 razy.
feat-pass_the_torch = Przekaż pochodnię
feat-pass_the_torch-about = W 10 sekund zabijcie 250 wrogów z ogniem lub statusem od towarzysza.
feat-back_to_back = Plecami do siebie
feat-back_to_back-about = Spędźcie 60 sekund obok siebie przy 6 wrogach, bez żadnego upadku.
feat-last_one_standing = Mściciel
feat-last_one_standing-about = Zabij bossa, gdy towarzysz leży.
feat-nobody_left_behind = Nikt nie zostaje
feat-nobody_left_behind-about = Wygrajcie w drużynie bez żadnego upadku.
feat-four_winds = Cztery wiatry
feat-four_winds-about = Wygrajcie we czworo.

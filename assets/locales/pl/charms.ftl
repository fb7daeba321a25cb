# This Polish translation is model-made.

## Tags

tag-wind = Wiatr
tag-water = Woda
tag-frost = Mróz
tag-oil = Olej
tag-ash = Popiół
tag-wood = Las
tag-height = Wyżyny
tag-flame = Płomień
tag-hunt = Łowy
tag-hearth = Ognisko

## Statuses

status-burning = Podpalenie
status-burning-about = Otrzymuje obrażenia i roznosi ogień.
status-wet = Przemoczenie
status-wet-about = Opiera się ogniowi i nie może płonąć.
status-rallied = Zapał
status-rallied-about = Porusza się szybciej.
status-oiled = Naoliwienie
status-chilled = Wychłodzenie
status-frozen = Zamrożenie
status-marked = Piętno
status-sooty = Sadza
status-charged = Ładunek

## Charms of wind

charm-weathercock = Kurek z dachu
charm-weathercock-about = Wskazuje tam, gdzie ty.
charm-kite_string = Linka latawca
charm-kite_string-about = Daj mu polecieć.
charm-dandelion = Dmuchawiec
charm-dandelion-about = Gdzie wiatr, tam i nasiona.
charm-storm_glass = Szkło burzowe
charm-storm_glass-about = Mętnieje, zanim zagrzmi.
charm-gale_bell = Dzwon wichrów
charm-gale_bell-about = Dzwoni, a coś odpowiada.
charm-albatross = Albatros
charm-albatross-about = Przynosi szczęście, póki za nim podążasz.

## Charms of water

charm-conch = Koncha
charm-conch-about = W środku jest morze i chce wyjść.
charm-kelp_crown = Wieniec z alg
charm-kelp_crown-about = Przechowywać w wilgoci.
charm-rain_stick = Kij deszczowy
charm-rain_stick-about = Odwróć i się odsuń.
charm-eel_skin = Skóra węgorza
charm-eel_skin-about = Jeszcze kopie.
charm-moon_pearl = Księżycowa perła
charm-moon_pearl-about = Rośnie wraz z przypływem.
charm-drowned_coin = Obol topielca
charm-drowned_coin-about = Przewóz opłacony. Należysz do morza.

## Charms of frost

charm-snowflake = Płatek śniegu
charm-snowflake-about = Nigdy nie topnieje.
charm-icicle = Sopel
charm-icicle-about = Pęknie jeden, lecą wszystkie.
charm-frozen_tear = Zamarznięta łza
charm-frozen_tear-about = Ktoś jeszcze pożałuje twoich łez.
charm-skates = Łyżwy
charm-skates-about = Im cieńszy lód, tym szybsza jazda.
charm-ice_pick = Czekan
charm-ice_pick-about = Szukaj pęknięcia.
charm-winter_heart = Serce zimy
charm-winter_heart-about = Już nigdy się nie ogrzejesz.

## Charms of oil

charm-leaky_flask = Dziurawa flaszka
charm-leaky_flask-about = Jutro na pewno ją załatasz.
charm-whale_fat = Wielorybie sadło
charm-whale_fat-about = Dobrze ich karmili.
charm-flint = Krzemień
charm-flint-about = Krzesz z obcasa.
charm-slick_soles = Śliskie podeszwy
charm-slick_soles-about = Najtrudniej się zatrzymać.
charm-oil_lamp = Lampa oliwna
charm-oil_lamp-about = Potrzyj i padnij.
charm-powder_horn = Prochownica
charm-powder_horn-about = Trzymać z dala od ognia. Dobre sobie.

## Charms of ash

charm-ember_heart = Serce z żaru
charm-ember_heart-about = Bije pod popiołem.
charm-urn = Urna
charm-urn-about = Nic się nie zmarnuje.
charm-chimney_brush = Wycior kominiarza
charm-chimney_brush-about = Gdzieś ta sadza musi się podziać.
charm-grey_cloak = Szary płaszcz
charm-grey_cloak-about = Kto pozna, gdzie kończysz się ty, a zaczyna popiół?
charm-phoenix_feather = Pióro feniksa
charm-phoenix_feather-about = Jeszcze nie teraz.
charm-barren_crown = Korona pustkowi
charm-barren_crown-about = Gdzie rządzisz, tam nic nie rośnie.

## Charms of wood

charm-acorn = Żołądź
charm-acorn-about = Masz dziurę w kieszeni.
charm-hatchet = Toporek
charm-hatchet-about = Gdy pada drzewo, świerzbi go ostrze.
charm-pine_cone = Szyszka
charm-pine_cone-about = Niektóre otwierają się dopiero w ogniu.
charm-green_thumb = Ręka do roślin
charm-green_thumb-about = Spal to jeszcze raz.
charm-owl = Sowa
charm-owl-about = Widzi ich pierwsza.
charm-world_seed = Nasiono świata
charm-world_seed-about = Małe, a ciężkie.

## Charms of height

charm-goat_horn = Kozi róg
charm-goat_horn-about = Uwaga na dole!
charm-eagle_feather = Orle pióro
charm-eagle_feather-about = Uderzaj z góry.
charm-cairn = Kopiec kamieni
charm-cairn-about = O jeden kamień za dużo.
charm-lightning_rod = Piorunochron
charm-lightning_rod-about = Większość cię omija.
charm-plumb_line = Pion murarski
charm-plumb_line-about = Na dół tędy.
charm-summit_flag = Flaga na szczycie
charm-summit_flag-about = Nie ma odwrotu.

## Charms of flame

charm-tinderbox = Hubka i krzesiwo
charm-tinderbox-about = Ogień rodzi ogień.
charm-salamander = Salamandra
charm-salamander-about = Sypia w płomieniach.
charm-fire_eater = Połykacz ognia
charm-fire_eater-about = Wciąż głodny.
charm-wicker_man = Słomiana kukła
charm-wicker_man-about = Pójdą z dymem wszyscy razem.
charm-hot_coals = Gorące węgle
charm-hot_coals-about = Tylko nie stawaj.
charm-sun_shard = Odłamek słońca
charm-sun_shard-about = Parzy dłoń, która go trzyma.

## Charms of hunt

charm-bone_dice = Kości do gry
charm-bone_dice-about = Same szóstki.
charm-harpoon = Harpun
charm-harpoon-about = Im dalej, tym lepsza zabawa.
charm-shark_tooth = Ząb rekina
charm-shark_tooth-about = W wodzie czuć krew.
charm-sickle = Sierp
charm-sickle-about = Czas na żniwa.
charm-blood_pact = Pakt krwi
charm-blood_pact-about = Ich albo twojej.
charm-glass_eye = Szklane oko
charm-glass_eye-about = Widzi wszystko, póki nie pęknie.

## Charms of hearth

charm-anchor = Kotwica
charm-anchor-about = Tu i ani kroku dalej.
charm-kettle = Czajnik
charm-kettle-about = Zawsze o krok od wrzenia.
charm-urchin_shell = Skorupa jeżowca
charm-urchin_shell-about = No, śmiało, dotknij.
charm-tea_cup = Filiżanka
charm-tea_cup-about = Chwila spokoju.
charm-magpie = Sroka
charm-magpie-about = Do każdej błyskotki zwołuje koleżanki.
charm-reliquary = Relikwiarz
charm-reliquary-about = Ktoś w środku trzyma twoją stronę.

## For a party

charm-long_spout = Długi dzióbek
charm-long_spout-about = Ty lejesz, oni podpalają.
charm-rally_horn = Róg zbiórki
charm-rally_horn-about = Na jego głos zjawia się nawet wiatr.
charm-flint_and_steel = Stal i kamień
charm-flint_and_steel-about = Osobno nie skrzeszą iskry.
charm-shared_cloak = Wspólny płaszcz
charm-shared_cloak-about = Zmieszczą się pod nim dwie osoby.
charm-signal_mirror = Lusterko sygnałowe
charm-signal_mirror-about = Biada temu, kto stoi pomiędzy.
charm-loving_cup = Puchar przyjaźni
charm-loving_cup-about = Nie bez powodu ma dwa ucha.
charm-relay_baton = Pałeczka sztafetowa
charm-relay_baton-about = Teraz ty.
charm-scouts_whistle = Gwizdek zwiadowcy
charm-scouts_whistle-about = Za tobą!
charm-harvest_basket = Kosz żniwny
charm-harvest_basket-about = Jeden sieje, drugi zbiera.
charm-mourning_band = Żałobna wstęga
charm-mourning_band-about = Na żal przyjdzie czas.
charm-twin_flame = Bliźniaczy płomień
charm-twin_flame-about = Jeden zapala się od drugiego.
charm-echo_shell = Muszla echa
charm-echo_shell-about = Szepnij tutaj, a odpowie tam.

# This Polish translation is model-made.

# Climates, and what the seed deals. `climate-ID-MESSAGE` is a climate's own wording of that message.

## Climates

climate-meadow = Łąka
climate-meadow-about = Zielona wyspa i morze, które wzbiera. Spalić ją teraz czy oszczędzać opał?
climate-glacier = Lodowiec
climate-glacier-about = Mało opału i morze lodu. Top lód pod hordą, ale nie pod sobą.
climate-marsh = Bagna
climate-marsh-about = Gaz, torf i szybkie pływy. Przechodź przy odpływie i zdąż na suchy ląd.
climate-volcano = Wulkan
climate-volcano-about = Lawa spycha cię ku brzegowi. Podpal płyciznę, a zmieni się w ląd.

## The glacier's words

climate-glacier-hud-tide-coming =
    Lód nadejdzie za { $seconds ->
        [one] { $seconds } sekundę
        [few] { $seconds } sekundy
        [many] { $seconds } sekund
       *[other] { $seconds } sekundy
    }. Uciekaj z terenu w paski!
climate-glacier-hud-tide-rising = Lód naciera, a wszystkie przeręble zamarzają!
climate-glacier-hud-high-tide = Spokój
climate-glacier-hud-boss-comes = Prosto z mrozu
climate-glacier-map-flood = Wkrótce lód
climate-glacier-hint-land = Od ognia lód pęka, a po sekundzie wszystko, co na nim stoi, wpada do wody. Ty też.

## Each hint is given $map.

climate-glacier-hint-tide = Zwały lodu wedrą się na niziny. Nie daj sobie odciąć drogi pod górę.   ·   { $map }: mapa
climate-marsh-hint-tide = Przypływ jest tu szybki, ale się cofa. Czekaj na wzniesieniu i przechodź przy odpływie.   ·   { $map }: mapa
climate-volcano-hint-tide = Z krateru spłynie lawa. Nie daj sobie odciąć drogi do brzegu.   ·   { $map }: mapa

## The marsh's words

climate-marsh-hud-boss-comes = Prosto z trzęsawiska
climate-marsh-map-summit = Wzniesienie
climate-marsh-hint-land = Żółty gaz wybucha łańcuchowo i rani także ciebie. Spalony torf zapala się drugi raz.

## The volcano's words

climate-volcano-hud-tide-coming =
    Lawa spłynie za { $seconds ->
        [one] { $seconds } sekundę
        [few] { $seconds } sekundy
        [many] { $seconds } sekund
       *[other] { $seconds } sekundy
    }. Uciekaj z terenu w paski!
climate-volcano-hud-tide-rising = Lawa spływa!
climate-volcano-hud-high-tide = Spokój
climate-volcano-hud-boss-comes = Prosto z ognia
climate-volcano-map-flood = Wkrótce lawa
climate-volcano-map-summit = Ostatni brzeg
climate-volcano-hint-land = Lawa rani obie strony, a większość wrogów ją omija. Ogień zmienia płyciznę w lawę, a potem w nowy ląd.

## Interface

pick-climate = Klimat
column-climate = Klimat
map-site = Miejsce
hud-horde = Horda: { $size }
hud-horde-doubles = Podwoi się za { $time }
hud-horde-outlive = Wytrzymaj jeszcze { $time }
hud-horde-held = To urządzenie więcej nie udźwignie
hud-horde-largest = Większej hordy już nie ma
hud-event-coming = { $event } za { $seconds } s
# An elite, and one of its modifiers.
hud-modified = { $name } · { $modifier }

## Events

event-gale = Wichura
event-gale-about = Ogień pędzi z wiatrem. Ty też, ale pod wiatr idziesz wolno.
event-rain = Ulewa
event-rain-about = Każdy ogień gaśnie, a wszyscy mokną.
event-oil_wreck = Wrak z olejem
event-oil_wreck-about = Morze wyrzuca obok kadłub pełen oleju. Podpal go, gdy horda podejdzie.
event-stampede = Tabun
event-stampede-about = Stada pędzą na przełaj. Zejdź im z drogi albo zostaw na niej ogień.
event-king_tide = Wielki przypływ
event-king_tide-about = Morze wzbiera wcześniej, a potem się cofa. Zejdź z pasków.
event-thunderstorm = Burza
event-thunderstorm-about = Ruszaj się, a pioruny trafią hordę. Stań, a trafią ciebie.
event-ember_rain = Deszcz żaru
event-ember_rain-about = Iskry podpalają ziemię. Stań w płomieniach, by zbierać żar.
event-drought = Susza
event-drought-about = Twój ogień niesie się dużo dalej, ale zryw odnawia się wolniej.
event-migration = Przelot
event-migration-about = Stada lecą górą, poza zasięgiem płonącej ziemi.
event-champions = Czempioni
event-champions-about = Idą po ciebie dwie elity. Każda niesie skrzynię.
event-bloom = Rozkwit
event-bloom-about = Popiół od razu się zieleni, a niespalona ziemia cię leczy.
event-blizzard = Zamieć
event-blizzard-about = Przeręble zamarzają, a horda się wychładza. Ty też, jeśli staniesz.
event-marsh_lights = Błędne ognie
event-marsh_lights-about = Wokół ciebie dobywa się gaz, a ogniki lecą go podpalić.
event-eruption = Erupcja
event-eruption-about = Ziemia pęka. Gdzie się żarzy, tam będzie lawa.
event-squall = Szkwał
event-squall-about = Pas deszczu sunie przez bagna i gasi wszystko pod sobą.

## Sites

site-wreck = Wrak
site-wreck-about = Stań w kręgu, by zdobyć relikt.
site-far_wreck = Wrak
site-far_wreck-about = Stań w kręgu, by zdobyć relikt.
site-shrine = Kapliczka
site-shrine-about = Stań w kręgu, by zdobyć relikt.
site-high_shrine = Kapliczka
site-high_shrine-about = Stań w kręgu, by zdobyć relikt.
site-beacon = Stos sygnałowy
site-beacon-about = Rozpal go: gorętszy ogień i większy zasięg zbioru żaru na całą wyprawę. Od razu zjawi się chmara wrogów.
site-altar = Ołtarz
site-altar-about = Stań w kręgu, by oddać 40% pełnego zdrowia za rzadki amulet.
site-nest = Gniazdo
site-nest-about = Rodzi wrogów, gdy jesteś blisko. Pal je, aż zginie, a zostawi skrzynię.
site-cage = Lis w klatce
site-cage-about = Broń kręgu przed dozorcami przez 10 sekund, a lis będzie walczyć dla ciebie całą wyprawę.
site-well = Zimna studnia
site-well-about = Jeden łyk leczy i daje tarczę. Twój ogień gaśnie i przez 25 sekund ledwo się szerzy.
site-powder_store = Prochownia
site-powder_store-about = Podpal ją z daleka, gdy horda jest przy niej. Wybuch rani także ciebie.
site-idol = Morski bożek
site-idol-about = Weź legendarny amulet. Jego stróże zaatakują, a ciosy będą cię ranić o 20% mocniej przez całą wyprawę.
site-vane = Kurek z dachu
site-vane-about = Przez całą wyprawę zryw obraca wiatr tam, gdzie celujesz. Pod wiatr idziesz wolniej.
site-oil_wreck = Wrak z olejem
site-oil_wreck-about = Podpal go, a płonący olej zaleje ziemię wokół.

spell-fire_fox = Ognisty lis
spell-fire_fox-about = Poluje u boku tego, kto go uwolnił.
status-lurking = Przyczajenie
status-lurking-about = Kryje się w wodzie i trudno go zranić.

## Modifiers of elites

modifier-swift = Szybkość
modifier-stout = Krzepa
modifier-shielded = Tarcza
modifier-mending = Regeneracja
modifier-brooding = Wylęg
modifier-sodden = Wilgoć
modifier-leaping = Skok
modifier-spiny = Kolce
modifier-herald = Zagrzewanie
modifier-caller = Zew
modifier-stormy = Burza
modifier-frosty = Mróz
modifier-molten = Magma

## Enemies

enemy-sandhopper = Zmieraczek
enemy-hermit = Krab pustelnik
enemy-flying_fish = Latająca ryba
enemy-old_moray = Stara Murena
enemy-lemming = Leming
enemy-auk = Alka
enemy-rime_walker = Szronowy tułacz
enemy-musk_ox = Piżmowół
enemy-leopard_seal = Lampart morski
enemy-snow_petrel = Petrel śnieżny
enemy-rime_witch = Szronowa wiedźma
enemy-ice_bear = Lodowy Niedźwiedź
enemy-frost_wyrm = Mroźny Żmij
enemy-leech = Pijawka
enemy-mudskipper = Poskoczek mułowy
enemy-bog_body = Bagienna mumia
enemy-crocodile = Krokodyl
enemy-bullfrog = Żaba rycząca
enemy-wisp = Ognik
enemy-gasbag = Gazowy bąbel
enemy-grey_heron = Siwa Czapla
enemy-hydra = Hydra
enemy-ash_beetle = Popielny żuk
enemy-scorpion = Skorpion
enemy-slag_slug = Żużlowy pomrów
enemy-basalt_ram = Bazaltowy baran
enemy-salamander = Salamandra
enemy-ash_bat = Popielny nietoperz
enemy-geyser_snail = Gejzerowy ślimak
enemy-forge_golem = Golem z Kuźni
enemy-caldera_drake = Smok z Kaldery

## Ground

terrain-open_ocean = Otwarty ocean
terrain-cold_sea = Lodowata woda
terrain-cold_shallows = Lodowata płycizna
terrain-snowfield = Śnieg
terrain-firn = Firn
terrain-lichen = Porosty
terrain-high_lichen = Porosty
terrain-crag = Turnia
terrain-sea_ice = Lód
terrain-cracked_ice = Spękany lód
terrain-murk = Głębina
terrain-channel = Kanał
terrain-mud = Błoto
terrain-reed_bed = Trzciny
terrain-peat = Torf
terrain-carr = Łozowisko
terrain-smouldering_peat = Tlący się torf
terrain-flaring_peat = Płonący torf
terrain-marsh_gas = Gaz bagienny
terrain-spent_gas = Wypalony gaz
terrain-dark_sea = Głębina
terrain-hot_shallows = Gorąca płycizna
terrain-black_sand = Czarny piasek
terrain-scrub = Zarośla
terrain-ash_slope = Popielne zbocze
terrain-lava = Lawa
terrain-fresh_lava = Świeża lawa
terrain-slag_trail = Żużel
terrain-basalt = Nowa skała
terrain-vent = Fumarola
terrain-venting = Fumarola
terrain-fissure = Szczelina
prop-snow_fir = Jodła
prop-serac = Serak
prop-willow = Wierzba
prop-snag = Martwe drzewo
prop-dragon_tree = Smocze drzewo
prop-basalt_column = Bazaltowy słup

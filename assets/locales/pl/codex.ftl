# This Polish translation is model-made.

# What the codex says of each enemy and terrain. It adds the numbers from the data.

## Enemies of the meadow

enemy-sandhopper-about = Powolny i wątły, ale nigdy sam. Jeden pożar trawy zmiata całą chmarę.
enemy-crab-about = Pędzi na ciebie całą chmarą. Odgradzaj się płonącą ziemią.
enemy-hermit-about = Muszla osłabia czary z przodu. Uderz z boku albo zwab go w ogień.
enemy-drowned-about = Powolny i twardy, w wodzie nieco szybszy. Wywab go na ląd i prowadź przez ogień.
enemy-turtle-about = Bardzo twardy i trudny do odepchnięcia, ale na lądzie powolny. Okrążaj go, niech płonie.
enemy-lancer-about = Staje, celuje i szarżuje po prostej. Zejdź z zaznaczonego toru.
enemy-puffer-about = Trzyma dystans i pluje wolnymi pociskami. Omiń je i podejdź blisko: jest wątła.
enemy-jelly-about = Ginąc, rozpada się na szybkie młode. Zabij ją na płonącej ziemi, a spłoną i one.
enemy-jellylet-about = Wyskakuje z martwej meduzy. Szybka, ale wątła: powitaj młode czarem obszarowym.
enemy-gull-about = Szybko leci nad drzewami, wodą i płonącą ziemią. Strąć ją czarem.
enemy-flying_fish-about = Leci nad wszystkim i gasi ogień pod sobą. Strąć ją, zanim dotrze do twojego pożaru.
enemy-eel-about = Trzyma się wody, gdzie jest bardzo szybki. Odejdź od brzegu, niech pełznie.
enemy-warden-about = Tarcza zatrzymuje większość obrażeń od czarów z przodu. Zajdź go od tyłu albo podpal pod nim ziemię.
enemy-priest-about = Gasi ziemię wokół siebie i moczy hordę, by nie mogła płonąć. Zabij go najpierw.
enemy-urchin-about = Podtacza się do ciebie i wybucha. Zabij go wcześniej albo ucieknij zrywem z kręgu.
enemy-angler-about = Trzyma się z tyłu i przyspiesza wrogów wokół. Zabij ją, zanim horda cię dopadnie.
enemy-crab_king-about = Z bliska miażdży, z daleka szarżuje; ranny wzywa kraby i zrzuca kotwice. Uskakuj w bok.
enemy-old_moray-about = Przyciąga hakami, skacze i gasi twój ogień. Unikaj haków i walcz z dala od wody, w której jest szybsza.
enemy-sea_witch-about = Lata, gasi ogień, śle salwy i trąby wodne, a ranna także węgorze. Przemykaj między pociskami i celuj w nią.
enemy-kraken-about = Macki biją spod ziemi, a atrament leci kręgami. Trzymaj dystans i wygraj, zanim wpadnie w szał.

## Enemies of the glacier

enemy-lemming-about = Wątły i powolny na lądzie, ale szybki na lodzie. Stop lód pod całą chmarą.
enemy-auk-about = Szybko sunie po lodzie i cię odpycha. Walcz z nią na lądzie, z dala od przerębli.
enemy-rime_walker-about = Lodowata woda mu nie szkodzi, a za nim zamarza droga dla hordy. Zabij go, nim zamknie twoje przeręble.
enemy-musk_ox-about = Szarżuje i daleko odrzuca. Jest za ciężki na lód: zwab go tam i uskocz.
enemy-leopard_seal-about = Szybko pływa, leczy się w lodowatej wodzie i skacze na ciebie. Unikaj przerębli i dobij go na lądzie.
enemy-snow_petrel-about = Podlatuje i zrzuca grad, od którego pęka pod tobą lód. Od razu wyjdź z kręgu.
enemy-rime_witch-about = Z daleka ciska odłamki, które wychładzają cię i zamrażają wodę. Omiń je i podejdź blisko.
enemy-ice_bear-about = Szarżuje, kruszy lód i odrzuca; ranny skacze i wzywa lamparty morskie. Walcz na stałym lądzie.
enemy-frost_wyrm-about = Skuwa ziemię lodem, ciska kręgi odłamków i spada na ciebie. Unikaj lodu i wygraj, zanim wpadnie w szał.

## Enemies of the marsh

enemy-leech-about = Wątła, ale szybka w wodzie, gdzie się leczy. Zwab chmarę w trzciny i podpal je.
enemy-mudskipper-about = Mknie po błocie i wypalonym gazie. Czekaj na chmarę w trzcinach lub na torfie, gdzie zwalnia i płonie.
enemy-bog_body-about = Ocieka wodą i gasi ścieżkę w twoim ogniu. Zabij ją czarami, zanim ruszy za nią horda.
enemy-crocodile-about = W wodzie szybki i trudny do zranienia, a gryząc, ciągnie cię. Wywab go na ląd, gdzie jest powolny.
enemy-bullfrog-about = Skacze nad wodą i ogniem prosto na ciebie. Odejdź i uderz, gdy wyląduje.
enemy-wisp-about = Podlatuje i zrzuca płomień, który podpala ziemię. Gdy jest blisko, trzymaj się z dala od gazu.
enemy-gasbag-about = Z daleka pluje gazem bagiennym, a ginąc, zostawia go więcej. Zabij go w tłumie i podpal gaz z daleka.
enemy-grey_heron-about = Dźga błyskawicznie i skacze, a skrzydłami odrzuca cię i gasi ogień. Uskakuj w bok, nie do tyłu.
enemy-hydra-about = Rozsiewa gaz i go podpala, a gryząc, przyciąga. Unikaj gazu i odciągnij ją od wody, w której się leczy.

## Enemies of the volcano

enemy-ash_beetle-about = Wątły, ale szybszy na popielnych zboczach i czarnym piasku. Zwab chmarę w zarośla i podpal je.
enemy-scorpion-about = Nadciąga chmarą, szybszy na nowej skale, wolniejszy w wodzie. Czekaj na niego w płonących zaroślach.
enemy-slag_slug-about = Bez szkody pełznie przez lawę i zostawia gorący żużel, który rani tylko ciebie. Nie wchodź na jego ślad.
enemy-basalt_ram-about = Szarżuje i bardzo daleko odrzuca. Zejdź mu z drogi, zwłaszcza gdy masz lawę za plecami.
enemy-salamander-about = Szybko pływa w lawie i się w niej leczy. Przed walką odciągnij ją od potoku.
enemy-ash_bat-about = Podlatuje i zrzuca kamień, po którym zostaje gorący żużel. Wyjdź z kręgu i strąć go.
enemy-geyser_snail-about = Nie boi się lawy, gasi ogień i moczy hordę wokół siebie. Zabij go najpierw.
enemy-forge_golem-about = Jego cios daleko odrzuca, a deszcz żużlu zostawia lawę. Odciągnij go od lawy, w której się leczy.
enemy-caldera_drake-about = Lata, zrzuca żużel i ciska kręgi odłamków. Skrzydłami daleko odrzuca, więc nie stój tyłem do lawy.

## Terrains of the meadow

terrain-deep_water-about = Płynąc, nie rzucisz czaru ani nie zrobisz zrywu, a oddech się kończy. Płyń do brzegu.
terrain-shallow_water-about = Spowalnia cię, gasi ogień i moczy hordę. Przejdź ją i walcz na suchym lądzie.
terrain-sand-about = Otwarty teren, który nie płonie i pierwszy znika pod wodą. Nie zwlekaj tu.
terrain-grass-about = Płonie szybko, a ogień idzie z wiatrem. Podpal ją na drodze hordy; odrośnie.
terrain-forest-about = Płonie długo i mocno, a drzewa blokują drogę, póki nie spłoną. Zachowaj go na tłum: odrasta tylko trawa.
terrain-rock-about = Wyżyna, która nie płonie. Rozdzielaj hordę głazami i polegaj na czarach.

## Terrains of the glacier

terrain-open_ocean-about = Głęboki, zabójczo zimny i nigdy nie zamarza. Rani ciebie i większość hordy: zawróć.
terrain-cold_sea-about = Za głęboka, by brodzić. Rani cię i szybko zabija większość wrogów, aż mróz lub czas skuje ją lodem.
terrain-cold_shallows-about = Da się tu brodzić, ale zimno rani cię i szybko zabija większość wrogów. Z czasem zamarza.
terrain-snowfield-about = Pewny grunt bez opału. Stań tu i top lód pod hordą.
terrain-firn-about = Stary śnieg nie płonie, ale jodły na nim tak. Podpal je, gdy horda się między nimi przeciska.
terrain-lichen-about = Płoną jak trawa, ale na lodowcu jest ich mało. Zachowaj je na tłum.
terrain-high_lichen-about = Opał tuż pod szczytem. Zachowaj go na czas, gdy lód zepchnie cię pod górę.
terrain-crag-about = Nagi szczyt, na którym nic nie płonie. Rozdzielaj hordę lodowymi słupami.
terrain-sea_ice-about = Szybki i śliski. Pęka od ognia i pod ciężkim wrogiem: krusz go pod hordą, nie pod sobą.
terrain-cracked_ice-about = Zaraz załamie się pod każdym, kto na nim stoi. Uciekaj albo wzmocnij go mrozem.

## Terrains of the marsh

terrain-murk-about = Za głęboka, by brodzić; rani ciebie, ale nie hordę. Obejdź ją albo czekaj na odpływ.
terrain-channel-about = Bród, który cię spowalnia i gasi ogień. Przechodź szybko: to żywioł pijawek i krokodyli.
terrain-mud-about = Nie płonie i trochę cię spowalnia, a poskoczki po nim mkną. Walcz dalej od brzegu.
terrain-reed_bed-about = Ogień mknie przez trzciny i szybko gaśnie. Podpal je, gdy horda już w nie wejdzie.
terrain-peat-about = Płonie powoli, tli się, a potem zapala drugi raz. Przeprowadź po nim hordę ponownie.
terrain-carr-about = Zadrzewione wzniesienie, które płonie długo i mocno. Zachowaj je na czas przypływu.
terrain-smouldering_peat-about = Wkrótce sam się zapali, chyba że zgasi go woda. Sprowadź tu do tego czasu hordę.
terrain-flaring_peat-about = Drugi ogień torfu, gorętszy i dłuższy od pierwszego. Trzymaj w nim hordę.
terrain-marsh_gas-about = Tuż po podpaleniu wybucha łańcuchowo i rani ciebie oraz hordę. Podpalaj go z daleka.
terrain-spent_gas-about = Na razie bezpiecznie i nie ma co płonąć. Gaz z czasem powróci, więc zajrzyj tu znowu.

## Terrains of the volcano

terrain-dark_sea-about = Płynąc, nie rzucisz czaru ani nie zrobisz zrywu, a oddech się kończy. Ogień nie zmieni jej w ląd.
terrain-hot_shallows-about = Spowalnia cię. Ogień zmienia ją w lawę, a potem w nową skałę: podpalaj pod hordą, nie pod sobą.
terrain-black_sand-about = Brzeg, który nie płonie i najdłużej chroni przed lawą. Nie daj sobie odciąć drogi do niego.
terrain-scrub-about = Płoną jak trawa, a drzewa wśród nich jeszcze dłużej. Wykorzystaj je, zanim spłynie lawa.
terrain-ash_slope-about = Nic tu nie płonie, a lawa dociera tu najpierw. Weź, co trzeba, i schodź.
terrain-lava-about = Spowalnia i parzy cię, a większość wrogów szybko zabija. Wpychaj ich do niej albo zmień ją wodą w skałę.
terrain-fresh_lava-about = Zabójcza jak każda lawa, ale wkrótce stygnie w nową skałę, w wodzie szybciej. Zaczekaj, nim przejdziesz.
terrain-slag_trail-about = Spowalnia i rani ciebie, ale nie hordę. Stygnie po chwili, a od wody natychmiast.
terrain-basalt-about = Zastygła lawa: bezpieczny grunt, nawet na wodzie, który nie płonie. Skorpiony są na nim szybsze.
terrain-vent-about = Wybucha raz po raz, a od ognia wcześniej. Prowadź po niej hordę i trzymaj się z dala.
terrain-venting-about = Fumarola tuż przed wybuchem. Zrani i ciebie, i hordę: uciekaj.
terrain-fissure-about = Ziemia zaraz pęknie i wypełni się lawą. Zejdź z niej i pozwól wejść hordzie.

# This Polish translation is model-made.

## Heroes

hero-mage = Mag
hero-mage-about = Ciska kule ognia tam, gdzie celujesz, i nie ma słabych stron. W sam raz na początek.
hero-dancer = Tancerka
hero-dancer-about = Szybka i krucha. Wabi hordę na swój płonący olej i robi zrywy dwa razy częściej.
hero-smith = Kowal
hero-smith-about = Powolny, opancerzony i trudny do zabicia. Walczy z bliska, żużlem i parą.
hero-pilgrim = Pielgrzym
hero-pilgrim-about = Jego czary są słabe, ale ogień niesie się daleko i mocno parzy. Walczą za niego wiatr i ziemia.

## Difficulties and modes

difficulty-easy = Spokojne
difficulty-easy-about = Wrogów jest mniej, są słabsi i lekko biją.
difficulty-normal = Wzburzone
difficulty-normal-about = Gra taka, jaka ma być.
difficulty-hard = Sztormowe
difficulty-hard-about = Wrogów jest więcej, są twardsi i mocno biją.
mode-standard = Standardowy
mode-standard-about = Wytrzymaj piętnaście minut, a potem pokonaj to, co czeka na szczycie.
mode-endless = Bez końca
mode-endless-about = Ogromna wyspa. Morze cofa się i wraca, bossowie powracają, a horda rośnie bez końca.

## Spells, each followed by its evolution

spell-fireball = Kula ognia
spell-fireball-about = Leci tam, gdzie celujesz, wybucha i podpala ziemię.
spell-comet = Kometa
spell-comet-about = Przedziera się przez tłum i zostawia płonący ślad.
spell-cinders = Płonący żużel
spell-cinders-about = Płonące kamienie krążą przez chwilę wokół ciebie.
spell-corona = Korona słońc
spell-corona-about = Krąg słońc, które nigdy nie zachodzą i wypalają każdy teren.
spell-sunbeam = Promień słońca
spell-sunbeam-about = Razi wszystko na linii w stronę najbliższego wroga.
spell-prism = Pryzmat
spell-prism-about = Promienie strzelają na wszystkie strony.
spell-steam = Para
spell-steam-about = Bucha wokół ciebie, a mokrych wrogów parzy dużo mocniej.
spell-geyser = Gejzer
spell-geyser-about = Wrzące gejzery tryskają pod pobliskimi wrogami.
spell-oil = Olej
spell-oil-about = Zostawiasz olej, który staje w ogniu. Zapłonie nawet piasek i popiół.
spell-wildfire = Pożoga
spell-wildfire-about = Każdy krok wznieca pożar, który trwa i się szerzy.
spell-meteor = Meteor
spell-meteor-about = Spada na tłum i wznieca wielki pożar.
spell-starfall = Deszcz gwiazd
spell-starfall-about = Gwiazdy spadają bez ustanku i podpalają każdy teren.
spell-gust = Podmuch
spell-gust-about = Odrzuca wrogów i pędzi na nich ogień po ziemi.
spell-firestorm = Burza ognia
spell-firestorm-about = Wicher płomieni, który podpala całą ziemię na swej drodze.
spell-imp = Chochlik
spell-imp-about = Mały czart poluje w pobliżu i podpala wrogów.
spell-phoenix = Feniks
spell-phoenix-about = Wielkie ptaki mkną nad polem bitwy, ciągnąc za sobą ogień.
spell-spark = Iskra
spell-spark-about = Skacze z wroga na wroga, omijając każdą tarczę.
spell-thunderfire = Ognisty grom
spell-thunderfire-about = Każdy skok kończy się wybuchem ognia.
spell-wall = Ściana ognia
spell-wall-about = Staje między tobą a najbliższym wrogiem i go powstrzymuje.
spell-crucible = Tygiel
spell-crucible-about = Ściana zamyka się wokół ciebie w pierścień.

## Passives

passive-knuckles = Kastet
passive-knuckles-about = Twoje czary biją mocniej.
passive-hourglass = Klepsydra
passive-hourglass-about = Częściej rzucasz czary.
passive-bellows = Miech
passive-bellows-about = Wybuchy, promienie i kałuże są szersze.
passive-spyglass = Luneta
passive-spyglass-about = Czary sięgają dalej i lecą szybciej.
passive-candle = Świeca
passive-candle-about = Ściany, krążące czary i chowańce trwają dłużej.
passive-mirror = Lustro
passive-mirror-about = Dodatkowy pocisk, promień, skok lub chowaniec.
passive-coal = Węgiel
passive-coal-about = Twój ogień niesie się dalej po ziemi.
passive-pitch = Smoła
passive-pitch-about = Płonąca ziemia i podpalenie mocniej ranią wrogów.
passive-boots = Buty
passive-boots-about = Szybciej chodzisz i pływasz.
passive-heartstone = Kamień serca
passive-heartstone-about = Masz więcej zdrowia.
passive-salve = Maść
passive-salve-about = Stale odzyskujesz zdrowie.
passive-scales = Łuski
passive-scales-about = Ciosy mniej cię ranią.
passive-lodestone = Magnetyt
passive-lodestone-about = Przyciągasz żar z większej odległości.
passive-feather = Pióro
passive-feather-about = Możesz częściej robić zrywy.

feast = Uczta
feast-about = Zjedz i walcz dalej.

## Enemies and bosses

enemy-crab = Krab
enemy-drowned = Topielec
enemy-turtle = Żółw
enemy-lancer = Lansjer
enemy-puffer = Rozdymka
enemy-jelly = Meduza
enemy-jellylet = Młoda meduza
enemy-gull = Mewa
enemy-eel = Węgorz
enemy-warden = Strażnik
enemy-priest = Kapłan Przypływu
enemy-urchin = Jeżowiec
enemy-angler = Żabnica
enemy-crab_king = Król Krabów
enemy-sea_witch = Morska Wiedźma
enemy-kraken = Kraken

## Feats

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

# This Polish translation is model-made.

# The pieces that the text of a charm, a hero or a status is made of. A name is put in as it is, so word
# each piece so that no name needs to be inflected.

## Sentences

rule-trigger = { $when }: { $deeds }.
rule-if = { $when }, jeśli { $conditions }
rule-while = Gdy { $conditions }: { $boosts }.
rule-always = { $boosts }.
rule-and = { $first } i { $second }
rule-list = { $first }, { $second }
# What is done or heard, and the fine print.
rule-aside = { $words } ({ $aside })
rule-chance = { $percent }% szans
rule-cooldown = najwyżej raz na { $seconds } s
rule-weighed = szybkie trafienia liczą się słabiej
rule-boost = { $stat } { $value }
rule-status = { $status }: { $effects }.
rule-meeting = Ze statusem „{ $other }”: { $deeds }.

## When. Each is given $every.

on-cast =
    { $every ->
        [1] Przy rzuceniu czaru
        [few] Co { $every } czary
        [many] Co { $every } czarów
       *[other] Co { $every } czaru
    }
on-hit =
    { $every ->
        [1] Przy trafieniu
        [many] Co { $every } trafień
       *[other] Co { $every } trafienia
    }
on-kill =
    { $every ->
        [1] Przy zabiciu
        [few] Co { $every } zabójstwa
        [many] Co { $every } zabójstw
       *[other] Co { $every } zabójstwa
    }
on-seconds =
    { $every ->
        [1] Co sekundę
       *[other] Co { $every } s
    }
on-tiles =
    { $every ->
        [1] Co pole drogi
        [many] Co { $every } pól drogi
       *[other] Co { $every } pola drogi
    }
on-groundlit =
    { $every ->
        [1] Przy podpaleniu pola
        [few] Co { $every } podpalone pola
        [many] Co { $every } podpalonych pól
       *[other] Co { $every } podpalonego pola
    }
on-hurt = Gdy otrzymasz cios
on-dash = Przy zrywie
on-heal = Gdy odzyskasz zdrowie
on-level = Na nowym poziomie
on-pickup = Gdy podniesiesz znalezisko
on-relic = Gdy zdobędziesz relikt
on-treefallen = Gdy spłonie drzewo
on-enterwater = Gdy wejdziesz do wody
on-leavewater = Gdy wyjdziesz z wody
on-tide = Gdy naciera przypływ, lód lub lawa
on-windturn = Gdy zmieni się wiatr
on-boss = Gdy zjawi się boss
# Follows one of those that does not count for itself.
on-every = co { $every }. raz

## Conditions. Each follows "if" or "while".

if-ground-water = jesteś w wodzie
if-ground-dry = jesteś na lądzie
if-ground-ash = jesteś na popiele
if-ground-burning = jesteś wśród płomieni
if-ground-oiled = jesteś na oleju
if-ground-fuel = jesteś na łatwopalnej ziemi
if-ground-trees = jesteś przy drzewie
if-target-water = cel jest w wodzie
if-target-dry = cel jest na lądzie
if-target-ash = cel jest na popiele
if-target-burning = cel jest wśród płomieni
if-target-oiled = cel jest na oleju
if-target-fuel = cel jest na łatwopalnej ziemi
if-target-trees = cel jest przy drzewie
if-target-downwind = wiatr wieje w stronę celu
if-target-upwind = wiatr wieje od strony celu
if-target-uphill = cel jest wyżej od ciebie
if-target-downhill = cel jest niżej od ciebie
if-target-near = cel jest blisko
if-target-far = cel jest daleko
if-target-common = cel to zwykły wróg
if-target-elite = cel to elita lub boss
if-target-boss = cel to boss
if-target-has = cel ma status „{ $status }”
if-target-enemy = cel to „{ $enemy }”
if-target-terrain = cel jest na terenie „{ $terrain }”
if-by-hand = źródło to czar celowany ręcznie
if-by-spell = źródło to czar
if-by-fire = źródło to ogień
if-by-land = źródło to teren
if-by-status = źródło to status
if-by-trigger = źródło to amulet lub coś podobnego
if-target-health = cel ma najwyżej { $percent }% zdrowia
if-terrain = jesteś na terenie „{ $terrain }”
if-height-high = jesteś wysoko
if-height-low = jesteś na nizinie
if-wind-behind = biegniesz z wiatrem
if-wind-ahead = biegniesz pod wiatr
if-has = masz status „{ $status }”
if-health-below = masz najwyżej { $percent }% zdrowia
if-health-above = masz co najmniej { $percent }% zdrowia
if-moving = się poruszasz
if-still = stoisz w miejscu
if-source-tag = źródło ma znak „{ $tag }”
if-held-tag = masz znak „{ $tag }”
if-crowded = wrogów w pobliżu jest co najmniej { $count }
if-alone = w pobliżu nie ma wrogów

## What is done

do-cast = rzuć czar „{ $spell }”
do-damage = { $damage } pkt obrażeń
do-status = nałóż status „{ $status }”
do-push = odepchnij wrogów
do-pull = przyciągnij wrogów
do-light = wznieć ogień
do-ground-oil = rozlej olej
do-ground-wet = ugaś ogień
do-ground-grow = zazieleń popiół
do-ground-ash = obróć ziemię w popiół
do-ground-freeze = zamroź wodę
do-terrain = zmień ziemię w teren „{ $terrain }”
do-plant = posadź { $count } × „{ $prop }”
do-turn-wind = obróć wiatr
do-boosts = { $boosts } na { $seconds } s
do-stacks = kumulacja do ×{ $stacks }
do-hero-status = zyskaj status „{ $status }”
do-heal = odzyskaj { $health } pkt zdrowia
do-shield = { $health } pkt tarczy
do-costs = strać { $health } pkt zdrowia
do-hurts = { $damage } pkt obrażeń dla bohaterów
do-strike = ostrzeżenie, a potem { $damage } pkt obrażeń dla bohaterów
do-embers = żar +{ $count }
do-refresh-dash = zryw jest gotowy
do-drop = wypada „{ $pickup }”
do-summon = przywołanie: { $count } × „{ $enemy }”

## Where

at-hero = wokół ciebie
at-nearest = przy najbliższym wrogu
at-crowd = w tłumie
at-anywhere = gdzieś w pobliżu
at-radius = promień { $radius }
toward-aim = tam, gdzie celujesz
toward-ahead = przed tobą
toward-behind = za tobą
toward-downwind = z wiatrem
toward-upwind = pod wiatr
toward-downhill = w dół zbocza
toward-uphill = pod górę

## Rules that are turned off

knack-gills = W wodzie swobodnie oddychasz, czarujesz i biegasz.
knack-nospells = Nie rzucasz czarów. Niektóre poziomy dają amulety.
knack-nodash = Nie możesz robić zrywów.

## What a status does

effect-inflicts = Nakłada status „{ $status }”.
effect-damage = { $damage } pkt obrażeń na sekundę
effect-slower = o { $percent }% wolniej
effect-faster = o { $percent }% szybciej
effect-takes = otrzymywane obrażenia { $value }
effect-stuns = zwykły wróg nie rusza się ani nie atakuje
effect-becomes = zmienia się w status „{ $status }”

## A party

on-fall = Gdy towarzysz upadnie
on-rekindle = Gdy rozpalisz towarzysza
if-partner-near = towarzysz jest blisko
if-partner-far = najbliższy towarzysz jest daleko
if-partner-down = towarzysz leży
if-target-shared = cel płonie lub ma status od towarzysza
at-partner = przy najbliższym towarzyszu
to-partners = dla każdego towarzysza: { $deeds }
to-party = dla całej drużyny: { $deeds }
do-refresh-dashes = zryw jest gotowy

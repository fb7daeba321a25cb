# This German translation is model-made.

# The pieces that the text of a charm, a hero or a status is made of. A name is put in as it is, so word
# each piece so that no name needs to be inflected.

## Sentences

rule-trigger = { $when }: { $deeds }.
rule-if = { $when }, wenn { $conditions }
rule-while = Solange { $conditions }: { $boosts }.
rule-always = { $boosts }.
rule-and = { $first } und { $second }
rule-list = { $first }, { $second }
# What is done or heard, and the fine print.
rule-aside = { $words } ({ $aside })
rule-chance = { $percent }% Chance
rule-cooldown = höchstens alle { $seconds } s
rule-weighed = schnelle Treffer zählen weniger
rule-boost = { $value } { $stat }
rule-status = { $status }: { $effects }.
rule-meeting = Mit „{ $other }“: { $deeds }.

## When. Each is given $every.

on-cast =
    { $every ->
        [1] Beim Zaubern
       *[other] Alle { $every } Zauber
    }
on-hit =
    { $every ->
        [1] Bei einem Treffer
       *[other] Alle { $every } Treffer
    }
on-kill =
    { $every ->
        [1] Beim Besiegen
       *[other] Alle { $every } besiegten Gegner
    }
on-seconds =
    { $every ->
        [1] Jede Sekunde
       *[other] Alle { $every } s
    }
on-tiles =
    { $every ->
        [1] Pro gelaufenem Feld
       *[other] Alle { $every } gelaufenen Felder
    }
on-groundlit =
    { $every ->
        [1] Pro entzündetem Feld
       *[other] Alle { $every } entzündeten Felder
    }
on-hurt = Bei erlittenem Treffer
on-dash = Beim Sprint
on-heal = Bei Heilung
on-level = Beim Stufenaufstieg
on-pickup = Beim Aufheben eines Fundes
on-relic = Beim Bergen eines Relikts
on-treefallen = Sobald ein Baum abbrennt
on-enterwater = Beim Betreten des Wassers
on-leavewater = Beim Verlassen des Wassers
on-tide = Sobald Flut, Eis oder Lava vorrückt
on-windturn = Sobald der Wind dreht
on-boss = Sobald ein Boss erscheint
# Follows one of those that does not count for itself.
on-every = jedes { $every }. Mal

## Conditions. Each follows "if" or "while".

if-ground-water = du im Wasser bist
if-ground-dry = du an Land bist
if-ground-ash = du auf Asche bist
if-ground-burning = du im Feuer bist
if-ground-oiled = du auf Öl bist
if-ground-fuel = du auf brennbarem Boden bist
if-ground-trees = du bei einem Baum bist
if-target-water = das Ziel im Wasser ist
if-target-dry = das Ziel an Land ist
if-target-ash = das Ziel auf Asche ist
if-target-burning = das Ziel im Feuer ist
if-target-oiled = das Ziel auf Öl ist
if-target-fuel = das Ziel auf brennbarem Boden ist
if-target-trees = das Ziel bei einem Baum ist
if-target-downwind = der Wind zum Ziel hin weht
if-target-upwind = der Wind vom Ziel her weht
if-target-uphill = das Ziel höher steht als du
if-target-downhill = das Ziel tiefer steht als du
if-target-near = das Ziel nah ist
if-target-far = das Ziel weit weg ist
if-target-common = das Ziel ein normaler Gegner ist
if-target-elite = das Ziel Elitegegner oder Boss ist
if-target-boss = das Ziel ein Boss ist
if-target-has = das Ziel „{ $status }“ ist
if-target-enemy = das Ziel vom Typ „{ $enemy }“ ist
if-target-terrain = das Ziel im Gelände „{ $terrain }“ ist
if-by-hand = die Quelle ein von Hand gezielter Zauber ist
if-by-spell = die Quelle ein Zauber ist
if-by-fire = die Quelle Feuer ist
if-by-land = die Quelle das Gelände ist
if-by-status = die Quelle ein Zustand ist
if-by-trigger = die Quelle ein Amulett oder Ähnliches ist
if-target-health = das Ziel höchstens { $percent }% Leben hat
if-terrain = du im Gelände „{ $terrain }“ bist
if-height-high = du hoch oben bist
if-height-low = du im Tiefland bist
if-wind-behind = du mit dem Wind läufst
if-wind-ahead = du gegen den Wind läufst
if-has = du „{ $status }“ bist
if-health-below = du höchstens { $percent }% Leben hast
if-health-above = du mindestens { $percent }% Leben hast
if-moving = du dich bewegst
if-still = du stillstehst
if-source-tag = die Quelle das Zeichen „{ $tag }“ trägt
if-held-tag = du das Zeichen „{ $tag }“ trägst
if-crowded = du mindestens { $count } Gegner um dich hast
if-alone = kein Gegner nah ist

## What is done

do-cast = „{ $spell }“ wirken
do-damage = { $damage } Schaden
do-status = „{ $status }“ zufügen
do-push = Gegner wegstoßen
do-pull = Gegner heranziehen
do-light = Feuer legen
do-ground-oil = Öl vergießen
do-ground-wet = Feuer löschen
do-ground-grow = Asche begrünen
do-ground-ash = Boden zu Asche machen
do-ground-freeze = Wasser gefrieren lassen
do-terrain = Boden wird zu „{ $terrain }“
do-plant = { $count } × { $prop } pflanzen
do-turn-wind = den Wind drehen
do-boosts = { $boosts } für { $seconds } s
do-stacks = bis zu { $stacks }-mal
do-hero-status = du wirst „{ $status }“
do-heal = { $health } Leben heilen
do-shield = { $health } Schild
do-costs = { $health } Leben verlieren
do-hurts = { $damage } Schaden an Helden
do-strike = eine Warnung, dann { $damage } Schaden an Helden
do-embers = Glut +{ $count }
do-refresh-dash = dein Sprint ist bereit
do-drop = 1 × { $pickup } fallen lassen
do-summon = { $count } × { $enemy } beschwören

## Where

at-hero = um dich herum
at-nearest = beim nächsten Gegner
at-crowd = in der Menge
at-anywhere = irgendwo in der Nähe
at-radius = Radius { $radius }
toward-aim = in Zielrichtung
toward-ahead = vor dir
toward-behind = hinter dir
toward-downwind = mit dem Wind
toward-upwind = gegen den Wind
toward-downhill = bergab
toward-uphill = bergauf

## Rules that are turned off

knack-gills = Im Wasser atmest, zauberst und läufst du ungehindert.
knack-nospells = Du wirkst keine Zauber. Manche Stufen bieten Amulette.
knack-nodash = Du kannst nicht sprinten.

## What a status does

effect-inflicts = Fügt „{ $status }“ zu.
effect-damage = { $damage } Schaden pro Sekunde
effect-slower = { $percent }% langsamer
effect-faster = { $percent }% schneller
effect-takes = erleidet { $value } Schaden
effect-stuns = gewöhnliche Gegner sind gelähmt
effect-becomes = wird zu „{ $status }“

## A party

on-fall = Wenn ein Partner fällt
on-rekindle = Wenn du einen Partner neu entfachst
if-partner-near = ein Partner nah ist
if-partner-far = der nächste Partner weit weg ist
if-partner-down = ein Partner gefallen ist
if-target-shared = ein Partner das Ziel entzündet oder mit einem Status belegt hat
at-partner = beim nächsten Partner
to-partners = für jeden Partner: { $deeds }
to-party = für die ganze Gruppe: { $deeds }
do-refresh-dashes = der Sprint ist bereit

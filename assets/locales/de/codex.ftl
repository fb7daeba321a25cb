# This German translation is model-made.

# What the codex says of each enemy and terrain. It adds the numbers from the data.

## Enemies of the meadow

enemy-sandhopper-about = Langsam und schwach, aber nie allein. Ein Grasbrand räumt ganze Scharen ab.
enemy-crab-about = Krabbelt in Schwärmen auf dich zu. Halte brennenden Boden zwischen euch.
enemy-hermit-about = Sein Haus schwächt Zauber von vorn ab. Triff ihn von der Seite oder lock ihn ins Feuer.
enemy-drowned-about = Langsam und zäh, im Wasser etwas schneller. Lock ihn an Land und durch ein langes Feuer.
enemy-turtle-about = Sehr zäh und kaum wegzustoßen, aber an Land langsam. Umkreise sie und lass sie brennen.
enemy-lancer-about = Hält an, zielt und stürmt geradeaus. Tritt aus der markierten Bahn.
enemy-puffer-about = Hält Abstand und spuckt langsame Geschosse. Weich aus und geh nah heran: Er hält wenig aus.
enemy-jelly-about = Zerfällt beim Tod in flinke Junge. Töte sie auf brennendem Boden, dann brennen auch die.
enemy-jellylet-about = Schießt aus einer toten Qualle hervor. Flink, aber schwach: Empfang die Brut mit einem Flächenzauber.
enemy-gull-about = Fliegt schnell über Bäume, Wasser und brennenden Boden. Hol sie mit einem Zauber herunter.
enemy-flying_fish-about = Fliegt über alles hinweg und löscht das Feuer unter sich. Triff ihn, bevor er deinen Brand erreicht.
enemy-eel-about = Bleibt im Wasser, wo er sehr schnell ist. Halte dich vom Ufer fern und lass ihn kriechen.
enemy-warden-about = Sein Schild hält Zauber von vorn fast ganz ab. Umgeh ihn oder entzünde den Boden unter ihm.
enemy-priest-about = Löscht den Boden ringsum und macht die Horde nass, sodass sie nicht brennt. Töte ihn zuerst.
enemy-urchin-about = Rollt heran und sprengt sich. Töte ihn früh oder sprinte aus dem Kreis.
enemy-angler-about = Bleibt hinten und spornt die Gegner ringsum an. Schalte ihn aus, bevor die Horde dich einholt.
enemy-crab_king-about = Schlägt nah zu und stürmt von fern; verwundet ruft er Krabben und lässt Anker regnen. Weich zur Seite aus.
enemy-old_moray-about = Zieht dich mit Haken heran, springt und löscht dein Feuer. Meide die Haken und das Wasser, wo sie schneller ist.
enemy-sea_witch-about = Fliegt, löscht dein Feuer, schickt Salven und Wasserhosen, verwundet auch Aale. Schlüpf durch die Lücken und ziel auf sie.
enemy-kraken-about = Tentakel schlagen von unten zu, Tinte fliegt in Ringen. Halte Abstand und siege, bevor er in Rage gerät.

## Enemies of the glacier

enemy-lemming-about = Schwach und an Land langsam, aber flink auf Eis. Schmilz das Eis unter der Schar.
enemy-auk-about = Rutscht schnell übers Eis und stößt dich weg. Stell ihn an Land, fern von offenem Wasser.
enemy-rime_walker-about = Eiswasser schadet ihm nicht, und er friert der Horde einen Weg. Töte ihn, bevor er deine Löcher schließt.
enemy-musk_ox-about = Stürmt los und schleudert dich weit. Fürs Eis ist er zu schwer: Lock ihn hinaus und weich aus.
enemy-leopard_seal-about = Schwimmt schnell, heilt im Eiswasser und springt dich an. Meide Eislöcher und erledige ihn an Land.
enemy-snow_petrel-about = Fliegt heran und wirft Hagel, der das Eis unter dir bricht. Verlass den Kreis sofort.
enemy-rime_witch-about = Wirft von fern Splitter, die dich unterkühlen und Wasser gefrieren lassen. Weich aus und geh nah heran.
enemy-ice_bear-about = Stürmt, zerschlägt das Eis und stößt dich weg; verwundet springt er und ruft Seeleoparden. Kämpfe auf festem Boden.
enemy-frost_wyrm-about = Vereist den Boden, wirft Splitterringe und stürzt sich auf dich. Bleib auf festem Grund und siege, bevor er in Rage gerät.

## Enemies of the marsh

enemy-leech-about = Schwach, aber flink im Wasser, wo er heilt. Lock die Schar ins Schilf und zünde es an.
enemy-mudskipper-about = Rast über Schlamm und verpufftes Gas. Stell den Schwarm in Schilf oder Torf, wo er langsamer ist und brennt.
enemy-bog_body-about = Trieft beim Gehen und löscht eine Gasse in dein Feuer. Triff sie mit Zaubern, bevor die Horde folgt.
enemy-crocodile-about = Im Wasser schnell und schwer zu verletzen; sein Biss zerrt dich mit. Lock es an Land, wo es langsam ist.
enemy-bullfrog-about = Springt über Wasser und Feuer dorthin, wo du standest. Lauf weiter und triff ihn bei der Landung.
enemy-wisp-about = Fliegt heran und wirft eine Flamme, die den Boden entzündet. Meide Gas, solange eines nah ist.
enemy-gasbag-about = Spuckt von fern Sumpfgas und hinterlässt beim Tod noch mehr. Töte sie in der Menge und zünde das Gas aus der Ferne.
enemy-grey_heron-about = Stößt blitzschnell zu und springt; seine Flügel werfen dich zurück und löschen Feuer. Weich seitwärts aus.
enemy-hydra-about = Verteilt Gas und zündet es; ihr Biss zieht dich heran. Meide das Gas und halte sie vom Wasser fern, wo sie heilt.

## Enemies of the volcano

enemy-ash_beetle-about = Schwach, aber flinker auf Aschehängen und schwarzem Sand. Lock die Schar ins Gestrüpp und zünde es an.
enemy-scorpion-about = Kommt in Schwärmen, flinker auf neuem Fels, langsamer im Wasser. Empfang ihn in brennendem Gestrüpp.
enemy-slag_slug-about = Kriecht unversehrt durch Lava und hinterlässt heiße Schlacke, die nur dir schadet. Kreuze ihre Spur nicht.
enemy-basalt_ram-about = Stürmt los und schleudert dich sehr weit. Tritt aus seiner Bahn, vor allem mit Lava im Rücken.
enemy-salamander-about = Schwimmt schnell in Lava und heilt darin. Lock ihn vom Strom weg, bevor du kämpfst.
enemy-ash_bat-about = Fliegt heran und wirft einen Stein, der heiße Schlacke hinterlässt. Verlass den Kreis und hol sie herunter.
enemy-geyser_snail-about = Lava schadet ihr nicht; sie löscht Feuer und macht die Horde ringsum nass. Töte sie zuerst.
enemy-forge_golem-about = Sein Schlag schleudert dich weit, sein Schlackenregen hinterlässt Lava. Lock ihn von der Lava weg, in der er heilt.
enemy-caldera_drake-about = Fliegt, wirft Schlacke und Splitterringe. Seine Flügel schleudern dich weit, also meide Lava im Rücken.

## Terrains of the meadow

terrain-deep_water-about = Beim Schwimmen kannst du weder zaubern noch sprinten, und die Luft geht dir aus. Schwimm ans Ufer.
terrain-shallow_water-about = Bremst dich, löscht Feuer und macht die Horde nass. Wate hindurch und kämpfe im Trockenen.
terrain-sand-about = Offener Boden, der nicht brennt und den die Flut zuerst holt. Bleib nicht zu lange.
terrain-grass-about = Brennt schnell, und das Feuer läuft mit dem Wind. Zünde es vor der Horde an; es wächst nach.
terrain-forest-about = Brennt lang und heiß; Bäume sperren den Weg, bis sie fallen. Spar ihn für große Horden: Nur Gras wächst nach.
terrain-rock-about = Hoher Grund, der nicht brennt. Teile die Horde an den Felsblöcken und verlass dich auf deine Zauber.

## Terrains of the glacier

terrain-open_ocean-about = Tief, tödlich kalt und friert nie zu. Es schadet dir und den meisten Gegnern: Kehr um.
terrain-cold_sea-about = Zu tief zum Waten. Es schadet dir und tötet die meisten Gegner rasch, bis Frost oder Zeit es zufrieren lässt.
terrain-cold_shallows-about = Hier kannst du waten, doch die Kälte schadet dir und tötet die meisten Gegner rasch. Friert mit der Zeit zu.
terrain-snowfield-about = Fester Boden ohne Brennstoff. Stell dich hierher und schmilz das Eis unter der Horde.
terrain-firn-about = Alter Schnee, der nicht brennt, seine Tannen aber schon. Zünde sie an, wenn die Horde sich hindurchdrängt.
terrain-lichen-about = Brennen wie Gras, sind auf dem Gletscher aber rar. Spar sie für große Horden.
terrain-high_lichen-about = Offener Brennstoff dicht unter dem Gipfel. Spar ihn auf, bis das Eis dich bergauf treibt.
terrain-crag-about = Der kahle Gipfel, auf dem nichts brennt. Teile die Horde an den Eistürmen.
terrain-sea_ice-about = Schnell und glatt. Feuer oder schwere Gegner brechen es: Tu das unter der Horde, nicht unter dir.
terrain-cracked_ice-about = Gibt gleich unter allen nach, die darauf stehen. Lauf herunter oder flicke es mit Frost.

## Terrains of the marsh

terrain-murk-about = Zu tief zum Waten, und es schadet dir, aber nicht der Horde. Geh außen herum oder warte auf die Ebbe.
terrain-channel-about = Eine Furt, die dich bremst und Feuer löscht. Quere sie rasch: Blutegel und Krokodile sind hier zu Hause.
terrain-mud-about = Brennt nicht und bremst dich etwas, während Schlammspringer darüber rasen. Kämpfe weiter landeinwärts.
terrain-reed_bed-about = Feuer rast durchs Schilf und ist bald vorbei. Zünde es erst an, wenn die Horde drin ist.
terrain-peat-about = Brennt langsam, schwelt und flammt dann noch einmal auf. Führ die Horde erneut darüber.
terrain-carr-about = Hoher, bewaldeter Grund, der lang und heiß brennt. Spar ihn für die Flut auf.
terrain-smouldering_peat-about = Flammt bald von selbst auf, wenn kein Wasser ihn löscht. Bring bis dahin die Horde darauf.
terrain-flaring_peat-about = Das zweite Feuer des Torfs, heißer und länger als das erste. Halte die Horde darin.
terrain-marsh_gas-about = Explodiert kurz nach dem Zünden in Ketten und schadet dir wie der Horde. Zünde es aus der Ferne.
terrain-spent_gas-about = Vorerst sicher und ohne Brennstoff. Das Gas sickert mit der Zeit nach, also komm wieder.

## Terrains of the volcano

terrain-dark_sea-about = Beim Schwimmen kannst du weder zaubern noch sprinten, und die Luft geht dir aus. Feuer macht daraus kein Land.
terrain-hot_shallows-about = Bremst dich. Feuer macht es zu Lava, dann zu neuem Fels: Entzünde es unter der Horde, nicht unter dir.
terrain-black_sand-about = Ein Ufer, das nicht brennt und das die Lava am längsten verschont. Halte dir einen Weg hierher frei.
terrain-scrub-about = Brennt wie Gras, seine Bäume noch länger. Nutze es, bevor die Lava herabfließt.
terrain-ash_slope-about = Hier brennt nichts, und die Lava kommt zuerst hierher. Hol dir, was du brauchst, und steig ab.
terrain-lava-about = Bremst und verbrennt dich und tötet die meisten Gegner rasch. Stoß sie hinein oder kühle die Lava mit Wasser.
terrain-fresh_lava-about = So tödlich wie jede Lava, erstarrt aber bald zu neuem Fels, mit Wasser noch früher. Warte, bevor du sie querst.
terrain-slag_trail-about = Bremst dich und schadet dir, aber nicht der Horde. Kühlt rasch ab, mit Wasser sofort.
terrain-basalt-about = Erstarrte Lava: sicherer Boden, auch über Wasser, der nicht brennt. Skorpione sind darauf flinker.
terrain-vent-about = Bricht immer wieder aus, mit Feuer früher. Führ die Horde darüber und halte Abstand.
terrain-venting-about = Ein Schlot kurz vor dem Ausbruch. Die Explosion schadet dir wie der Horde: Lauf weg.
terrain-fissure-about = Der Boden platzt gleich auf und füllt sich mit Lava. Tritt zur Seite und lass die Horde hineinlaufen.

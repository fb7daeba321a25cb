# What the codex says of each enemy and terrain. It adds the numbers from the data.

## Enemies of the meadow

enemy-sandhopper-about = Slow and frail, but never alone. One grass fire clears a whole crowd.
enemy-crab-about = Scuttles straight at you in swarms. Keep burning ground between you and them.
enemy-hermit-about = Its shell weakens spells from the front. Hit it from the side, or lead it through fire.
enemy-drowned-about = Slow and sturdy, and a little quicker in water. Draw him inland, through a long fire.
enemy-turtle-about = Very tough and hard to push, but slow on land. Circle it and let it burn.
enemy-lancer-about = Stops, takes aim and charges in a straight line. Step out of the marked lane.
enemy-puffer-about = Keeps its distance and spits slow shots. Sidestep them and close in: it is frail.
enemy-jelly-about = Splits into quick young when it dies. Kill it on burning ground, and they burn too.
enemy-jellylet-about = Darts out of a dead jellyfish. Quick but frail: meet the brood with a wide spell.
enemy-gull-about = Flies fast over trees, water and burning ground. Shoot it down with a spell.
enemy-flying_fish-about = Flies over everything and puts out the fire beneath it. Shoot it before it reaches your blaze.
enemy-eel-about = Keeps to the water, where it is very fast. Stay back from the shore and make it crawl.
enemy-warden-about = His shield stops most of a spell from the front. Get behind him, or burn the ground he walks on.
enemy-priest-about = Puts out the ground around him and wets the horde, so that it cannot burn. Kill him first.
enemy-urchin-about = Rolls up to you and blows itself up. Kill it early, or dash out of the circle.
enemy-angler-about = Hangs back and speeds up the enemies around it. Pick it off before the horde runs you down.
enemy-crab_king-about = Slams up close and charges from afar; once hurt, he calls crabs and rains anchors. Keep moving sideways.
enemy-old_moray-about = Hooks you in, leaps on you and drowns your fire. Dodge the hooks, and fight far from water, where it is faster.
enemy-sea_witch-about = Flies, douses your fire and sends brine and waterspouts; once hurt, eels too. Slip between the shots and aim at her.
enemy-kraken-about = Tentacles strike from below, and ink flies in rings. Keep out of its reach, and win before it is enraged.

## Enemies of the glacier

enemy-lemming-about = Frail and slow on land, but quick on ice. Melt the ice under the crowd.
enemy-auk-about = Slides fast over ice and knocks you back. Meet it on land, away from open water.
enemy-rime_walker-about = Icy water does not harm it, and it freezes a path for the horde. Kill it before it closes your holes.
enemy-musk_ox-about = Charges and throws you far. It is too heavy for ice: lure it out there and step aside.
enemy-leopard_seal-about = Swims fast, heals in icy water and leaps out at you. Keep away from holes, and finish it on land.
enemy-snow_petrel-about = Flies in close and drops hail that cracks the ice under you. Leave the circle at once.
enemy-rime_witch-about = Throws shards from afar that chill you and freeze the water. Sidestep them and close in.
enemy-ice_bear-about = Charges, smashes the ice and throws you back; once hurt, it pounces and calls seals. Fight it on solid ground.
enemy-frost_wyrm-about = Glazes the ground with ice, throws rings of shards and dives on you. Keep a firm footing, and win before it is enraged.

## Enemies of the marsh

enemy-leech-about = Frail, but quick in water, where it heals. Draw the crowd into the reeds and light them.
enemy-mudskipper-about = Races over mud and spent gas. Meet the swarm in reeds or on peat, where it is slower and burns.
enemy-bog_body-about = Drips as it walks, and puts out a path through your fire. Hit it with spells before the horde follows.
enemy-crocodile-about = Fast and hard to hurt in water, and its bite drags you. Lure it onto land, where it is slow.
enemy-bullfrog-about = Leaps over water and fire to where you stood. Move on, and hit it as it lands.
enemy-wisp-about = Flies in close and drops a flame that lights the ground. Keep clear of gas while one is near.
enemy-gasbag-about = Spits marsh gas from afar, and leaves more when it dies. Kill it in the crowd, then light the gas from a distance.
enemy-grey_heron-about = Stabs in a swift line and leaps; its wings throw you back and put out fire. Dodge sideways, never straight back.
enemy-hydra-about = Spreads gas and then lights it; its bite pulls you in. Stay out of the gas, and keep it from the water, where it heals.

## Enemies of the volcano

enemy-ash_beetle-about = Frail, but quicker on ash slopes and black sand. Draw the crowd into the scrub and light it.
enemy-scorpion-about = Comes in swarms, quicker on new rock and slower in water. Meet it in burning scrub.
enemy-slag_slug-about = Crawls unharmed through lava and leaves hot slag that hurts only you. Do not cross its trail.
enemy-basalt_ram-about = Charges and throws you very far. Step out of its lane, above all with lava behind you.
enemy-salamander-about = Swims fast in lava and heals there. Draw it away from the flow before you fight.
enemy-ash_bat-about = Flies in close and drops a stone that leaves hot slag. Leave the circle and shoot it down.
enemy-geyser_snail-about = Unharmed by lava, it puts out fire and wets the horde around it. Kill it first.
enemy-forge_golem-about = Its slam throws you far, and its rain of slag leaves lava. Lead it away from lava, where it heals.
enemy-caldera_drake-about = Flies, drops slag and throws rings of splinters. Its wings hurl you far, so keep no lava at your back.

## Terrains of the meadow

terrain-deep_water-about = Swimming, you cannot cast or dash, and your breath runs out. Swim for the shore.
terrain-shallow_water-about = Slows you, puts out fire and wets the horde. Cross it, and fight on dry land.
terrain-sand-about = Open ground that does not burn, and the first that the tide takes. Do not linger.
terrain-grass-about = Burns fast, and the fire runs with the wind. Light it in the path of the horde; it grows back.
terrain-forest-about = Burns long and hot, and its trees block the way until they fall. Save it for a crowd: only grass grows back.
terrain-rock-about = High ground that does not burn. Use its boulders to split the horde, and rely on your spells.

## Terrains of the glacier

terrain-open_ocean-about = Deep, deadly cold, and it never freezes. It hurts you and most of the horde: turn back.
terrain-cold_sea-about = Too deep to wade. It hurts you and soon kills most enemies, until frost or time closes it with ice.
terrain-cold_shallows-about = You can wade here, but the cold hurts you and soon kills most enemies. It freezes over in time.
terrain-snowfield-about = Firm ground with nothing to burn. Stand here and melt the ice under the horde.
terrain-firn-about = Old snow that does not burn, though its firs do. Light a stand as the horde squeezes through.
terrain-lichen-about = Burns like grass, but the glacier has little of it. Save it for a crowd.
terrain-high_lichen-about = Open fuel just below the peak. Save it for when the ice drives you uphill.
terrain-crag-about = The bare peak, where nothing burns. Use its pillars of ice to split the horde.
terrain-sea_ice-about = Quick and slippery. Fire or a heavy enemy cracks it: break it under the horde, not under yourself.
terrain-cracked_ice-about = About to give way under all who stand on it. Get off, or mend it with frost.

## Terrains of the marsh

terrain-murk-about = Too deep to wade, and it hurts you but not the horde. Go round, or wait for low water.
terrain-channel-about = A ford that slows you and puts out fire. Cross quickly: leeches and crocodiles thrive here.
terrain-mud-about = Does not burn and slows you a little, while mudskippers race over it. Fight farther inland.
terrain-reed_bed-about = Fire races through reeds and is soon over. Light them once the horde is inside.
terrain-peat-about = Burns slowly, smoulders, and then flares up a second time. Lead the horde back over it.
terrain-carr-about = High, wooded ground that burns long and hot. Save it for when the tide is in.
terrain-smouldering_peat-about = It will soon flare up by itself, unless water reaches it. Have the horde on it by then.
terrain-flaring_peat-about = The second fire of peat, hotter and longer than the first. Keep the horde in it.
terrain-marsh_gas-about = Explodes in chains just after it is lit, and hurts you as well as the horde. Light it from afar.
terrain-spent_gas-about = Safe for now, with nothing to burn. The gas seeps back in time, so come again.

## Terrains of the volcano

terrain-dark_sea-about = Swimming, you cannot cast or dash, and your breath runs out. Fire makes no land of it.
terrain-hot_shallows-about = Slows you. Fire turns it to lava and then to new rock: light it under the horde, not under yourself.
terrain-black_sand-about = A shore that does not burn, and the last ground that the lava spares. Keep a way here open.
terrain-scrub-about = Burns like grass, and its trees burn longer. Use it before the lava comes down.
terrain-ash_slope-about = Nothing burns here, and the lava takes it first. Claim what you came for and go down.
terrain-lava-about = Slows and burns you, and soon kills most enemies. Push them in, or turn it to rock with water.
terrain-fresh_lava-about = As deadly as any lava, but it soon cools to new rock, and sooner in water. Wait before you cross.
terrain-slag_trail-about = Slows and hurts you, but not the horde. It cools in moments, or at once when wet.
terrain-basalt-about = Cooled lava: safe ground, even over water, that does not burn. Scorpions are quicker on it.
terrain-vent-about = Erupts again and again, and sooner when fire touches it. Lead the horde over it, and stand clear.
terrain-venting-about = A vent about to erupt. The blast hurts you as well as the horde: get clear.
terrain-fissure-about = The ground is about to burst and fill with lava. Step off, and let the horde walk in.

# Climates, and what the seed deals. `climate-ID-MESSAGE` is a climate's own wording of that message.

## Climates

climate-meadow = Meadow
climate-meadow-about = A green island, and a sea that climbs. Burn it now, or save the fuel?
climate-glacier = Glacier
climate-glacier-about = Little fuel, and a sea of ice. Melt the floor under the horde, but not under yourself.
climate-marsh = Marsh
climate-marsh-about = Gas, peat and a quick tide. Cross at low water, and be somewhere dry in time.
climate-volcano = Volcano
climate-volcano-about = Lava drives you down to the shore. Set fire to the shallows, and they turn to land.

## The glacier's words

climate-glacier-hud-tide-coming =
    The ice advances in { $seconds ->
        [one] { $seconds } second
       *[other] { $seconds } seconds
    }. Leave the striped ground!
climate-glacier-hud-tide-rising = The ice is closing in, and every hole freezes over!
climate-glacier-hud-high-tide = Still
climate-glacier-hud-boss-comes = Out of the cold
climate-glacier-map-flood = Ices over next
climate-glacier-hint-land = Fire cracks the ice, and a second later all that stands on it goes under. So do you.

## Each hint is given $map.

climate-glacier-hint-tide = The pack ice will climb over the low ground. Keep a way uphill open.   ·   { $map }: map
climate-marsh-hint-tide = The tide is quick here, and it goes out again. Wait on high ground, and cross at low water.   ·   { $map }: map
climate-volcano-hint-tide = Lava will come down from the crater. Keep a way to the shore open.   ·   { $map }: map

## The marsh's words

climate-marsh-hud-boss-comes = Out of the mire
climate-marsh-map-summit = High ground
climate-marsh-hint-land = Yellow gas explodes in chains, and hurts you too. Burnt peat flares up a second time.

## The volcano's words

climate-volcano-hud-tide-coming =
    The lava comes down in { $seconds ->
        [one] { $seconds } second
       *[other] { $seconds } seconds
    }. Leave the striped ground!
climate-volcano-hud-tide-rising = The lava is coming down!
climate-volcano-hud-high-tide = Still
climate-volcano-hud-boss-comes = Out of the fire
climate-volcano-map-flood = Lava next
climate-volcano-map-summit = Last shore
climate-volcano-hint-land = Lava hurts both sides, and most enemies go round it. Fire turns the shallows to lava, and then to new land.

## Interface

pick-climate = Climate
column-climate = Climate
map-site = Site
hud-horde = A horde of { $size }
hud-horde-doubles = It doubles in { $time }
hud-horde-outlive = Outlive it for { $time }
hud-horde-held = This machine holds no more
hud-horde-largest = There is no greater horde
hud-event-coming = { $event } in { $seconds } s
# An elite, and one of its modifiers.
hud-modified = { $name } · { $modifier }

## Events

event-gale = Gale
event-gale-about = Fire races downwind. So do you, but walking into it is slow.
event-rain = Downpour
event-rain-about = Every fire goes out, and everyone is soaked.
event-oil_wreck = Oil wreck
event-oil_wreck-about = A hull full of oil washes up near you. Light it when the horde is close.
event-stampede = Stampede
event-stampede-about = Herds run straight through. Step aside, or leave fire in their way.
event-king_tide = King tide
event-king_tide-about = The sea rises early, and then falls back. Get off the stripes.
event-thunderstorm = Thunderstorm
event-thunderstorm-about = Keep moving, and lightning strikes the horde. Stand still, and it strikes you.
event-ember_rain = Ember rain
event-ember_rain-about = Sparks light the land. Stand in the flames to gather embers.
event-drought = Drought
event-drought-about = Your fire runs much farther, but your dash is slow to come back.
event-migration = Migration
event-migration-about = Flocks sweep over, out of the reach of burning ground.
event-champions = Champions
event-champions-about = Two elites come for you. Each carries a chest.
event-bloom = Bloom
event-bloom-about = Ash grows back at once, and unburnt ground heals you.
event-blizzard = Blizzard
event-blizzard-about = Holes freeze over and the horde is chilled. So are you, if you stand still.
event-marsh_lights = Marsh lights
event-marsh_lights-about = Gas wells up all round you, and wisps come to light it.
event-eruption = Eruption
event-eruption-about = The ground cracks open. Where it glows, lava follows.
event-squall = Squall
event-squall-about = A band of rain crosses the marsh, and puts out all that is under it.

## Sites

site-wreck = Wreck
site-wreck-about = Stand in the ring to claim its relic.
site-far_wreck = Wreck
site-far_wreck-about = Stand in the ring to claim its relic.
site-shrine = Shrine
site-shrine-about = Stand in the ring to claim its relic.
site-high_shrine = Shrine
site-high_shrine-about = Stand in the ring to claim its relic.
site-beacon = Beacon
site-beacon-about = Light it for hotter fire and a wider pull on embers, for the whole run. A swarm will answer at once.
site-altar = Altar
site-altar-about = Stand in the ring to trade 40% of your full health for a rare charm.
site-nest = Nest
site-nest-about = It spawns enemies while you are near. Keep it burning until it dies, and it leaves a chest.
site-cage = Caged fox
site-cage-about = Hold the ring for 10 seconds against its jailers, and the fox fights for you for the whole run.
site-well = Cold well
site-well-about = One drink heals you and gives a shield. It puts out your fires, and for 25 seconds they hardly spread.
site-powder_store = Powder store
site-powder_store-about = Light it from afar when the horde is beside it. The blast hurts you too.
site-idol = Sea idol
site-idol-about = Take a fabled charm. Its keepers attack, and for the whole run you take 20% more from blows.
site-vane = Weathercock
site-vane-about = For the whole run, a dash turns the wind to where you aim. You walk slower into the wind.
site-oil_wreck = Oil wreck
site-oil_wreck-about = Light it, and burning oil floods the ground all round.

spell-fire_fox = Fire Fox
spell-fire_fox-about = It hunts beside the one who freed it.
status-lurking = Lurking
status-lurking-about = Hidden in the water, and hard to hurt.

## Modifiers of elites

modifier-swift = Swift
modifier-stout = Stout
modifier-shielded = Shielded
modifier-mending = Mending
modifier-brooding = Brooding
modifier-sodden = Sodden
modifier-leaping = Leaping
modifier-spiny = Spiny
modifier-herald = Herald
modifier-caller = Caller
modifier-stormy = Stormy
modifier-frosty = Frosty
modifier-molten = Molten

## Enemies

enemy-sandhopper = Sandhopper
enemy-hermit = Hermit Crab
enemy-flying_fish = Flying Fish
enemy-old_moray = The Old Moray
enemy-lemming = Lemming
enemy-auk = Auk
enemy-rime_walker = Rime Walker
enemy-musk_ox = Musk Ox
enemy-leopard_seal = Leopard Seal
enemy-snow_petrel = Snow Petrel
enemy-rime_witch = Rime Witch
enemy-ice_bear = The Ice Bear
enemy-frost_wyrm = The Frost Wyrm
enemy-leech = Leech
enemy-mudskipper = Mudskipper
enemy-bog_body = Bog Body
enemy-crocodile = Crocodile
enemy-bullfrog = Bullfrog
enemy-wisp = Wisp
enemy-gasbag = Gasbag
enemy-grey_heron = The Grey Heron
enemy-hydra = The Hydra
enemy-ash_beetle = Ash Beetle
enemy-scorpion = Scorpion
enemy-slag_slug = Slag Slug
enemy-basalt_ram = Basalt Ram
enemy-salamander = Salamander
enemy-ash_bat = Ash Bat
enemy-geyser_snail = Geyser Snail
enemy-forge_golem = The Forge Golem
enemy-caldera_drake = The Caldera Drake

## Ground

terrain-open_ocean = Open ocean
terrain-cold_sea = Icy water
terrain-cold_shallows = Icy shallows
terrain-snowfield = Snow
terrain-firn = Firn
terrain-lichen = Lichen
terrain-high_lichen = Lichen
terrain-crag = Crag
terrain-sea_ice = Ice
terrain-cracked_ice = Cracked ice
terrain-murk = Deep water
terrain-channel = Channel
terrain-mud = Mud
terrain-reed_bed = Reeds
terrain-peat = Peat
terrain-carr = Willow carr
terrain-smouldering_peat = Smouldering peat
terrain-flaring_peat = Flaring peat
terrain-marsh_gas = Marsh gas
terrain-spent_gas = Spent gas
terrain-dark_sea = Deep water
terrain-hot_shallows = Hot shallows
terrain-black_sand = Black sand
terrain-scrub = Scrub
terrain-ash_slope = Ash slope
terrain-lava = Lava
terrain-fresh_lava = Fresh lava
terrain-slag_trail = Slag
terrain-basalt = New rock
terrain-vent = Vent
terrain-venting = Vent
terrain-fissure = Fissure
prop-snow_fir = Fir
prop-serac = Serac
prop-willow = Willow
prop-snag = Dead tree
prop-dragon_tree = Dragon tree
prop-basalt_column = Basalt column

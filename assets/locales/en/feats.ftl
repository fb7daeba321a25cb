## Milestones

feat-quick_study = Quick Study
feat-quick_study-about = Reach level 10.
feat-tempered = Tempered
feat-tempered-about = Survive for 6 minutes.
feat-scorched_earth = Scorched Earth
feat-scorched_earth-about = Burn 15,000 tiles, over all runs.
feat-crab_boil = Crab Boil
feat-crab_boil-about = Slay 3,000 enemies, over all runs.
feat-adept = Adept
feat-adept-about = Reach level 22.
feat-high_ground = High Ground
feat-high_ground-about = Survive for 10 minutes.
feat-last_flame = Last Flame
feat-last_flame-about = Win a run.
feat-keeper = Keeper of the Fire
feat-keeper-about = Win 5 runs.
feat-boiling_sea = Boiling Sea
feat-boiling_sea-about = Slay 30,000 enemies in one run.
feat-second_dawn = Second Dawn
feat-second_dawn-about = Survive for 20 minutes.

## The way to each climate

feat-first_spark = First Spark
feat-first_spark-about = Finish a run, won or lost.
feat-cold_feet = Cold Feet
feat-cold_feet-about = Survive for 5 minutes on the glacier, over all runs.
feat-bog_trotter = Bog Trotter
feat-bog_trotter-about = Slay 1,000 enemies in the marsh, over all runs.

## Dares for any hero and climate

feat-hands_free = Hands in Pockets
feat-hands_free-about = Win without once casting a spell that you aim by hand.
feat-runaway_fire = Runaway Fire
feat-runaway_fire-about = Light one fire that runs 60 tiles across the island.
feat-fair_wind = Fair Wind
feat-fair_wind-about = Run 150 tiles with the wind at your back within 30 seconds.
feat-against_the_wind = Into the Teeth
feat-against_the_wind-about = Running into the wind, slay 2,200 enemies upwind of you within 20 seconds.
feat-untouched = Not a Scratch
feat-untouched-about = Go 8 minutes in a row without being hit.
feat-close_shave = Close Shave
feat-close_shave-about = Slay a boss while you have at most 20% health.
feat-steady_feet = No Hurry
feat-steady_feet-about = Reach level 20 without dashing once.
feat-let_it_burn = Let It Burn
feat-let_it_burn-about = Let burning, and not blows, slay 2,200 enemies within 5 seconds.
feat-beachcomber = Beachcomber
feat-beachcomber-about = Claim 11 sites in one run, such as wrecks, shrines and beacons.
feat-early_bird = Early Bird
feat-early_bird-about = Claim 5 sites, such as wrecks and shrines, before 3:00.
feat-full_house = Full House
feat-full_house-about = Hold 7 complete sets at once.
feat-scalding = Scalding
feat-scalding-about = Slay 800 wet enemies with Water spells or charms within 10 seconds.
feat-truce = Tea Break
feat-truce-about = Survive for 30 seconds in a row in which no enemy dies.
feat-fasting = Fasting
feat-fasting-about = Go 5 minutes in a row with no healing but regeneration.
feat-short_reign = Short Reign
feat-short_reign-about = Slay the first boss before 5:10.
feat-long_shot = Long Shot
feat-long_shot-about = Slay 6 elites or bosses from over 7 tiles away in one run.

## Each hero's idea

feat-stoked = Stoked
feat-stoked-about = As the Mage, cast by hand 120 times from inside flames within 20 seconds.
feat-point_blank = Point Blank
feat-point_blank-about = As the Mage, slay 150 nearby enemies with hand-aimed spells in 10 seconds.
feat-firewalker = Firewalker
feat-firewalker-about = As the Mage, run 220 tiles through flames within 20 seconds.
feat-tarantella = Tarantella
feat-tarantella-about = As the Dancer, dash 10 times with 5 or more enemies near, without being hit.
feat-follow_my_lead = Follow My Lead
feat-follow_my_lead-about = As the Dancer, slay 250 enemies with Oil spells or charms in 15 seconds.
feat-hold_the_forge = Hold the Forge
feat-hold_the_forge-about = As the Smith, slay 250 enemies while standing still in one run.
feat-thick_of_it = In the Thick of It
feat-thick_of_it-about = As the Smith, spend 10 s with 6 or more enemies near, never once alone.
feat-anvil = The Anvil
feat-anvil-about = As the Smith, take 20 hits within a minute.
feat-green_again = Green Again
feat-green_again-about = As the Pilgrim, walk 2,000 tiles over ash in one run.
feat-burnt_offering = Burnt Offering
feat-burnt_offering-about = As the Pilgrim, set 1,400 tiles alight within 10 seconds.
feat-ashes_to_ashes = Ashes to Ashes
feat-ashes_to_ashes-about = As the Pilgrim, slay 5 elites or bosses from ash in one run.
feat-ready_about = Ready About
feat-ready_about-about = As the Sailor, have the wind turn 15 times within a minute.
feat-full_sail = Full Sail
feat-full_sail-about = As the Sailor, slay 4,000 enemies in 20 seconds while running with the wind.
feat-in_his_element = In His Element
feat-in_his_element-about = As the Diver, slay 2,000 enemies from the water without leaving it.
feat-never_dry = Never Dry
feat-never_dry-about = As the Diver, be wet on land for 75 seconds out of 90.
feat-timber = Timber!
feat-timber-about = As the Forester, burn down 300 trees within 10 seconds.
feat-ambush = Ambush
feat-ambush-about = As the Forester, slay 7 elites or bosses near trees in one run.
feat-restless = Restless
feat-restless-about = As the Firebrand, walk 2,500 tiles without once standing still.
feat-slow_roast = Slow Roast
feat-slow_roast-about = As the Firebrand, let 2 bosses burn to death in one run.
feat-rockfall = Rockfall
feat-rockfall-about = As the Climber, from high up, slay 3,000 enemies below you in 15 seconds.
feat-head_for_heights = Head for Heights
feat-head_for_heights-about = As the Climber, spend 120 seconds high up before 5:00.
feat-dig_in = Dig In
feat-dig_in-about = As the Tinker, stand still for 15 seconds in a row.
feat-siege = Under Siege
feat-siege-about = As the Tinker, slay 2 bosses while standing still in one run.
feat-marked_for_death = Marked for Death
feat-marked_for_death-about = As the Hunter, slay 3,000 marked enemies within 15 seconds.
feat-unseen = Unseen
feat-unseen-about = As the Hunter, slay 20,000 enemies in a row without letting one come near.
feat-cold_hearth = Cold Hearth
feat-cold_hearth-about = As the Widow, tread 100 tiles of flames within a minute.
feat-shatter = Shards
feat-shatter-about = As the Widow, slay 700 frozen enemies within 10 seconds.

## The meadow

feat-clearing = Slash and Burn
feat-clearing-about = In the meadow, burn down 950 trees before 5:00.
feat-spare_the_wood = Spare the Wood
feat-spare_the_wood-about = In the meadow, reach level 12 without burning down a tree.
feat-forest_trap = Into the Woods
feat-forest_trap-about = In the meadow, let 1,500 enemies burn to death in the forest in 10 seconds.
feat-meet_the_tide = Meet the Tide
feat-meet_the_tide-about = In the meadow, be in the water as 3 tides begin to rise in one run.
feat-long_breath = Long Breath
feat-long_breath-about = In the meadow, swim 40 tiles of deep water without going ashore.
feat-burning_sand = Burning Sand
feat-burning_sand-about = In the meadow, oil and light 600 tiles of sand in one run.
feat-in_the_surf = In the Surf
feat-in_the_surf-about = In the meadow, slay 3,500 enemies that are in the water within 10 seconds.

## The glacier

feat-all_hands_lost = All Hands Lost
feat-all_hands_lost-about = On the glacier, sink 200 enemies in icy water within 5 seconds.
feat-speed_skater = Speed Skater
feat-speed_skater-about = On the glacier, slide 150 tiles over whole ice within 30 seconds.
feat-thin_ice = On Thin Ice
feat-thin_ice-about = On the glacier, cross 50 tiles of cracked ice without falling in.
feat-bigger_they_are = The Bigger They Are
feat-bigger_they_are-about = On the glacier, sink 150 musk oxen in one run.
feat-dry_socks = Dry Socks
feat-dry_socks-about = On the glacier, slay 2 bosses without stepping into water in between.
feat-ice_fishing = Ice Fishing
feat-ice_fishing-about = On the glacier, slay an elite or a boss while it is in the water.

## The marsh

feat-swamp_gas = Bad Air
feat-swamp_gas-about = In the marsh, blow up 250 enemies with gas within 3 seconds.
feat-chain_reaction = Chain Reaction
feat-chain_reaction-about = In the marsh, light 900 tiles of gas without being hit in between.
feat-twice_burned = Twice Burned
feat-twice_burned-about = In the marsh, burn 6,000 enemies to death on flaring peat in one run.
feat-high_and_dry = High and Dry
feat-high_and_dry-about = In the marsh, keep out of the water for 5 minutes in a row.
feat-wader = Wader
feat-wader-about = In the marsh, wade 220 tiles of shallow channels within a minute.
feat-low_water = Mudlark
feat-low_water-about = In the marsh, stand on mud and slay 1,600 enemies within 30 seconds.

## The volcano

feat-lava_bath = Lava Bath
feat-lava_bath-about = On the volcano, let the crater's lava take 400 enemies within 10 seconds.
feat-crater_watch = Crater Watch
feat-crater_watch-about = On the volcano, be high up as 2 lava flows begin in one run.
feat-old_faithful = Old Faithful
feat-old_faithful-about = On the volcano, let vents blow up 80 enemies on them in one run.
feat-hot_foot = Hotfoot
feat-hot_foot-about = On the volcano, cross 20 tiles of the crater's lava within a minute.
feat-boiling_shore = Molten Shore
feat-boiling_shore-about = On the volcano, let fresh lava take 250 enemies in one run.
feat-new_land = New Land
feat-new_land-about = On the volcano, walk 4,000 tiles over new rock in one run.
feat-home_ground = Home Ground
feat-home_ground-about = On the volcano, slay the Caldera Drake while you stand on new rock.

## Depths, and other ways to play

feat-first_descent = First Descent
feat-first_descent-about = Win at depth 1 or deeper.
feat-collector = Collector
feat-collector-about = Hold 15 charms at once, at depth 2 or deeper.
feat-undercurrent = Undercurrent
feat-undercurrent-about = Win at depth 3 or deeper.
feat-cold_and_dark = Cold and Dark
feat-cold_and_dark-about = Win at depth 6 or deeper.
feat-abyss = Light in the Abyss
feat-abyss-about = Win at depth 9 or deeper.
feat-rock_bottom = Rock Bottom
feat-rock_bottom-about = Win at depth 12.
feat-storm_rider = Storm Rider
feat-storm_rider-about = Win with the sea set to Tempest.
feat-catch_of_the_day = Catch of the Day
feat-catch_of_the_day-about = Slay 2 bosses in one run on the daily island.
feat-long_voyage = Long Voyage
feat-long_voyage-about = Slay 4 bosses in one Endless run.
feat-rich_harvest = Rich Harvest
feat-rich_harvest-about = Score 80,000 points in one run.

## Together

feat-good_company = Good Company
feat-good_company-about = In a party, survive for 5 minutes.
feat-back_on_your_feet = Back on Your Feet
feat-back_on_your_feet-about = Rekindle a partner 5 times, over all runs.
feat-pass_the_torch = Pass the Torch
feat-pass_the_torch-about = In 10 seconds, slay 250 enemies that a partner has lit or given a status.
feat-back_to_back = Back to Back
feat-back_to_back-about = Spend 60 seconds beside a partner with 6 enemies near, and no fall between.
feat-last_one_standing = Avenger
feat-last_one_standing-about = Slay a boss while a partner is down.
feat-nobody_left_behind = Nobody Left Behind
feat-nobody_left_behind-about = Win as a party in which nobody falls.
feat-four_winds = Four Winds
feat-four_winds-about = Win as a party of four.

## Heroes

hero-mage = Mage
hero-mage-about = Throws fireballs wherever you aim, and has no weakness. The one to start with.
hero-dancer = Dancer
hero-dancer-about = Quick and frail. Leads the horde over her own burning oil, and dashes twice as often.
hero-smith = Smith
hero-smith-about = Slow, armoured and hard to kill. Fights at arm's length, with cinders and steam.
hero-pilgrim = Pilgrim
hero-pilgrim-about = His spells hit softly, but his fires run far and burn hot. Lets the wind and the land fight.

## Difficulties and modes

difficulty-easy = Calm
difficulty-easy-about = Fewer and weaker enemies, who hit softly.
difficulty-normal = Rough
difficulty-normal-about = The game as it is meant to be played.
difficulty-hard = Tempest
difficulty-hard-about = More and tougher enemies, who hit hard.
mode-standard = Standard
mode-standard-about = Hold out for fifteen minutes, then beat what meets you on the summit.
mode-endless = Endless
mode-endless-about = A vast island. The tide ebbs and returns, the bosses come back, and the horde never stops growing.

## Spells, each followed by its evolution

spell-fireball = Fireball
spell-fireball-about = Flies where you aim, bursts, and sets the land alight.
spell-comet = Comet
spell-comet-about = Tears through the crowd, and leaves a burning line.
spell-cinders = Cinders
spell-cinders-about = Burning stones circle you for a while.
spell-corona = Corona
spell-corona-about = A ring of suns that never sets, and scorches any ground.
spell-sunbeam = Sunbeam
spell-sunbeam-about = Strikes everything in a line towards the nearest enemy.
spell-prism = Prism
spell-prism-about = Beams strike out all around you.
spell-steam = Steam
spell-steam-about = A burst around you that scalds the wet for far more.
spell-geyser = Geyser
spell-geyser-about = Scalding geysers erupt under the enemies near you.
spell-oil = Oil
spell-oil-about = You leave oil that flares up. Even sand and ash will burn.
spell-wildfire = Wildfire
spell-wildfire-about = Every step leaves a blaze that stands and spreads.
spell-meteor = Meteor
spell-meteor-about = Falls on the crowd, and starts a great fire.
spell-starfall = Starfall
spell-starfall-about = A ceaseless rain of stars that makes any ground burn.
spell-gust = Gust
spell-gust-about = Throws enemies back, and drives burning ground into them.
spell-firestorm = Firestorm
spell-firestorm-about = A gale of flame that lights all the ground it crosses.
spell-imp = Imp
spell-imp-about = A little fiend hunts near you, and sets enemies alight.
spell-phoenix = Phoenix
spell-phoenix-about = Great birds sweep the field, and trail fire behind them.
spell-spark = Spark
spell-spark-about = Leaps from one enemy to the next, past any shield.
spell-thunderfire = Thunderfire
spell-thunderfire-about = Every leap ends in a burst of fire.
spell-wall = Wall of Fire
spell-wall-about = Stands between you and the nearest enemy, and holds them off.
spell-crucible = Crucible
spell-crucible-about = The wall closes into a ring around you.

## Passives

passive-knuckles = Knuckles
passive-knuckles-about = Your spells hit harder.
passive-hourglass = Hourglass
passive-hourglass-about = You cast more often.
passive-bellows = Bellows
passive-bellows-about = Bursts, beams and patches are wider.
passive-spyglass = Spyglass
passive-spyglass-about = Spells reach farther, and fly faster.
passive-candle = Candle
passive-candle-about = Walls, orbits and familiars last longer.
passive-mirror = Mirror
passive-mirror-about = One more shot, beam, leap or familiar.
passive-coal = Coal
passive-coal-about = Your fires run farther over the land.
passive-pitch = Pitch
passive-pitch-about = Burning ground and burning enemies hurt more.
passive-boots = Boots
passive-boots-about = You walk and swim faster.
passive-heartstone = Heartstone
passive-heartstone-about = You have more health.
passive-salve = Salve
passive-salve-about = You heal all the time.
passive-scales = Scales
passive-scales-about = Blows hurt you less.
passive-lodestone = Lodestone
passive-lodestone-about = Embers come to you from farther away.
passive-feather = Feather
passive-feather-about = You can dash more often.

feast = Feast
feast-about = Eat, and fight on.

## Enemies and bosses

enemy-crab = Crab
enemy-drowned = Drowned Sailor
enemy-turtle = Turtle
enemy-lancer = Lancer
enemy-puffer = Puffer
enemy-jelly = Jellyfish
enemy-jellylet = Young Jellyfish
enemy-gull = Gull
enemy-eel = Eel
enemy-warden = Warden
enemy-priest = Tide Priest
enemy-urchin = Urchin
enemy-angler = Angler
enemy-crab_king = The Crab King
enemy-sea_witch = The Sea Witch
enemy-kraken = The Kraken

## Feats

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

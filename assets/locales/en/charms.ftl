## Tags

tag-wind = Wind
tag-water = Water
tag-frost = Frost
tag-oil = Oil
tag-ash = Ash
tag-wood = Wood
tag-height = Height
tag-flame = Flame
tag-hunt = Hunt
tag-hearth = Hearth

## Statuses

status-burning = Burning
status-burning-about = Takes damage, and passes the fire on.
status-wet = Wet
status-wet-about = Resists fire, and cannot burn.
status-rallied = Rallied
status-rallied-about = Moves faster.
status-oiled = Oiled
status-chilled = Chilled
status-frozen = Frozen
status-marked = Marked
status-sooty = Sooty
status-charged = Charged

## Charms of wind

charm-weathercock = Weathercock
charm-weathercock-about = It points where you do.
charm-kite_string = Kite String
charm-kite_string-about = Let it run.
charm-dandelion = Dandelion
charm-dandelion-about = The seeds go where the wind does.
charm-storm_glass = Storm Glass
charm-storm_glass-about = It clouds over before the weather breaks.
charm-gale_bell = Gale Bell
charm-gale_bell-about = It rings, and something answers.
charm-albatross = Albatross
charm-albatross-about = Good luck, so long as you follow it.

## Charms of water

charm-conch = Conch
charm-conch-about = The sea is in there, and wants out.
charm-kelp_crown = Kelp Crown
charm-kelp_crown-about = Keep it damp.
charm-rain_stick = Rain Stick
charm-rain_stick-about = Turn it over, and stand clear.
charm-eel_skin = Eel Skin
charm-eel_skin-about = It still tingles.
charm-moon_pearl = Moon Pearl
charm-moon_pearl-about = It swells with the tide.
charm-drowned_coin = Drowned Coin
charm-drowned_coin-about = Your fare is paid. You belong to the sea.

## Charms of frost

charm-snowflake = Snowflake
charm-snowflake-about = It never melts.
charm-icicle = Icicle
charm-icicle-about = One breaks, and the rest come down.
charm-frozen_tear = Frozen Tear
charm-frozen_tear-about = Whoever made you cry will be sorry.
charm-skates = Skates
charm-skates-about = Thin ice is fast ice.
charm-ice_pick = Ice Pick
charm-ice_pick-about = Look for the crack.
charm-winter_heart = Winter Heart
charm-winter_heart-about = You will never be warm again.

## Charms of oil

charm-leaky_flask = Leaky Flask
charm-leaky_flask-about = You keep meaning to mend it.
charm-whale_fat = Whale Fat
charm-whale_fat-about = They were well fed.
charm-flint = Flint
charm-flint-about = Heels first.
charm-slick_soles = Slick Soles
charm-slick_soles-about = Stopping is the hard part.
charm-oil_lamp = Oil Lamp
charm-oil_lamp-about = Rub it, and duck.
charm-powder_horn = Powder Horn
charm-powder_horn-about = Keep away from fire. Ha.

## Charms of ash

charm-ember_heart = Ember Heart
charm-ember_heart-about = It beats under the ash.
charm-urn = Urn
charm-urn-about = Nothing is wasted.
charm-chimney_brush = Chimney Brush
charm-chimney_brush-about = It has to go somewhere.
charm-grey_cloak = Grey Cloak
charm-grey_cloak-about = On burnt ground, who can tell where you end?
charm-phoenix_feather = Phoenix Feather
charm-phoenix_feather-about = Not yet.
charm-barren_crown = Barren Crown
charm-barren_crown-about = Nothing grows where you rule.

## Charms of wood

charm-acorn = Acorn
charm-acorn-about = Your pocket has a hole in it.
charm-hatchet = Hatchet
charm-hatchet-about = It gets ideas when a tree falls.
charm-pine_cone = Pine Cone
charm-pine_cone-about = Some only open in a fire.
charm-green_thumb = Green Thumb
charm-green_thumb-about = Burn it again.
charm-owl = Owl
charm-owl-about = It sees them first.
charm-world_seed = World Seed
charm-world_seed-about = Heavy for its size.

## Charms of height

charm-goat_horn = Goat Horn
charm-goat_horn-about = Look out below.
charm-eagle_feather = Eagle Feather
charm-eagle_feather-about = Strike from above.
charm-cairn = Cairn
charm-cairn-about = One stone too many.
charm-lightning_rod = Lightning Rod
charm-lightning_rod-about = Most of it misses you.
charm-plumb_line = Plumb Line
charm-plumb_line-about = Down is that way.
charm-summit_flag = Summit Flag
charm-summit_flag-about = No retreat.

## Charms of flame

charm-tinderbox = Tinderbox
charm-tinderbox-about = Fire makes fire.
charm-salamander = Salamander
charm-salamander-about = It sleeps in the flames.
charm-fire_eater = Fire-Eater
charm-fire_eater-about = Still hungry.
charm-wicker_man = Wicker Man
charm-wicker_man-about = They all go up together.
charm-hot_coals = Hot Coals
charm-hot_coals-about = Keep moving.
charm-sun_shard = Sun Shard
charm-sun_shard-about = It burns the hand that holds it.

## Charms of hunt

charm-bone_dice = Bone Dice
charm-bone_dice-about = Sixes.
charm-harpoon = Harpoon
charm-harpoon-about = The far ones are the best sport.
charm-shark_tooth = Shark Tooth
charm-shark_tooth-about = There is blood in the water.
charm-sickle = Sickle
charm-sickle-about = Ripe.
charm-blood_pact = Blood Pact
charm-blood_pact-about = Theirs or yours.
charm-glass_eye = Glass Eye
charm-glass_eye-about = It sees everything, until it cracks.

## Charms of hearth

charm-anchor = Anchor
charm-anchor-about = Here, and no farther.
charm-kettle = Kettle
charm-kettle-about = It is always just on the boil.
charm-urchin_shell = Urchin Shell
charm-urchin_shell-about = Go on, touch it.
charm-tea_cup = Teacup
charm-tea_cup-about = A moment's peace.
charm-magpie = Magpie
charm-magpie-about = It brings its friends to anything that shines.
charm-reliquary = Reliquary
charm-reliquary-about = Someone in there is on your side.

## For a party

charm-long_spout = Long Spout
charm-long_spout-about = You pour, they light.
charm-rally_horn = Rally Horn
charm-rally_horn-about = Even the wind comes when it is blown.
charm-flint_and_steel = Steel and Stone
charm-flint_and_steel-about = Neither makes a spark alone.
charm-shared_cloak = Shared Cloak
charm-shared_cloak-about = There is room under it for two.
charm-signal_mirror = Signal Mirror
charm-signal_mirror-about = Bad news for whoever stands between.
charm-loving_cup = Loving Cup
charm-loving_cup-about = It has two handles for a reason.
charm-relay_baton = Relay Baton
charm-relay_baton-about = Your turn.
charm-scouts_whistle = Scout’s Whistle
charm-scouts_whistle-about = Behind you!
charm-harvest_basket = Harvest Basket
charm-harvest_basket-about = One sows, and another reaps.
charm-mourning_band = Mourning Band
charm-mourning_band-about = Grieve later.
charm-twin_flame = Twin Flame
charm-twin_flame-about = Each can be lit from the other.
charm-echo_shell = Echo Shell
charm-echo_shell-about = Speak into it here, and it answers there.

climate-frozen_isle = Frozen Isle
climate-frozen_isle-about = The ice melts, the cold things wake, and yours is the last fire.
terrain-shelf_ice = Shelf ice

hero-keeper = Keeper
hero-keeper-about = Carries the last torch of the north. Her fires run far, but she cannot swim for long.

enemy-penguin = Penguin
enemy-snowman = Snowman
enemy-wolf = Rime Wolf
enemy-owl = Snow Owl
enemy-narwhal = Narwhal
enemy-walrus = Walrus
enemy-wraith = Wraith
enemy-golem = Ice Golem
enemy-chip = Ice Chip
enemy-yeti = The Yeti
enemy-rime_queen = The Rime Queen
enemy-mammoth = The Last Mammoth

climate-frozen_isle-hud-tide-coming =
    The thaw comes in { $seconds ->
        [one] { $seconds } second
       *[other] { $seconds } seconds
    }. Leave the striped ground!
climate-frozen_isle-hud-tide-rising = The meltwater is rising!

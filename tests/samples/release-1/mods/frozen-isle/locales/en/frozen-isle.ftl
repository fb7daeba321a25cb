game-title = Frozen Isle
title-motto = The ice melts, the cold things wake, and yours is the last fire.
loading = Freezing an island…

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

hud-tide-coming =
    The thaw comes in { $seconds ->
        [one] { $seconds } second
       *[other] { $seconds } seconds
    }. Leave the striped ground!
hud-tide-rising = The meltwater is rising!

results-won = Spring has come
results-died = The last fire is out
results-drowned = The cold sea has you

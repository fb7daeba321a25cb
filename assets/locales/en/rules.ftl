# The pieces that the text of a charm, a hero or a status is made of. A name is put in as it is, so word
# each piece so that no name needs to be inflected.

## Sentences

rule-trigger = { $when }: { $deeds }.
rule-if = { $when }, if { $conditions }
rule-while = While { $conditions }: { $boosts }.
rule-always = { $boosts }.
rule-and = { $first } and { $second }
rule-list = { $first }, { $second }
# What is done or heard, and the fine print.
rule-aside = { $words } ({ $aside })
rule-chance = { $percent }% chance
rule-cooldown = once in { $seconds } s
rule-weighed = quick hits count less
rule-boost = { $value } { $stat }
rule-status = { $status }: { $effects }.
rule-meeting = With { $other }: { $deeds }.

## When. Each is given $every.

on-cast =
    { $every ->
        [1] On a cast
       *[other] Every { $every } casts
    }
on-hit =
    { $every ->
        [1] On a hit
       *[other] Every { $every } hits
    }
on-kill =
    { $every ->
        [1] On a kill
       *[other] Every { $every } kills
    }
on-seconds =
    { $every ->
        [1] Every second
       *[other] Every { $every } s
    }
on-tiles =
    { $every ->
        [1] For each tile walked
       *[other] Every { $every } tiles walked
    }
on-groundlit =
    { $every ->
        [1] When you light a tile
       *[other] Every { $every } tiles lit
    }
on-hurt = When you are hit
on-dash = When you dash
on-heal = When you are healed
on-level = On a new level
on-pickup = When you take a pickup
on-relic = When you claim a relic
on-treefallen = When a tree burns down
on-enterwater = When you enter water
on-leavewater = When you leave water
on-tide = When the tide, ice or lava advances
on-windturn = When the wind turns
on-boss = When a boss comes
# Follows one of those that does not count for itself.
on-every = one time in { $every }

## Conditions. Each follows "if" or "while".

if-ground-water = you are in water
if-ground-dry = you are on land
if-ground-ash = you are on ash
if-ground-burning = you are in flames
if-ground-oiled = you are on oil
if-ground-fuel = you are on ground that can burn
if-ground-trees = you are near a tree
if-target-water = it is in water
if-target-dry = it is on land
if-target-ash = it is on ash
if-target-burning = it is in flames
if-target-oiled = it is on oil
if-target-fuel = it is on ground that can burn
if-target-trees = it is near a tree
if-target-downwind = it is downwind
if-target-upwind = it is upwind
if-target-uphill = it is above you
if-target-downhill = it is below you
if-target-near = it is near
if-target-far = it is far off
if-target-common = it is a common enemy
if-target-elite = it is an elite or a boss
if-target-boss = it is a boss
if-target-has = it is { $status }
if-target-enemy = it is { $enemy }
if-target-terrain = it is on { $terrain }
if-by-hand = it is by a spell aimed by hand
if-by-spell = it is by a spell
if-by-fire = it is by fire
if-by-land = it is by the land
if-by-status = it is by a status
if-by-trigger = it is by a charm or the like
if-target-health = it has at most { $percent }% health
if-terrain = you are on { $terrain }
if-height-high = you are high up
if-height-low = you are on low ground
if-wind-behind = you run with the wind
if-wind-ahead = you run into the wind
if-has = you are { $status }
if-health-below = you have at most { $percent }% health
if-health-above = you have at least { $percent }% health
if-moving = you move
if-still = you stand still
if-source-tag = its tag is { $tag }
if-held-tag = you hold the tag { $tag }
if-crowded = { $count } or more enemies are near
if-alone = no enemy is near

## What is done

do-cast = cast { $spell }
do-damage = { $damage } damage
do-status = inflict { $status }
do-push = push enemies away
do-pull = pull enemies in
do-light = start a fire
do-ground-oil = spill oil
do-ground-wet = put fire out
do-ground-grow = regrow ash
do-ground-ash = turn the ground to ash
do-ground-freeze = freeze the water
do-terrain = turn the ground to { $terrain }
do-plant = plant { $count } × { $prop }
do-turn-wind = turn the wind
do-boosts = { $boosts } for { $seconds } s
do-stacks = up to { $stacks } times
do-hero-status = you become { $status }
do-heal = heal { $health }
do-shield = a shield of { $health }
do-costs = lose { $health } health
do-hurts = { $damage } damage to heroes
do-strike = a warning, then { $damage } damage to heroes
do-embers = embers +{ $count }
do-refresh-dash = your dash is ready
do-drop = drop a { $pickup }
do-summon = summon { $count } × { $enemy }

## Where

at-hero = around you
at-nearest = at the nearest enemy
at-crowd = in the crowd
at-anywhere = somewhere near
at-radius = radius { $radius }
toward-aim = where you aim
toward-ahead = ahead of you
toward-behind = behind you
toward-downwind = downwind
toward-upwind = upwind
toward-downhill = downhill
toward-uphill = uphill

## Rules that are turned off

knack-gills = You breathe, cast and run freely in water.
knack-nospells = You cast no spells. Some levels offer charms.
knack-nodash = You cannot dash.

## What a status does

effect-inflicts = Inflicts { $status }.
effect-damage = { $damage } damage a second
effect-slower = { $percent }% slower
effect-faster = { $percent }% faster
effect-takes = takes { $value } damage
effect-stuns = a common enemy cannot move or strike
effect-becomes = becomes { $status }

## A party

on-fall = When a partner falls
on-rekindle = When you rekindle a partner
if-partner-near = a partner is near
if-partner-far = your nearest partner is far off
if-partner-down = a partner is down
if-target-shared = a partner has lit it or given it a status
at-partner = at your nearest partner
to-partners = for each partner, { $deeds }
to-party = for the whole party, { $deeds }
do-refresh-dashes = the dash is ready

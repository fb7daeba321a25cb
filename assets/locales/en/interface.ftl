game-title = Fists of Fire
title-motto = The sea rises, the horde comes, and everything burns.
loading = Raising an island…
paused = Paused
seed = Island: { $seed }

## Menus

menu-play = Play
menu-resume = Resume
menu-new-island = New island
menu-same-island = This island again
menu-title = Back to the title
menu-quit = Quit
pick-hero = Hero: { $name }
pick-difficulty = Sea: { $name }
pick-mode = Mode: { $name }

## Controls: what it does, on the keyboard, and on a gamepad

control-walk = Walk
control-walk-keys = W A S D, or arrows
control-walk-pad = Left stick
control-aim = Aim
control-aim-keys = Mouse
control-aim-pad = Right stick
control-cast = Cast
control-cast-keys = Left button
control-cast-pad = Right stick or trigger
control-dash = Dash
control-dash-keys = Space, or right button
control-dash-pad = A, or left trigger
control-map = Map
control-map-keys = M, or Tab
control-map-pad = Select
control-overview = Overview
control-overview-keys = C
control-overview-pad = Y
control-zoom = Zoom
control-zoom-keys = Wheel, or + and −
control-zoom-pad = D-pad

## During a run

hint-controls-no-aim = W A S D to walk   ·   Your spells cast themselves   ·   Space to dash   ·   M for the map   ·   Esc to pause
hint-controls = W A S D to walk   ·   Click to cast   ·   Space to dash   ·   M for the map   ·   Esc to pause
hud-health = { $now } / { $full }
hud-level = Level { $level }
hud-drowning = Drowning!
hud-enraged = { $name }, enraged
hud-wind = Wind
hud-high-tide = High
hud-tide-coming =
    The tide comes in { $seconds ->
        [one] { $seconds } second
       *[other] { $seconds } seconds
    }. Leave the striped ground!
hud-tide-rising = The tide is rising!

map-hero = You
map-summit = Summit
map-relic = Relic
map-boss = Boss
map-horde = Horde
map-fuel = Will burn
map-fire = Fire
map-ash = Ash
map-flood = Floods next

## Levelling up

cards-heading = Choose your reward
cards-banish-heading = Choose a card to banish for this run
cards-new-spell = New spell
cards-new-passive = New passive
cards-level = Level { $level } of { $top }
cards-evolves = A relic evolves { $spell }
cards-heals = Heals { $health }
cards-change = { $before } › { $after }
cards-reroll = Reroll ({ $left })
cards-skip = Skip, for embers
cards-banish = Banish ({ $left })
cards-cancel = Do not banish
build-level = { $level } / { $top }
build-evolved = Evolved
build-relics = Relics

stat-damage = Damage
stat-rate = Casts a second
stat-count = Number
stat-radius = Radius
stat-reach = Reach
stat-speed = Spell speed
stat-duration = Seconds
stat-heat = Heat
stat-knockback = Knockback
stat-pierce = Enemies pierced
stat-health = Health
stat-pace = Walking speed
stat-regeneration = Health a second
stat-armour = Armour
stat-magnet = Ember range
stat-dashrate = Dash rate
stat-burn = Burn damage

## Results

results-won = The island is yours
results-damage = Damage dealt
results-ground = Burning ground
results-burning = Burning enemies
results-died = Your fire is out
results-drowned = The sea has you
results-time = Survived
results-kills = Slain
results-level = Level
results-burned = Tiles burned

## The diagnostics overlay

perf-fps = FPS, this frame
perf-fps-second = FPS, last second
perf-fps-run = FPS, whole run
perf-frame = Frame, ms
perf-frame-worst = Worst of last second, ms
perf-tick = Tick, ms
perf-entities = Entities
perf-chunks = Chunks drawn / culled
perf-props = Props drawn / culled
perf-bodies = Bodies drawn / culled
perf-sprites = Sprites drawn
perf-vsync = Vsync (F5)
perf-on = on
perf-off = off

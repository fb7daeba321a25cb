game-title = Fists of Fire
title-motto = The sea rises, the horde comes, and everything burns.
loading = Raising an island…
paused = Paused
seed = Island: { $seed }
language-en = English

## Menus

menu-continue = Continue: { $hero }, { $time }
menu-play = Play
menu-records = Records
menu-options = Options
menu-mods = Mods
menu-quit = Quit
menu-back = Back
menu-page = Page
menu-start = Start
menu-resume = Resume
menu-new-island = New island
menu-same-island = This island again
menu-title = Back to the title
menu-codex = Codex
menu-restart = Restart
menu-restart-sure = Really restart?
menu-give-up = Give up
menu-give-up-sure = Really give up?
menu-deeper = On to depth { $depth }
menu-endless = Go on in endless
menu-copy-code = Copy code
menu-paste-code = Paste code
menu-save-map = Save the map
menu-bindings = Change keys and buttons
paused-saved = Leave whenever you like: the run is saved.
paused-sandbox = A sandbox run is neither saved nor recorded.

## A new run

new-run = New run
new-run-replaces = This gives up the run that you could continue. What it has earned still counts.
new-run-no-depth = No added rules. Each win opens the next depth of its climate.
new-run-too-deep = Locked. Win at depth { $depth } in this climate.
at-depth = Depth { $depth }
daily-rules = Rules of the day
daily-record = Best today: { $today }  ·  Best ever: { $ever }  ·  Days in a row: { $streak }
pick-depth = Depth
pick-hero = Hero
pick-difficulty = Sea
pick-mode = Mode
pick-island = Island
pick-seed = Seed: { $seed }
island-own = From a seed
island-daily = Daily
island-daily-about = Everyone gets the same island today, with everything unlocked. It changes at midnight UTC.
hero-locked = Locked. { $goal }
seed-roll = Roll
seed-heading = Type a seed
seed-erase = Erase
seed-clear = Clear
seed-copy = Copy
seed-paste = Paste
seed-done = Done

## Options

tab-display = Display
tab-general = General
tab-accessibility = Accessibility
tab-controls = Controls
option-window = Window mode
option-resolution = Window size
option-vsync = Vsync
option-frame-cap = Frame cap
option-anti-aliasing = Anti-aliasing
option-effects = Effects quality
option-ui-scale = Interface size
option-language = Language
option-master-volume = Overall volume
option-music-volume = Music
option-effects-volume = Sound effects
option-adaptive-resolution = Adaptive resolution
option-moments = Big moments
option-fire-forecast = Show where fire would run
option-unlock-all = Unlock everything
option-auto-aim = Auto-aim
option-auto-fire = Auto-fire
option-shake = Screen shake
option-flashes = Flashes
option-damage-numbers = Damage numbers
option-effect-opacity = Opacity of effects
option-game-speed = Game speed
option-walk-dead-zone = Dead zone for walking
option-aim-dead-zone = Dead zone for aiming
option-swap-sticks = Swap the sticks
option-rumble = Rumble
value-true = On
value-false = Off
value-windowed = Window
value-fullscreen = Full screen
value-no-cap = None
value-low = Low
value-medium = Medium
value-high = High
trial-heading = Keep this display?
trial-reverts =
    The old one comes back in { $seconds ->
        [one] { $seconds } second
       *[other] { $seconds } seconds
    }.
trial-keep = Keep it
trial-revert = Go back

## Keys and buttons

context-play = In a run
context-menus = In menus
context-always = Anywhere
bindings-desk = Keyboard and mouse
bindings-gamepad = Gamepad
bindings-press = Press…
bindings-help = Choose a box to change it.
bindings-waiting = Press the new button. The same one again clears the box. Esc cancels.
bindings-conflict = Conflict: { $button } is both “{ $first }” and “{ $second }”.
bindings-reset = Reset all
action-up = Walk up
action-down = Walk down
action-left = Walk left
action-right = Walk right
action-cast = Cast
action-dash = Dash
action-map = Map
action-overview = Overview
action-zoomin = Zoom in
action-zoomout = Zoom out
action-pause = Pause
action-menuup = Up
action-menudown = Down
action-menuleft = Left
action-menuright = Right
action-confirm = Choose
action-firstcard = First card
action-secondcard = Second card
action-thirdcard = Third card
action-fourthcard = Fourth card
action-back = Back
action-diagnostics = Diagnostics
action-xray = X-ray
action-vsync = Vsync
action-fullscreen = Full screen
control-walk = Walk
control-aim = Aim
control-mouse = Mouse
control-left-stick = Left stick
control-right-stick = Right stick

# A key with no message here is shown by its letter, or by its name in the settings file.
button-space = Space
button-enter = Enter
button-numpadenter = Keypad Enter
button-numpadadd = Keypad +
button-numpadsubtract = Keypad −
button-numpad = Keypad { $key }
button-numpadmultiply = Keypad ×
button-numpaddivide = Keypad /
button-numpaddecimal = Keypad .
button-escape = Esc
button-arrowup = Up arrow
button-arrowdown = Down arrow
button-arrowleft = Left arrow
button-arrowright = Right arrow
button-shiftleft = Left Shift
button-shiftright = Right Shift
button-controlleft = Left Ctrl
button-controlright = Right Ctrl
button-altleft = Left Alt
button-altright = Right Alt
button-superleft = Left Win / Cmd
button-superright = Right Win / Cmd
button-capslock = Caps Lock
button-pageup = Page Up
button-pagedown = Page Down
button-contextmenu = Menu
button-mouse-left = Left click
button-mouse-right = Right click
button-mouse-middle = Middle click
button-pad-south = A
button-pad-east = B
button-pad-west = X
button-pad-north = Y
button-pad-lefttrigger = Left bumper
button-pad-righttrigger = Right bumper
button-pad-lefttrigger2 = Left trigger
button-pad-righttrigger2 = Right trigger
button-pad-leftthumb = Left stick click
button-pad-rightthumb = Right stick click
button-pad-select = Select
button-pad-start = Start
button-pad-dpadup = D-pad up
button-pad-dpaddown = D-pad down
button-pad-dpadleft = D-pad left
button-pad-dpadright = D-pad right
button-stick-north = Stick up
button-stick-south = Stick down
button-stick-west = Stick left
button-stick-east = Stick right

## Records

records-depths = Depths
records-deepest = The deepest win of each hero in each climate
records-daily = The daily island
records-done = { $done } of { $all } done
records-no-build = The build of this run was not recorded.
records-bests = Bests
records-history = History
records-feats = Feats
records-none = Finish a run, and it will be here.
records-modded = { $mode }, with mods
records-won = Won
records-died = Died
records-given-up = Given up
column-hero = Hero
column-difficulty = Sea
column-mode = Mode
column-runs = Runs
column-wins = Wins
column-longest = Longest
column-most-kills = Most slain
column-level = Level
column-date = Date
column-seed = Island
column-outcome = Outcome
column-time = Time
column-kills = Slain
column-depth = Depth
column-score = Score
unlocks = Unlocks: { $name }
reward-hero = { $name } (hero)
reward-climate = { $name } (climate)
reward-spell = { $name } (spell)
reward-evolution = { $name } (evolution)
reward-charm = { $name } (charm)
records-feat-done = Done

## Mods

mods-folder = Drop a mod's zip file on this window, or put the mod in { $folder }. Those lower in the list win.
mods-left-out = The game was started without its installed mods.
mods-none = No mods are installed.
mods-faulty = Faulty
mods-blocked = Left out
mods-up = Move up
mods-down = Move down
mods-copy = { $used } is another copy of it, and is used instead.
mods-missing = It needs the mod { $needed }, which is missing, turned off or left out.
mods-version = It needs { $needed }, but the version here is { $found }.
mods-cycle = Each of these asks to load after the next: { $mods }. Turn one off.
mods-fault = A faulty mod is left out until it is mended.
reload-fault = That edit has a fault. The game goes on as it was.

## Notices

notice-reloaded = Reloaded. The island's shape and a hero's starting values wait for the next run.
notice-faulty-mod = The mod { $name } is faulty, and is left out. The Mods screen says why.
notice-blocked-mod = The mod { $name } is left out. The Mods screen says why.
notice-mod-copy = { $name } is left out, because { $used } is another copy of that mod.
notice-mod-follows = { $name } has to load after { $other }.
notice-installed = The mod { $name } is installed.
notice-not-installed = { $name } cannot be installed: { $reason }
notice-drop-folder = { $name } is a folder. Drop a zip file of it, or move it into { $folder }.
notice-given-up = The run that you left counts as given up, and is in the records.
notice-given-up-feats = The run that you left counts as given up, and has earned: { $feats }.
notice-effects-picked = Effects quality is set to { $effects } for this machine. You can change it in the options.
notice-no-language = There is no language “{ $language }”, so the game is in English. The settings take one of: { $choices }.
notice-no-clipboard = The clipboard cannot be used: { $reason }
notice-long-seed = A seed may have at most { $most } letters here.
notice-rule = { $name }: { $about }
notice-feat = Feat done: { $name }
notice-picture = The map is saved as { $file }
notice-code = Copied: { $code }
notice-no-code = There is no code on the clipboard. One looks like fof/mage/meadow/0/bakoti.
notice-cut-code = That code is cut short or damaged. Copy the whole of it.
notice-foreign-code = That code needs a mod or another release: { $reason }
notice-no-start = The run cannot start: { $reason }
# It is also given $mods.
notice-no-resume = The saved run needs something that the game lacks: { $reason } (The save is kept.)
notice-no-resume-mods = The saved run was played with { $mods }, and needs something that is missing now: { $reason } (The save is kept.)
notice-damaged = { $file } is damaged. It has been set aside as { $kept }.
notice-previous = The previous copy of { $file } is used instead.
notice-shorter = The last lines of the settings are gone, so those have their defaults. The earlier file is kept as { $kept }.
# It is also given $file.
notice-kept = The run that could not be continued has been set aside as { $kept }.
notice-newer = { $file } is from a newer release. It is left untouched, and nothing is saved to it.
notice-unreadable = { $file } cannot be used, and is left untouched: { $reason }
notice-unwritable = { $file } cannot be saved, but the game goes on: { $reason }
notice-bad-setting = The setting “{ $setting }” is ignored: { $reason }
notice-lost-display = The game had to close last time, because the display or the graphics driver was lost. A run in play was saved.
notice-crashed = The game crashed last time. There is a report in { $file }.

## Hints. Each is given the names of keys or buttons: $walk, $aim, $cast, $dash and $map.

hint-walk = { $walk }: walk
hint-cast = { $aim }: aim   ·   { $cast }: hold to cast
hint-fire = Fire runs with the wind through grass and trees. It never hurts you, so lead the horde into it.
hint-dash = { $dash }: dash through enemies and their shots
hint-tide = The sea will rise and take the low ground. Keep a way uphill open.   ·   { $map }: map
hint-slow = The game is running slowly. It is faster with a lower effects quality, under Options.
hint-relic = Wrecks and shrines hold charms, and relics that evolve your spells. Fetch them before the tide does.

## During a run

moment-skip = { $button }: skip
moment-outlived = You outlived a horde of
moment-chest = Treasure!
moment-boss-died = Slain
hud-boss-comes = Out of the deep
hud-health = { $now } / { $full }
hud-level = Level { $level }
hud-shield = { $health } + { $shield }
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

cards-prize = A prize
cards-heading = Choose your reward
cards-banish-heading = Choose a card to banish for this run
cards-new-spell = New spell
cards-new-passive = New passive
cards-level = Rank { $level } of { $top }
cards-evolves = A relic evolves { $spell }
cards-heals = Heals { $health }
cards-change = { $before } › { $after }
cards-reroll = Reroll ({ $left })
cards-skip = Skip, for embers
cards-banish = Banish ({ $left })
cards-cancel = Do not banish
cards-charm-heading = Choose a charm
cards-common = Charm
cards-rare = Rare charm
cards-fabled = Fabled charm
# A tag, how many of it the hero would hold, and how many make its set.
cards-tag = { $tag } { $held }/{ $needs }
cards-completes = Completes the { $tag } set. { $bonus }
cards-works-with = Works with: { $parts }
cards-evolves-into = Evolves into
build-level = { $level } / { $top }
build-evolved = Evolved
build-relics = Relics
pause-tab-build = Build
pause-tab-charms = Charms
pause-tab-sets = Sets
pause-tab-map = Map
pause-tab-controls = Controls
pause-no-charms = Charms lie in chests, in wrecks and shrines, and in the hoards of bosses.
pause-no-sets = Nothing that you hold has a tag.
pause-stats = Boosts now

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
results-hurt = What hurt you
results-sea = The sea
results-set = { $tag } set
results-died = Your fire is out
results-drowned = The sea has you
results-last-blow = Last blow: { $enemy }
results-time = Survived
results-kills = Slain
results-level = Level
results-burned = Tiles burned
results-given-up = You leave the island
results-outlived = Horde outlived
results-bosses = Bosses
results-victory = Victory
results-haste = Time to spare
results-score = Score
results-best = Your best in this climate: { $score }
results-new-best = Your best yet in this climate!
results-earned = Feats done

## The codex

codex-heroes = Heroes
codex-spells = Spells
codex-evolutions = Evolutions
codex-passives = Passives
codex-charms = Charms
codex-sets = Sets
codex-statuses = Statuses
codex-enemies = Enemies
codex-elites = Elites
codex-climates = Climates
codex-ground = Ground
codex-events = Events
codex-sites = Sites
codex-depths = Depths
codex-unknown = Not yet met
codex-found-in = Found in: { $names }.
codex-comes-with = Comes with: { $names }.
codex-comes-at = It comes at { $time }.
codex-given-by = Given by: { $names }.
codex-tagged = Among those that count for it: { $names }.
codex-evolves = Bring this spell to its top rank, and claim a relic: { $names }.
codex-offered = A level may offer it.
codex-in-chests = It lies in chests, wrecks and shrines.
codex-in-hoards = It lies in the hoards of bosses, and now and then in a chest.
codex-in-fights = It turns up in the fight.
codex-of-elites = An elite may have it.
codex-made = Only an event, an enemy or a change of the ground makes it.
codex-of-the-day = The daily island may draw it.
codex-from-depth = It holds from depth { $depth } on.
fact-dash = Seconds between dashes
fact-breath = Seconds of breath
fact-ranks = Ranks
fact-needs = Parts for the set
fact-claim = Seconds to claim
fact-costs = Health that it costs
fact-speed = Speed
fact-touch = Damage of a touch
fact-embers = Embers
fact-shield = Shield in front
fact-burns-for = Seconds that it burns
fact-flames = Fire damage a second
fact-underfoot = Damage a second
fact-saps = Enemy health a second
fact-blast = Its blast hurts you for
fact-starts-with = Starts with: { $names }.
fact-tags = Sets: { $names }.
fact-evolves = Evolves into: { $names }.
fact-splits = Splits into: { $names }.
fact-gives = It gives: { $names }.
fact-bosses = Bosses: { $names }.
fact-horde = The horde: { $names }.
fact-front = The land is taken at { $times }.
fact-by-hand = You aim and cast it by hand.
fact-by-itself = It casts itself.
fact-swim = It keeps to the water.
fact-fly = It flies over trees, water and flames.
fact-attacks = Attacks: { $attacks }.
fact-phase = Below { $health } health: { $attacks }.
attack-form-charge = charge
attack-form-volley = volley
attack-form-slam = slam
attack-form-barrage = barrage
attack-form-summon = summoning
attack-form-douse = dousing
attack-form-rally = rally
attack-form-leap = leap

## How ground changes. Each is given $terrain and $seconds.

fact-what-was = what lies beneath
fact-turns-fire = Fire turns it into: { $terrain }.
fact-turns-water = Water turns it into: { $terrain }.
fact-turns-cold = Cold turns it into: { $terrain }.
fact-turns-weight = A great weight turns it into: { $terrain }.
fact-turns-time = After { $seconds } s it turns into: { $terrain }.

## The diagnostics overlay

perf-fps = FPS, this frame
perf-fps-second = FPS, last second
perf-fps-run = FPS, whole run
perf-frame = Frame
perf-frame-worst = Worst of last second
perf-tick = Tick
perf-entities = Entities
perf-chunks-drawn = Chunks drawn
perf-chunks-culled = Chunks culled
perf-props-drawn = Props drawn
perf-props-culled = Props culled
perf-bodies-drawn = Bodies drawn
perf-bodies-culled = Bodies culled
perf-sprites = Sprites drawn
perf-vsync = Vsync (F5)
perf-on = on
perf-off = off

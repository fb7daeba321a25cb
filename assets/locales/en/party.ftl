## Seats

menu-together = Play together
menu-seats = Players and devices
seat-name = Player { $number }
seat-bot = Bot
seat-vacant = Nobody yet
seat-unplugged = Gamepad unplugged
party-join = Press a button on a gamepad to join
party-invitation = { $button } on another gamepad: join
party-add-bot = Add a bot
party-add-keyboard = Keyboard
party-share-keyboard = Share the keyboard
party-leave = Leave
party-menu = { $walk }, { $button }: work the menu
party-pick = { $walk }: pick a hero
party-back = { $button }: leave
seats-press = { $seat }, press a button
seats-unplugged = { $seat }’s gamepad is unplugged
seats-help = The run waits until every seat is taken. Any free gamepad, the keyboard or a bot can take one.
seats-all-taken = To change a device, or to swap with a bot, first free the seat.
seats-press-pad = Press a button on a free gamepad
seats-press-key = Press { $button }
seats-give-up = Free the seat
pause-whose = Player

## Keys

context-partner = Second player
action-partnerup = Walk up
action-partnerdown = Walk down
action-partnerleft = Walk left
action-partnerright = Walk right
action-partnerdash = Dash, and choose
control-arrows = Arrow keys
control-automatic = Automatic

## In a run

hud-down = Down!
hud-prompt-cast = { $button }: cast
hud-prompt-dash = { $button }: dash
hint-rekindle = A partner is down. Stand in the ring round their ember to rekindle them.
hint-apart = The dotted line is as far apart as you can go.
cards-prompt = { $walk }   ·   { $button }: take
cards-banish-prompt = { $walk }   ·   { $button }: banish
cards-skip-short = Skip
cards-waiting = Waiting for the others
cards-not-yours = Prizes go round. Your turn will come.
notice-bot-took = It was the bot’s turn. { $seat } takes: { $name }
results-all-down = All your fires are out
results-seat-damage = Damage: { $damage } ({ $percent }%)
results-seat-fought = Slain: { $kills }   ·   Tiles burned: { $tiles }
results-seat-helped = Partners rekindled: { $rekindled }   ·   Falls: { $falls }
codex-in-a-party = Only a party of two or more finds it.

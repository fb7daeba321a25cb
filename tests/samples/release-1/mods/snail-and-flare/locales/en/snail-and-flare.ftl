enemy-snail = Snail
spell-flare = Flare
spell-flare-about = Flies at the nearest enemy, and starts a wide fire.

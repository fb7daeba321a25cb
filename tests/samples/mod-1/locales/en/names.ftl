spell-sling = Sling
passive-ash = Ash
feat-newts = Newts

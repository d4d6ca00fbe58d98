# A printer's settings, for: routepress print RULESET --printer THIS-FILE
format: 1
paper: letter
flip: short
offset_x: 1.5
offset_y: -2

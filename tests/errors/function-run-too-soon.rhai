fn brain(cell, around) { cell }
make_rule(3, brain())

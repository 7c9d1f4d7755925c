let next = [0, 1];
make_rule(2, |cell, around| next[around.count(1)]);

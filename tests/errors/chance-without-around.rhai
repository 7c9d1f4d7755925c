make_rule(2, |cell, around| chance(0.5));

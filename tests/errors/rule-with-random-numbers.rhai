let r = rng(1);
make_rule(2, |cell, around| r.float() < 0.5);

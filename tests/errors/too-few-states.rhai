make_rule(2, |cell, around| if cell == 1 { 2 } else { 0 });

make_rule(3, |cell, around| if around.count(2) == 5 { 7 } else { 0 });

let best = duel().moves[0];
if 3 > best { print("better"); }

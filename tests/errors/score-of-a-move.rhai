let m = duel_move(1, 2, 3, 4);
print(m.score);

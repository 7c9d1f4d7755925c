let m = duel_move((1, 2), (4, 3));

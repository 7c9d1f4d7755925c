let new = board(5, 5);

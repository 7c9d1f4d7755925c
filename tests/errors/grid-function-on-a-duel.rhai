duel().team(0, 0)

fn side(d) { player }
side(duel(#{}));

let g = board(5, 5);
g.start_cancer(#{ odd: "rare" });

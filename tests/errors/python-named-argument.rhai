let g = soup(8, 8, 0.5, seed=1);

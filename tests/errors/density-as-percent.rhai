let g = soup(10, 10, 35, 1);

let g = soup(10, 10);

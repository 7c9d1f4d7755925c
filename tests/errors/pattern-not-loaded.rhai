animate(glider, 10);

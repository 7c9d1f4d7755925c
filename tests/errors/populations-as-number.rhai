let total = 0;
total += load("glider").populations(4);

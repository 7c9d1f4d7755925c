print(load("glider").after(4);

load("glider").after 3

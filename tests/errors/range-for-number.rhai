load("glider").after(0..9)

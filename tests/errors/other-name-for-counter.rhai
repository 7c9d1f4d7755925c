for i in 0..9 { print(load("glider").after(n)); }

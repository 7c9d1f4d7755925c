let g = plane();
if g same_shape g { print(1); }

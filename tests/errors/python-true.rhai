let alive = True;

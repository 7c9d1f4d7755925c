let alive = true;
print(alive == "true");

print(sqrt(16));

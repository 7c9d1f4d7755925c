animate("glider", 10);

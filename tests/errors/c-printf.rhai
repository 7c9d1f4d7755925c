printf("%d", 3);

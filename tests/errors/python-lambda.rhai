print([1, 2].map(lambda n: n * 2));

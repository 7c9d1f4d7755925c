let ages = { "glider": 4 };

let four = 4;
print(7 & !four);

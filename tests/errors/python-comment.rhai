# my first script
print(1);

print("hello);
print(2);

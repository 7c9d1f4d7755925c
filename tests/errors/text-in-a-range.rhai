let word = "a";
print(word in 0..5);

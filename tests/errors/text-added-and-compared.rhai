let a = "red";
print(a + a >= 2);

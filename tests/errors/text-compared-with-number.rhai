let typed = "5";
print(typed >= 3);

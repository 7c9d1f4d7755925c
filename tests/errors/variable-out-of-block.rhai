if true { let winner = "red"; }
print(winner);

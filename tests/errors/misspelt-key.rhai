let ages = #{ glider: 4, blinker: 2 };
print(ages.glidr);

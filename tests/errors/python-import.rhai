import random
print(1);

let done = false;
while not done { done = true; }

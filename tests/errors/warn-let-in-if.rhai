let found = false;
if true { let found = true; }

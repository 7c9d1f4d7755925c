let total = total + 1;

let n = 1;
if n < 2 { 0 } else n > 3 { 1 }

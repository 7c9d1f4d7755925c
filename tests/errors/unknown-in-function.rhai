fn verdict(n) { count < 2 }
verdict(1)

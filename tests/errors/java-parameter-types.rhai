fn double(int n) { n * 2 }

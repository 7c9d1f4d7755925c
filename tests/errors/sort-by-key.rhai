let a = [3, 1, 2];
a.sort(|x| -x);

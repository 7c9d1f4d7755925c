let fresh = [];
fresh[0] = 1;

let g = load("C:\patterns\gun.rle");

int[][] cells = new int[12][12];

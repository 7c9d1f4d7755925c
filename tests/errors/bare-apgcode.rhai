let g = xq4_153;

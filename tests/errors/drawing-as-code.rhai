OO......OO

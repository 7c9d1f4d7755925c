fn is still(g) { true }

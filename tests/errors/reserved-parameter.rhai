fn copy(old, new) { }

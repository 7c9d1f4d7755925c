let my total = 0;

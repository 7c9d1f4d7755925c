parse(OOO\n.O.)

fn make(edge) { board(3, 3).with_edge("edge") }
make("wrap")

O.O

fn survives(2) { true }

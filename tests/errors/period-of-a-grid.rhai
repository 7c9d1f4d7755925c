load("pulsar").period()

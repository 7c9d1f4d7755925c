load("boat").same_shape([load("tub")])

after(1)

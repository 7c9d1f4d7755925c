let n = 1;
if n < 2 {
    print("lonely")
else {
    print("fine")
}

fn average(total, count) {
    total // count
}
print(average(6, 3));

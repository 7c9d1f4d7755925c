let answer = ...;

let text = "7";
" " + text;
print(text);

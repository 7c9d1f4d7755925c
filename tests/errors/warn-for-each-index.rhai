[10, 20].for_each(|item| print(item));

System.out.println("hello");

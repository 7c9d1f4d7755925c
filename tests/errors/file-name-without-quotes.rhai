write_file(life_report.txt, "hello");

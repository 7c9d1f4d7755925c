life run scripts/tour.rhai

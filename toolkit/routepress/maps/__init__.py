"""Places, routes and tickets: their names, paths, layout and geometry."""

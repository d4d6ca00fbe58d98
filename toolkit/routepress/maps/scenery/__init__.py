"""What lies under a board's routes: land, water and landmarks, bent to follow the layout."""

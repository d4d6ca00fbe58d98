"""A live view of a ruleset in the browser, for whoever is editing it."""

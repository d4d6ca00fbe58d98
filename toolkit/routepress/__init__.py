"""Print, score and playtest route-building board games from one YAML file."""

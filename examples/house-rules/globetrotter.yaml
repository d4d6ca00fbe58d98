# Rewards many short tickets instead of one long line.
format: 1
name: globetrotter
extends: north-america

scoring:
  bonuses: {longest_path: null, most_tickets: 15}
  tie_breaks: [most_tickets]

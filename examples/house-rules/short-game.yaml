# Half an hour instead of an hour: fewer trains, and none of the coast-to-coast tickets.
format: 1
name: short-game
extends: north-america

rules:
  pieces: 32

tickets:
  remove: [Los Angeles - Miami, Los Angeles - New York, New York - Seattle]

format: 1
name: seattle
extends: north-america
title: Seattle
summary: Drive between neighbourhoods, or join them by bus and train.
credit: >-
  An unofficial kit for the fan-made Ticket to Ride: Seattle, after Ticket to Ride by Alan R. Moon.
  This map, its tickets and its points tables are our own, not the fan's.

players:
  max: 4
  colors: [blue, red, green, yellow]

rules:
  pieces: 30
  piece_name: car
  double_routes_from: 3
  tickets: {keep: 1}
  transit:
    tokens: 17
    extra_wilds: {bus: 0, train: 1}
    points: {1: 1, 2: 2, 3: 4, 4: 7, 5: 10, 6: 15}
    second_percent: 50

scoring:
  bonuses: {longest_path: 10, most_bus_tickets: 10, most_train_tickets: 10}
  tie_breaks: []

map: map.yaml
tickets: tickets.csv

theme:
  look: transit

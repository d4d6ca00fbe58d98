format: 1
name: north-america
family: rail
title: North America
summary: Claim railway routes between 36 cities and complete your tickets.
credit: An unofficial kit for Ticket to Ride, designed by Alan R. Moon.

players:
  min: 2
  max: 5
  colors: [blue, red, green, yellow, black]
  age: 8
  minutes: [30, 60]
  first: The most travelled player

deck:
  colors: {purple: 12, blue: 12, orange: 12, white: 12, green: 12, yellow: 12, black: 12, red: 12}
  wild: 14

rules:
  pieces: 45
  spare_pieces: 3
  piece_name: train
  hand: 4
  face_up: 5
  draw: 2
  wild_limit: 3
  last_round_at: 2
  double_routes_from: 4
  tickets: {deal: 3, keep: 2, draw: 3, draw_keep: 1}

scoring:
  routes: {1: 1, 2: 2, 3: 4, 4: 7, 5: 10, 6: 15}
  bonuses: {longest_path: 10}
  tie_breaks: [most_tickets, longest_path]

map: map.yaml
tickets: tickets.csv

# The published deck leaves these cities out.
accept_warnings:
  - place-on-no-ticket Charleston
  - place-on-no-ticket Las Vegas
  - place-on-no-ticket Omaha
  - place-on-no-ticket Raleigh
  - place-on-no-ticket Saint Louis
  - place-on-no-ticket Washington

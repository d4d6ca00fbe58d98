format: 1
name: europe
extends: north-america
title: Europe
summary: Cross 47 cities by rail, ferry and tunnel, and borrow routes with stations.
credit: "An unofficial kit for Ticket to Ride: Europe, designed by Alan R. Moon."

rules:
  tickets: {deal: 3, deal_long: 1, keep: 2, unkept_leave_game: true}
  tunnels: {cards: 3}
  stations: {costs: [1, 2, 3], unbuilt_points: 4}

scoring:
  routes: {5: null, 8: 21}
  tie_breaks: [most_tickets, fewest_stations, longest_path]

map: map.yaml
tickets: tickets.csv

theme:
  look: continental

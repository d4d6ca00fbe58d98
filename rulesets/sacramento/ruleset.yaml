format: 1
name: sacramento
family: bike
title: Bike Route Sacramento
summary: Build the city's bike routes together, and be first to join the places on your cards.
credit: >-
  An unofficial kit for Bike Route Sacramento.
  This map, its cards and its pawn counts are our own, not the publisher's.

players:
  min: 2
  max: 4
  first: Whoever last rode a bike

# Each colour has a pawn for every space of its own and for every wild one, so the bag never runs dry of it.
pawns: {red: 31, yellow: 31, green: 31, blue: 31, purple: 31}

rules:
  actions_per_turn: 1
  cards: {deal: 2, hand_limit: 5, score_per_turn: 1}
  pawns: {deal: 2, draw: 2, place: 2, may_place_fewer: true}

scoring:
  points_to_win: 7

map: map.yaml
tickets: tickets.csv

theme: {look: sacramento}

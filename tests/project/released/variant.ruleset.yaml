# A new city in the empty north-west. It has no x and y, so the board makes room for it.
format: 1
name: boise
extends: north-america

map:
  places:
    add: [{name: Boise, lat: 43.6, lon: -116.2}]
  routes:
    add:
      - {from: Boise, to: Helena, length: 2, colors: [red, gray]}
      - {from: Boise, to: Seattle, length: 4, colors: [white]}

tickets:
  add: [{from: Boise, to: Miami, points: 19}]

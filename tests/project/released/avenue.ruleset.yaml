format: 1
name: avenue
family: avenue
title: Avenue
summary: Draw roads that join farms and castles to the grapes of the valley.
credit: "An unofficial kit for Avenue, designed by Eilif Svensson and Kristian A. Østby."
players: {min: 1, max: 10, first: The oldest player}
sheet:
  - [3g 1p, 1p, farm A, 2g, ".", green castle]
  - [1p, 2g, 1g, 1p, 2g 1p, "."]
  - [1g, ".", 1g 2p, farm B, 1g, 2g]
  - [farm C, 2p, 2g, ".", 2p, farm D]
  - [2p, ".", farm E, 1p, 2g 1p, 1p]
  - [".", 1g 2p, 1g, 2p, 1g, "."]
  - [purple castle, 1g, 1p, farm F, ".", 1g 3p]
deck:
  roads:
    1: {joins: [top, left], yellow: 4, gray: 3}
    2: {joins: [top, right], yellow: 4, gray: 3}
    3: {joins: [bottom, right], yellow: 4, gray: 3}
    4: {joins: [bottom, left], yellow: 4, gray: 3}
    5: {joins: [left, right], yellow: 3, gray: 4}
    6: {joins: [top, bottom], yellow: 3, gray: 4}
rules: {rounds: 5, yellow_cards: 4, peeks: 1, roads_must_touch: false, rotate_roads: false}
scoring: {must_beat: true, penalty: 5, tie_breaks: [highest_box], castles_are_score_boxes: true}

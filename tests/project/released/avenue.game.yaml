format: 1
ruleset: avenue.ruleset.yaml
farms: [F, D, E, B, C]    # in the order turned
players:
  - name: Ada    # exactly: the roads drawn in each round, as cell: road
    rounds:
      - {r7c4: 5, r7c5: 5, r4c6: 4, r4c5: 3, r7c6: 5, r1c3: 4}
      - {r5c5: 2, r5c3: 1, r7c1: 2, r1c6: 4, r6c4: 2}
      - {r2c3: 6, r3c3: 6, r3c4: 6, r5c1: 6, r6c2: 4, r4c4: 1, r4c1: 3, r4c2: 5, r1c2: 5, r7c3: 5}
      - {r2c4: 3, r2c2: 4, r6c1: 6, r2c6: 6, r6c6: 4}
      - {r4c3: 1, r5c2: 4, r2c1: 2, r7c2: 1, r1c1: 3, r3c6: 1, r3c5: 2, r3c2: 1, r2c5: 3}
    claimed: 43

  - name: Ben    # from the finished sheet: a digit a road, a dot for an empty cell
    roads:
      - "255554"
      - "21..31"
      - "34341."
      - "626244"
      - "6.6321"
      - "6316.."
      - "215554"
    boxes: [5, 6, 15, 0, 21]
    claimed: 62

  - name: Cy    # by tally: the grapes counted at each farm and castle
    grapes: [0, 6, 19, 20, 1]
    castles: {green: 9, purple: 15}
    claimed: 59

# Ada is given in full and Ben by tally. Each takes one of the two bonuses.
ruleset: north-america-1910
players:
  - name: Ada
    routes: [Boston - New York, New York - Washington, Washington - Raleigh, Raleigh - Atlanta]
    tickets: [Boston - Washington, Atlanta - Washington, Atlanta - New York]
  - name: Ben
    routes: {6: 2, 4: 1}
    longest_path: 16
    tickets: {completed: [13], failed: [7, 10]}

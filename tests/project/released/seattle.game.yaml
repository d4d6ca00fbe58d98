# Ada is given in full and Ben by tally. Her ticket scores both values: the buses belong to nobody.
format: 1
ruleset: seattle.ruleset.yaml
transit:
  - {place: Downtown, type: bus, by: Ben}
  - {place: Sodo, type: bus, by: Ben}
  - {place: Georgetown, type: bus, by: Ada}
  - {place: Sodo, type: train, by: Ada}
players:
  - name: Ada
    routes: [Downtown - Sodo, Sodo - Georgetown, Georgetown - Rainier Beach]
    tickets: [Downtown - Georgetown]
  - name: Ben
    route_points: 31
    longest_path: 12
    tickets: [{points: 7, transit: bus, transit_points: 5, by_car: true, by_transit: false}]

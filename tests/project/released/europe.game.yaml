# Ada reaches Wien over two of Ben's routes, one borrowed by each of her stations.
format: 1
ruleset: europe.ruleset.yaml
players:
  - name: Ada
    routes: [Brest - Paris, Paris - Zürich, Marseille - Paris, Wien - Budapest, Budapest - Kyïv, Essen - Frankfurt]
    tickets: [Paris - Wien, Budapest - Zürich, Brest - Marseille, Brest - Petrograd]
    stations: [Zürich, Wien]
    claimed: 38
  - name: Ben
    routes: [Zürich - München, München - Wien, Wien - Berlin, Berlin - Essen, Essen - København]
    tickets: [Stockholm - Wien, Frankfurt - København]
    stations: [Frankfurt]

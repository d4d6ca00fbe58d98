format: 1
name: europe
family: rail
title: Europe
summary: "Cross 47 cities by rail, ferry and tunnel, and borrow routes with stations."
credit: "An unofficial kit for Ticket to Ride: Europe, designed by Alan R. Moon."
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
  tickets: {deal: 3, keep: 2, draw: 3, draw_keep: 1, deal_long: 1, unkept_leave_game: true}
  tunnels: {cards: 3}
  stations: {costs: [1, 2, 3], unbuilt_points: 4}
  face_up_wild_is_whole_draw: true
scoring:
  routes: {1: 1, 2: 2, 3: 4, 4: 7, 6: 15, 8: 21}
  bonuses: {longest_path: 10}
  tie_breaks: [most_tickets, fewest_stations, longest_path]
  zero_wins_bonus: false
map:
  board: {width: 790, height: 525, label_size: 5, stations: 1}
  places:
    - {name: Amsterdam, lat: 52.374, lon: 4.8897, x: 181.3, "y": 139.8}
    - {name: Angora, lat: 39.9199, lon: 32.8543, x: 660.5, "y": 450, aliases: [Ankara]}
    - {name: Athína, lat: 37.9838, lon: 23.7278, x: 505.4, "y": 481.1, aliases: [Athens]}
    - {name: Barcelona, lat: 41.3888, lon: 2.159, x: 171.3, "y": 440.6}
    - {name: Berlin, lat: 52.5244, lon: 13.4105, x: 350.6, "y": 169.8}
    - {name: Brest, lat: 48.3903, lon: -4.4863, x: 42.6, "y": 277.1}
    - {name: Brindisi, lat: 40.6322, lon: 17.9361, x: 418.1, "y": 396.8}
    - {name: Bruxelles, lat: 50.8505, lon: 4.3488, x: 165.2, "y": 177, aliases: [Brussels]}
    - {name: Bucuresti, lat: 44.4323, lon: 26.1063, x: 555.5, "y": 333.2, aliases: [Bucharest]}
    - {name: Budapest, lat: 47.4984, lon: 19.0404, x: 438.6, "y": 284.4}
    - {name: Cádiz, lat: 36.5267, lon: -6.2891, x: 25.8, "y": 498.7}
    - {name: Constantinople, lat: 41.0138, lon: 28.9497, x: 591.6, "y": 429.6, aliases: [Istanbul]}
    - {name: Danzig, lat: 54.3523, lon: 18.6491, x: 446.4, "y": 91.7, aliases: [Gdańsk]}
    - {name: Dieppe, lat: 49.9216, lon: 1.0777, x: 100.3, "y": 230.9}
    - {name: Edinburgh, lat: 55.9521, lon: -3.1965, x: 75.5, "y": 35.5}
    - {name: Erzurum, lat: 39.9086, lon: 41.2769, x: 756.3, "y": 437.5}
    - {name: Essen, lat: 51.4566, lon: 7.0123, x: 275.5, "y": 134.4}
    - {name: Frankfurt, lat: 50.1155, lon: 8.6842, x: 243.3, "y": 202.1}
    - {name: Kharkov, lat: 49.9818, lon: 36.2548, x: 724, "y": 223, aliases: [Kharkiv]}
    - {name: København, lat: 55.6759, lon: 12.5655, x: 368.7, "y": 104.4, aliases: [Copenhagen, Koebenhavn]}
    - {name: Kyïv, lat: 50.4547, lon: 30.5238, x: 603.6, "y": 213.8, aliases: [Kiev]}
    - {name: Lisboa, lat: 38.7251, lon: -9.1498, x: 31.5, "y": 431.2, aliases: [Lisbon]}
    - {name: London, lat: 51.5085, lon: -0.1257, x: 108.2, "y": 152.1}
    - {name: Madrid, lat: 40.4165, lon: -3.7026, x: 118.9, "y": 488.7}
    - {name: Marseille, lat: 43.297, lon: 5.3811, x: 237.1, "y": 346.6, aliases: [Marseilles]}
    - {name: Moskva, lat: 55.752, lon: 37.6178, x: 741.9, "y": 106, aliases: [Moscow]}
    - {name: München, lat: 48.1374, lon: 11.5755, x: 308.5, "y": 250.5, aliases: [Munich, Muenchen]}
    - {name: Palermo, lat: 38.1166, lon: 13.3636, x: 391.5, "y": 493.1}
    - {name: Pamplona, lat: 42.8169, lon: -1.6432, x: 115.5, "y": 385.2}
    - {name: Paris, lat: 48.8534, lon: 2.3488, x: 143.4, "y": 259.4}
    - {name: Petrograd, lat: 59.9386, lon: 30.3141, x: 649.3, "y": 32.7, aliases: [Saint Petersburg, St. Petersburg]}
    - {name: Riga, lat: 56.946, lon: 24.1059, x: 523.5, "y": 41.8}
    - {name: Roma, lat: 41.8919, lon: 12.5113, x: 353.7, "y": 377.6, aliases: [Rome]}
    - {name: Rostov, lat: 47.22, lon: 39.7077, x: 764.2, "y": 276.7, aliases: [Rostov-on-Don]}
    - {name: Sarajevo, lat: 43.8486, lon: 18.3564, x: 439.4, "y": 378.7}
    - {name: Sevastopol, lat: 44.608, lon: 33.5213, x: 675.4, "y": 344.9}
    - {name: Smolensk, lat: 54.7783, lon: 32.0509, x: 684.1, "y": 147.2}
    - {name: Smyrna, lat: 38.4127, lon: 27.1384, x: 576.5, "y": 496.7, aliases: [İzmir]}
    - {name: Sochi, lat: 43.597, lon: 39.7248, x: 744.8, "y": 342.1}
    - {name: Sofia, lat: 42.6975, lon: 23.3241, x: 506, "y": 380.6}
    - {name: Stockholm, lat: 59.3294, lon: 18.0687, x: 420.1, "y": 28.4}
    - {name: Venezia, lat: 45.4371, lon: 12.3326, x: 303.4, "y": 322.5, aliases: [Venice]}
    - {name: Warszawa, lat: 52.2298, lon: 21.0118, x: 483.4, "y": 155, aliases: [Warsaw]}
    - {name: Wien, lat: 48.2085, lon: 16.3721, x: 404.6, "y": 256.1, aliases: [Vienna]}
    - {name: Wilno, lat: 54.6892, lon: 25.2798, x: 585.6, "y": 147.9, aliases: [Vilnius]}
    - {name: Zágráb, lat: 45.8144, lon: 15.978, x: 371.2, "y": 317.7}
    - {name: Zürich, lat: 47.3667, lon: 8.55, x: 247.9, "y": 280.2, aliases: [Zuerich]}
  routes:
    - {from: Amsterdam, to: Bruxelles, length: 1, colors: [black]}
    - {from: Amsterdam, to: Essen, length: 3, colors: [yellow], bend: 11}
    - {from: Amsterdam, to: Frankfurt, length: 2, colors: [white]}
    - {from: Amsterdam, to: London, length: 2, colors: [gray], locomotives: 2, bend: -20}
    - {from: Angora, to: Constantinople, length: 2, colors: [gray], tunnel: true, bend: 7}
    - {from: Angora, to: Erzurum, length: 3, colors: [black], bend: -19}
    - {from: Angora, to: Smyrna, length: 3, colors: [orange], tunnel: true, bend: 31}
    - {from: Athína, to: Brindisi, length: 4, colors: [gray], locomotives: 1, bend: 70}
    - {from: Athína, to: Sarajevo, length: 4, colors: [green]}
    - {from: Athína, to: Smyrna, length: 2, colors: [gray], locomotives: 1, bend: 50}
    - {from: Athína, to: Sofia, length: 3, colors: [purple], bend: -26}
    - {from: Barcelona, to: Madrid, length: 2, colors: [yellow], bend: 45}
    - {from: Barcelona, to: Marseille, length: 4, colors: [gray], bend: -63}
    - {from: Barcelona, to: Pamplona, length: 2, colors: [gray], tunnel: true, bend: -22}
    - {from: Berlin, to: Danzig, length: 4, colors: [gray], bend: 51}
    - {from: Berlin, to: Essen, length: 2, colors: [blue]}
    - {from: Berlin, to: Frankfurt, length: 3, colors: [black, red], bend: 21}
    - {from: Berlin, to: Warszawa, length: 4, colors: [purple, yellow]}
    - {from: Berlin, to: Wien, length: 3, colors: [green], bend: 11}
    - {from: Brest, to: Dieppe, length: 2, colors: [orange], bend: 32}
    - {from: Brest, to: Pamplona, length: 4, colors: [purple], bend: -25}
    - {from: Brest, to: Paris, length: 3, colors: [black], bend: -28}
    - {from: Brindisi, to: Palermo, length: 3, colors: [gray], locomotives: 1, bend: -44}
    - {from: Brindisi, to: Roma, length: 2, colors: [white]}
    - {from: Bruxelles, to: Dieppe, length: 2, colors: [green], bend: -45}
    - {from: Bruxelles, to: Frankfurt, length: 2, colors: [blue]}
    - {from: Bruxelles, to: Paris, length: 2, colors: [red, yellow]}
    - {from: Bucuresti, to: Budapest, length: 4, colors: [gray], tunnel: true, bend: 19}
    - {from: Bucuresti, to: Constantinople, length: 3, colors: [yellow], bend: 26}
    - {from: Bucuresti, to: Kyïv, length: 4, colors: [gray], bend: -12}
    - {from: Bucuresti, to: Sevastopol, length: 4, colors: [white], bend: 19}
    - {from: Bucuresti, to: Sofia, length: 2, colors: [gray], tunnel: true}
    - {from: Budapest, to: Kyïv, length: 6, colors: [gray], tunnel: true, bend: -10}
    - {from: Budapest, to: Sarajevo, length: 3, colors: [purple]}
    - {from: Budapest, to: Wien, length: 1, colors: [red, white], bend: 8}
    - {from: Budapest, to: Zágráb, length: 2, colors: [orange], bend: 17}
    - {from: Cádiz, to: Lisboa, length: 2, colors: [blue]}
    - {from: Cádiz, to: Madrid, length: 3, colors: [orange], bend: -35}
    - {from: Constantinople, to: Sevastopol, length: 4, colors: [gray], locomotives: 2, bend: -14}
    - {from: Constantinople, to: Smyrna, length: 2, colors: [gray], tunnel: true}
    - {from: Constantinople, to: Sofia, length: 3, colors: [blue], bend: -11}
    - {from: Danzig, to: Riga, length: 3, colors: [black]}
    - {from: Danzig, to: Warszawa, length: 2, colors: [gray]}
    - {from: Dieppe, to: London, length: 2, colors: [gray, gray], locomotives: 1, bend: 55}
    - {from: Dieppe, to: Paris, length: 1, colors: [purple], bend: 34}
    - {from: Edinburgh, to: London, length: 4, colors: [black, orange], bend: 16}
    - {from: Erzurum, to: Sevastopol, length: 4, colors: [gray], locomotives: 2, bend: 18}
    - {from: Erzurum, to: Sochi, length: 3, colors: [red], tunnel: true, bend: -30}
    - {from: Essen, to: Frankfurt, length: 2, colors: [green]}
    - {from: Essen, to: København, length: 3, colors: [gray, gray], locomotives: 1, bend: 41}
    - {from: Frankfurt, to: München, length: 2, colors: [purple]}
    - {from: Frankfurt, to: Paris, length: 3, colors: [orange, white], bend: 12}
    - {from: Kharkov, to: Kyïv, length: 4, colors: [gray], bend: 31}
    - {from: Kharkov, to: Moskva, length: 4, colors: [gray], bend: -22}
    - {from: Kharkov, to: Rostov, length: 2, colors: [green], bend: 32}
    - {from: København, to: Stockholm, length: 3, colors: [white, yellow]}
    - {from: Kyïv, to: Smolensk, length: 3, colors: [red], bend: -19}
    - {from: Kyïv, to: Warszawa, length: 4, colors: [gray], bend: 28}
    - {from: Kyïv, to: Wilno, length: 2, colors: [gray]}
    - {from: Lisboa, to: Madrid, length: 3, colors: [purple]}
    - {from: Madrid, to: Pamplona, length: 3, colors: [black, white], tunnel: true}
    - {from: Marseille, to: Pamplona, length: 4, colors: [red], bend: 8}
    - {from: Marseille, to: Paris, length: 4, colors: [gray], bend: 15}
    - {from: Marseille, to: Roma, length: 4, colors: [gray], tunnel: true, bend: -29}
    - {from: Marseille, to: Zürich, length: 2, colors: [purple], tunnel: true}
    - {from: Moskva, to: Petrograd, length: 4, colors: [white]}
    - {from: Moskva, to: Smolensk, length: 2, colors: [orange], bend: -13}
    - {from: München, to: Venezia, length: 2, colors: [blue], tunnel: true}
    - {from: München, to: Wien, length: 3, colors: [orange], bend: 10}
    - {from: München, to: Zürich, length: 2, colors: [yellow], tunnel: true}
    - {from: Palermo, to: Roma, length: 4, colors: [gray], locomotives: 1, bend: 70}
    - {from: Palermo, to: Smyrna, length: 6, colors: [gray], locomotives: 2, bend: -14}
    - {from: Pamplona, to: Paris, length: 4, colors: [blue, green]}
    - {from: Paris, to: Zürich, length: 3, colors: [gray], tunnel: true, bend: -10}
    - {from: Petrograd, to: Riga, length: 4, colors: [gray], bend: 56}
    - {from: Petrograd, to: Stockholm, length: 8, colors: [gray], tunnel: true, bend: -13}
    - {from: Petrograd, to: Wilno, length: 4, colors: [blue], bend: 17}
    - {from: Riga, to: Wilno, length: 4, colors: [green], bend: -32}
    - {from: Roma, to: Venezia, length: 2, colors: [black], bend: -15}
    - {from: Rostov, to: Sevastopol, length: 4, colors: [gray], bend: -77}
    - {from: Rostov, to: Sochi, length: 2, colors: [gray]}
    - {from: Sarajevo, to: Sofia, length: 2, colors: [gray], tunnel: true, bend: 24}
    - {from: Sarajevo, to: Zágráb, length: 3, colors: [red], bend: 42}
    - {from: Sevastopol, to: Sochi, length: 2, colors: [gray], locomotives: 1}
    - {from: Smolensk, to: Wilno, length: 3, colors: [yellow]}
    - {from: Venezia, to: Zágráb, length: 2, colors: [gray], bend: 31}
    - {from: Venezia, to: Zürich, length: 2, colors: [green], tunnel: true}
    - {from: Warszawa, to: Wien, length: 4, colors: [blue], bend: 25}
    - {from: Warszawa, to: Wilno, length: 3, colors: [red], bend: -8}
    - {from: Wien, to: Zágráb, length: 2, colors: [gray], bend: -37}
tickets:
  - {from: Amsterdam, to: Pamplona, points: 7, long: false}
  - {from: Amsterdam, to: Wilno, points: 12, long: false}
  - {from: Angora, to: Athína, points: 5, long: false}
  - {from: Angora, to: Kharkov, points: 10, long: false}
  - {from: Athína, to: Edinburgh, points: 21, long: true}
  - {from: Athína, to: Wilno, points: 11, long: false}
  - {from: Barcelona, to: Bruxelles, points: 8, long: false}
  - {from: Barcelona, to: München, points: 8, long: false}
  - {from: Berlin, to: Bucuresti, points: 8, long: false}
  - {from: Berlin, to: London, points: 7, long: false}
  - {from: Berlin, to: Moskva, points: 12, long: false}
  - {from: Berlin, to: Roma, points: 9, long: false}
  - {from: Brest, to: Marseille, points: 7, long: false}
  - {from: Brest, to: Petrograd, points: 20, long: true}
  - {from: Brest, to: Venezia, points: 8, long: false}
  - {from: Brindisi, to: Zágráb, points: 6, long: false}
  - {from: Brindisi, to: Zürich, points: 6, long: false}
  - {from: Bruxelles, to: Danzig, points: 9, long: false}
  - {from: Bucuresti, to: Riga, points: 10, long: false}
  - {from: Budapest, to: Sofia, points: 5, long: false}
  - {from: Budapest, to: Zürich, points: 6, long: false}
  - {from: Cádiz, to: Stockholm, points: 21, long: true}
  - {from: Constantinople, to: Palermo, points: 8, long: false}
  - {from: Constantinople, to: Venezia, points: 10, long: false}
  - {from: Danzig, to: Lisboa, points: 20, long: true}
  - {from: Dieppe, to: Madrid, points: 8, long: false}
  - {from: Edinburgh, to: Paris, points: 7, long: false}
  - {from: Erzurum, to: København, points: 21, long: true}
  - {from: Erzurum, to: Rostov, points: 5, long: false}
  - {from: Essen, to: Kyïv, points: 10, long: false}
  - {from: Essen, to: Marseille, points: 8, long: false}
  - {from: Frankfurt, to: København, points: 5, long: false}
  - {from: Frankfurt, to: Smolensk, points: 13, long: false}
  - {from: Kyïv, to: Petrograd, points: 6, long: false}
  - {from: Kyïv, to: Sochi, points: 8, long: false}
  - {from: London, to: Wien, points: 10, long: false}
  - {from: Madrid, to: Zürich, points: 8, long: false}
  - {from: Moskva, to: Palermo, points: 20, long: true}
  - {from: Paris, to: Wien, points: 8, long: false}
  - {from: Paris, to: Zágráb, points: 7, long: false}
  - {from: Roma, to: Smyrna, points: 8, long: false}
  - {from: Rostov, to: Smolensk, points: 8, long: false}
  - {from: Sarajevo, to: Sevastopol, points: 8, long: false}
  - {from: Smolensk, to: Warszawa, points: 6, long: false}
  - {from: Smyrna, to: Sofia, points: 5, long: false}
  - {from: Stockholm, to: Wien, points: 11, long: false}
accept_warnings:
  - place-on-no-ticket Charleston
  - place-on-no-ticket Las Vegas
  - place-on-no-ticket Omaha
  - place-on-no-ticket Raleigh
  - place-on-no-ticket Saint Louis
  - place-on-no-ticket Washington

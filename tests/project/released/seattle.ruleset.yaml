format: 1
name: seattle
family: rail
title: Seattle
summary: "Drive between neighbourhoods, or join them by bus and train."
credit: "An unofficial kit for the fan-made Ticket to Ride: Seattle, after Ticket to Ride by Alan R. Moon. This map, its tickets and its points tables are our own, not the fan's."
players:
  min: 2
  max: 4
  colors: [blue, red, green, yellow]
  age: 8
  minutes: [30, 60]
  first: The most travelled player
deck:
  colors: {purple: 12, blue: 12, orange: 12, white: 12, green: 12, yellow: 12, black: 12, red: 12}
  wild: 14
rules:
  pieces: 30
  spare_pieces: 3
  piece_name: car
  hand: 4
  face_up: 5
  draw: 2
  wild_limit: 3
  last_round_at: 2
  double_routes_from: 3
  tickets: {deal: 3, keep: 1, draw: 3, draw_keep: 1, deal_long: 0, unkept_leave_game: false}
  transit:
    tokens: 17
    extra_wilds: {bus: 0, train: 1}
    points: {1: 1, 2: 2, 3: 4, 4: 7, 5: 10, 6: 15}
    second_percent: 50
    card_for_each_route: true
    claimed_routes_only: false
  face_up_wild_is_whole_draw: true
scoring:
  routes: {1: 1, 2: 2, 3: 4, 4: 7, 5: 10, 6: 15}
  bonuses: {longest_path: 10, most_bus_tickets: 10, most_train_tickets: 10}
  tie_breaks: []
  zero_wins_bonus: false
map:
  board: {width: 790, height: 525, label_size: 5.2, stations: 2}
  places:
    - {name: Ballard, lat: 47.6687, lon: -122.3847, x: 125, "y": 122}
    - {name: Bellevue, lat: 47.6101, lon: -122.2015, x: 551.2, "y": 284.8}
    - {name: Capitol Hill, lat: 47.6253, lon: -122.316, x: 297.8, "y": 265.9, aliases: [Cap Hill]}
    - {name: Clyde Hill, lat: 47.6318, lon: -122.2179, x: 487.1, "y": 239.8}
    - {name: Downtown, lat: 47.6062, lon: -122.3344, x: 250, "y": 316, aliases: [Downtown Seattle]}
    - {name: Factoria, lat: 47.576, lon: -122.169, x: 584.7, "y": 379.9}
    - {name: Fremont, lat: 47.651, lon: -122.35, x: 217.9, "y": 180.1}
    - {name: Georgetown, lat: 47.5475, lon: -122.3215, x: 290, "y": 452}
    - {name: Green Lake, lat: 47.6803, lon: -122.3258, x: 264.8, "y": 113.5}
    - {name: Issaquah, lat: 47.5301, lon: -122.0326, x: 739.6, "y": 459.8}
    - {name: Kenmore, lat: 47.7573, lon: -122.244, x: 505, "y": 38.7}
    - {name: Kirkland, lat: 47.6769, lon: -122.206, x: 529.5, "y": 177}
    - {name: Lake City, lat: 47.7193, lon: -122.2951, x: 358, "y": 70}
    - {name: Magnolia, lat: 47.647, lon: -122.3995, x: 108, "y": 200}
    - {name: Mercer Island, lat: 47.5807, lon: -122.23, x: 488, "y": 360}
    - {name: Montlake, lat: 47.64, lon: -122.303, x: 362, "y": 222}
    - {name: Mount Baker, lat: 47.585, lon: -122.292, x: 362, "y": 352, aliases: [Mt. Baker]}
    - {name: Newcastle, lat: 47.539, lon: -122.1557, x: 593.9, "y": 447.4}
    - {name: Northgate, lat: 47.7086, lon: -122.3232, x: 286.5, "y": 41.7}
    - {name: Overlake, lat: 47.636, lon: -122.14, x: 643.6, "y": 243.7}
    - {name: Queen Anne, lat: 47.6324, lon: -122.3569, x: 194.5, "y": 255.8}
    - {name: Rainier Beach, lat: 47.52, lon: -122.269, x: 390, "y": 466}
    - {name: Redmond, lat: 47.674, lon: -122.1215, x: 655, "y": 146}
    - {name: Renton, lat: 47.4829, lon: -122.2171, x: 512, "y": 486}
    - {name: Sammamish, lat: 47.6163, lon: -122.0356, x: 742, "y": 312}
    - {name: Sand Point, lat: 47.6817, lon: -122.264, x: 413.3, "y": 112.2}
    - {name: Sodo, lat: 47.58, lon: -122.333, x: 258, "y": 386, aliases: [South Downtown]}
    - {name: University District, lat: 47.6614, lon: -122.3132, x: 334.7, "y": 164.5, aliases: [U District, UD]}
    - {name: West Seattle, lat: 47.5611, lon: -122.3868, x: 159.6, "y": 405}
    - {name: White Center, lat: 47.5173, lon: -122.3548, x: 202.1, "y": 487.4}
  routes:
    - {from: Ballard, to: Fremont, length: 3, colors: [blue, yellow], bend: -43}
    - {from: Ballard, to: Green Lake, length: 4, colors: [orange]}
    - {from: Ballard, to: Magnolia, length: 2, colors: [gray]}
    - {from: Ballard, to: Northgate, length: 6, colors: [white], bend: 39}
    - {from: Bellevue, to: Clyde Hill, length: 2, colors: [gray], bend: 23}
    - {from: Bellevue, to: Factoria, length: 3, colors: [red]}
    - {from: Bellevue, to: Kirkland, length: 3, colors: [purple, black], bend: -48}
    - {from: Bellevue, to: Mercer Island, length: 3, colors: [gray], bend: -12}
    - {from: Bellevue, to: Overlake, length: 3, colors: [green], bend: -44}
    - {from: Capitol Hill, to: Downtown, length: 2, colors: [blue, orange]}
    - {from: Capitol Hill, to: Montlake, length: 2, colors: [white, black]}
    - {from: Capitol Hill, to: Mount Baker, length: 3, colors: [red], bend: -14}
    - {from: Capitol Hill, to: Queen Anne, length: 3, colors: [purple], bend: -47}
    - {from: Capitol Hill, to: University District, length: 3, colors: [yellow], bend: 56}
    - {from: Clyde Hill, to: Kirkland, length: 2, colors: [gray], bend: 13}
    - {from: Clyde Hill, to: Montlake, length: 4, colors: [green, red], bend: 40}
    - {from: Clyde Hill, to: Overlake, length: 5, colors: [yellow], overpass: true}
    - {from: Downtown, to: Mount Baker, length: 3, colors: [green]}
    - {from: Downtown, to: Queen Anne, length: 2, colors: [black, red], bend: 19}
    - {from: Downtown, to: Sodo, length: 2, colors: [gray, gray], always_open: true}
    - {from: Downtown, to: West Seattle, length: 4, colors: [white], bend: -66}
    - {from: Factoria, to: Issaquah, length: 6, colors: [black], bend: 24}
    - {from: Factoria, to: Mercer Island, length: 3, colors: [orange, white], bend: 11}
    - {from: Factoria, to: Newcastle, length: 2, colors: [gray]}
    - {from: Factoria, to: Overlake, length: 5, colors: [blue], bend: -53}
    - {from: Fremont, to: Green Lake, length: 2, colors: [red], bend: 23}
    - {from: Fremont, to: Queen Anne, length: 2, colors: [gray, gray], bend: -20}
    - {from: Fremont, to: University District, length: 3, colors: [white, orange], bend: 13}
    - {from: Georgetown, to: Rainier Beach, length: 3, colors: [white]}
    - {from: Georgetown, to: Sodo, length: 2, colors: [yellow, green]}
    - {from: Georgetown, to: West Seattle, length: 4, colors: [red], bend: 13}
    - {from: Georgetown, to: White Center, length: 3, colors: [orange], bend: 36}
    - {from: Green Lake, to: Northgate, length: 2, colors: [gray], bend: 16}
    - {from: Green Lake, to: University District, length: 2, colors: [green], bend: -10}
    - {from: Issaquah, to: Newcastle, length: 5, colors: [green], bend: 42}
    - {from: Issaquah, to: Sammamish, length: 5, colors: [gray], bend: -10}
    - {from: Kenmore, to: Kirkland, length: 5, colors: [orange], bend: -38}
    - {from: Kenmore, to: Lake City, length: 5, colors: [red], bend: -34}
    - {from: Kenmore, to: Redmond, length: 6, colors: [gray]}
    - {from: Kirkland, to: Redmond, length: 4, colors: [blue], bend: 10}
    - {from: Lake City, to: Northgate, length: 2, colors: [yellow], bend: -52}
    - {from: Lake City, to: Sand Point, length: 2, colors: [gray], bend: 25}
    - {from: Magnolia, to: Queen Anne, length: 3, colors: [green], bend: 15}
    - {from: Mercer Island, to: Mount Baker, length: 4, colors: [blue, yellow]}
    - {from: Montlake, to: Mount Baker, length: 4, colors: [orange]}
    - {from: Montlake, to: University District, length: 1, colors: [gray, gray], bend: 62}
    - {from: Mount Baker, to: Rainier Beach, length: 4, colors: [purple]}
    - {from: Mount Baker, to: Sodo, length: 3, colors: [black]}
    - {from: Newcastle, to: Renton, length: 3, colors: [yellow]}
    - {from: Northgate, to: University District, length: 4, colors: [purple, black], bend: 27}
    - {from: Overlake, to: Redmond, length: 3, colors: [white]}
    - {from: Rainier Beach, to: Renton, length: 4, colors: [black]}
    - {from: Redmond, to: Sammamish, length: 6, colors: [purple]}
    - {from: Sand Point, to: University District, length: 3, colors: [blue], bend: 16}
    - {from: Sodo, to: West Seattle, length: 3, colors: [purple], bend: -16}
    - {from: West Seattle, to: White Center, length: 3, colors: [blue], bend: -41}
  scenery: seattle
tickets:
  - {from: Ballard, to: Lake City, points: 8, transit: train, transit_points: 10}
  - {from: Ballard, to: Sand Point, points: 9, transit: bus, transit_points: 10}
  - {from: Bellevue, to: Georgetown, points: 12, transit: train, transit_points: 17}
  - {from: Bellevue, to: Green Lake, points: 9, transit: bus, transit_points: 13}
  - {from: Bellevue, to: Kenmore, points: 8, transit: train, transit_points: 8}
  - {from: Bellevue, to: Queen Anne, points: 11, transit: bus, transit_points: 13}
  - {from: Bellevue, to: Sodo, points: 10, transit: train, transit_points: 12}
  - {from: Capitol Hill, to: Kirkland, points: 8, transit: bus, transit_points: 10}
  - {from: Capitol Hill, to: Rainier Beach, points: 7, transit: train, transit_points: 12}
  - {from: Clyde Hill, to: Fremont, points: 8, transit: bus, transit_points: 10}
  - {from: Clyde Hill, to: Kenmore, points: 7, transit: train, transit_points: 10}
  - {from: Clyde Hill, to: Redmond, points: 6, transit: train, transit_points: 10}
  - {from: Clyde Hill, to: University District, points: 5, transit: bus, transit_points: 7}
  - {from: Downtown, to: Georgetown, points: 4, transit: bus, transit_points: 8}
  - {from: Downtown, to: Mercer Island, points: 7, transit: train, transit_points: 10}
  - {from: Downtown, to: University District, points: 5, transit: train, transit_points: 10}
  - {from: Factoria, to: Georgetown, points: 12, transit: bus, transit_points: 13}
  - {from: Factoria, to: Montlake, points: 9, transit: train, transit_points: 13}
  - {from: Factoria, to: Queen Anne, points: 12, transit: train, transit_points: 17}
  - {from: Factoria, to: Redmond, points: 8, transit: train, transit_points: 10}
  - {from: Fremont, to: Sand Point, points: 6, transit: bus, transit_points: 7}
  - {from: Green Lake, to: Mercer Island, points: 11, transit: train, transit_points: 17}
  - {from: Issaquah, to: Renton, points: 8, transit: bus, transit_points: 7}
  - {from: Kirkland, to: Rainier Beach, points: 14, transit: train, transit_points: 15}
  - {from: Kirkland, to: Sodo, points: 12, transit: train, transit_points: 15}
  - {from: Lake City, to: Magnolia, points: 10, transit: bus, transit_points: 10}
  - {from: Magnolia, to: Northgate, points: 8, transit: train, transit_points: 11}
  - {from: Mercer Island, to: Northgate, points: 13, transit: train, transit_points: 15}
  - {from: Mercer Island, to: Sodo, points: 7, transit: train, transit_points: 10}
  - {from: Montlake, to: Northgate, points: 5, transit: bus, transit_points: 7}
  - {from: Mount Baker, to: Renton, points: 8, transit: bus, transit_points: 7}
  - {from: Mount Baker, to: Sand Point, points: 8, transit: bus, transit_points: 10}
  - {from: Mount Baker, to: West Seattle, points: 6, transit: train, transit_points: 10}
  - {from: Newcastle, to: Overlake, points: 7, transit: bus, transit_points: 5}
  - {from: Newcastle, to: Sodo, points: 12, transit: train, transit_points: 18}
  - {from: Newcastle, to: White Center, points: 13, transit: bus, transit_points: 15}
  - {from: Overlake, to: Renton, points: 10, transit: bus, transit_points: 10}
  - {from: Overlake, to: Sammamish, points: 9, transit: bus, transit_points: 5}
  - {from: Queen Anne, to: Renton, points: 13, transit: bus, transit_points: 13}
  - {from: Rainier Beach, to: West Seattle, points: 7, transit: bus, transit_points: 7}
accept_warnings:
  - place-on-no-ticket Charleston
  - place-on-no-ticket Las Vegas
  - place-on-no-ticket Omaha
  - place-on-no-ticket Raleigh
  - place-on-no-ticket Saint Louis
  - place-on-no-ticket Washington

format: 1
name: sacramento-market
family: bike
title: Bike Route Sacramento
summary: "Build the city's bike routes, and buy your route cards from a market."
credit: "An unofficial kit for Bike Route Sacramento. This map, its cards and its pawn counts are our own, not the publisher's."
players: {min: 2, max: 4, first: Whoever last rode a bike}
pawns: {red: 31, yellow: 31, green: 31, blue: 31, purple: 31}
rules:
  actions_per_turn: 2
  cards: {deal: 0, hand_limit: 5, score_per_turn: 1}
  pawns: {deal: 2, draw: 2, place: 2, may_place_fewer: true}
  market: {prices: [1, 2, 3, 4], hand_limit_binds: true}
  trading: false
scoring: {points_to_win: 7}
map:
  board:
    width: 500
    height: 360
    space_length: 13
    space_width: 13
    place_size: 16
    label_size: 5
    score_track: 5
  scenery: sacramento
  places:
    - {name: Arden-Arcade, lat: 38.6025, lon: -121.3785, x: 420, "y": 112, landmark: shop, aliases: [Arden]}
    - {name: Bryte, lat: 38.595, lon: -121.541, x: 76, "y": 120, landmark: house}
    - {name: Cal Expo, lat: 38.592, lon: -121.437, x: 330, "y": 120, landmark: fair}
    - {name: Del Paso Heights, lat: 38.635, lon: -121.44, x: 269, "y": 38, landmark: house, aliases: [Del Paso]}
    - {name: Discovery Park, lat: 38.601, lon: -121.502, x: 168, "y": 96, landmark: bicycle}
    - {name: Executive Airport, lat: 38.5125, lon: -121.4935, x: 193, "y": 322, landmark: plane, aliases: [Airport]}
    - {name: Fruitridge, lat: 38.522, lon: -121.443, x: 288, "y": 316, landmark: fruit, aliases: [Fruitridge Manor]}
    - {name: Haggin Oaks, lat: 38.633, lon: -121.405, x: 354, "y": 48, landmark: flag}
    - {name: Land Park, lat: 38.541, lon: -121.499, x: 174, "y": 260, landmark: paw, aliases: [William Land Park]}
    - {name: McKinley Park, lat: 38.578, lon: -121.461, x: 265, "y": 170, landmark: flower}
    - {name: Natomas, lat: 38.65, lon: -121.51, x: 174, "y": 34, landmark: bird, aliases: [North Natomas]}
    - {name: Oak Park, lat: 38.548, lon: -121.463, x: 262, "y": 240, landmark: music}
    - {name: Old Town, lat: 38.5832, lon: -121.505, x: 151, "y": 164, landmark: steam, aliases: [Old Sacramento, Old Sac]}
    - {name: Pocket, lat: 38.493, lon: -121.54, x: 105, "y": 322, landmark: bird, aliases: [The Pocket]}
    - {name: Rosemont, lat: 38.5519, lon: -121.3647, x: 436, "y": 206, landmark: flower}
    - {name: Sac State, lat: 38.561, lon: -121.424, x: 349, "y": 196, landmark: college, aliases: [Sacramento State, CSUS]}
    - {name: Southport, lat: 38.54, lon: -121.55, x: 69, "y": 254, landmark: boat}
    - {name: State Capitol, lat: 38.5766, lon: -121.4934, x: 197, "y": 198, landmark: dome, aliases: [Capitol]}
    - {name: Tahoe Park, lat: 38.543, lon: -121.435, x: 346, "y": 260, landmark: tree}
    - {name: West Sacramento, lat: 38.5805, lon: -121.5302, x: 80, "y": 184, landmark: bridge, aliases: [West Sac]}
    - {name: Woodlake, lat: 38.602, lon: -121.456, x: 252, "y": 96, landmark: tree}
  routes:
    - {from: Arden-Arcade, to: Cal Expo, spaces: [green, yellow, purple], bend: 15}
    - {from: Arden-Arcade, to: Rosemont, spaces: [blue, green, wild, red], bend: 30}
    - {from: Bryte, to: West Sacramento, spaces: [red, blue], bend: -25}
    - {from: Cal Expo, to: Sac State, spaces: [red, wild, blue], bend: 20}
    - {from: Del Paso Heights, to: Haggin Oaks, spaces: [purple, green, red], bend: 20}
    - {from: Del Paso Heights, to: Woodlake, spaces: [yellow, blue]}
    - {from: Discovery Park, to: Bryte, spaces: [yellow, green, wild, purple], bend: -30}
    - {from: Discovery Park, to: Old Town, spaces: [blue, yellow, red]}
    - {from: Executive Airport, to: Fruitridge, spaces: [red, blue, green, purple], bend: -20}
    - {from: Haggin Oaks, to: Arden-Arcade, spaces: [red, purple, blue, yellow], bend: 30}
    - {from: Haggin Oaks, to: Cal Expo, spaces: [blue, purple, green]}
    - {from: Land Park, to: Executive Airport, spaces: [yellow, blue]}
    - {from: Land Park, to: Pocket, spaces: [purple, red, wild, green]}
    - {from: Land Park, to: Southport, spaces: [blue, red, wild, purple], bend: -20}
    - {from: McKinley Park, to: Oak Park, spaces: [purple, red, green]}
    - {from: McKinley Park, to: Sac State, spaces: [yellow, wild, purple, blue]}
    - {from: Natomas, to: Del Paso Heights, spaces: [red, yellow, wild, blue], bend: 25}
    - {from: Natomas, to: Discovery Park, spaces: [green, purple], bend: -20}
    - {from: Oak Park, to: Land Park, spaces: [blue, green, wild, yellow], bend: 20}
    - {from: Old Town, to: State Capitol, spaces: [yellow, purple]}
    - {from: Pocket, to: Executive Airport, spaces: [purple, yellow, green], bend: -25}
    - {from: Rosemont, to: Tahoe Park, spaces: [blue, wild, yellow, red], bend: 35}
    - {from: Sac State, to: Rosemont, spaces: [green, wild, yellow, red]}
    - {from: Sac State, to: Tahoe Park, spaces: [purple, green]}
    - {from: State Capitol, to: Land Park, spaces: [red, green, purple]}
    - {from: State Capitol, to: McKinley Park, spaces: [blue, red, green], bend: 15}
    - {from: State Capitol, to: Oak Park, spaces: [purple, yellow, blue]}
    - {from: Tahoe Park, to: Fruitridge, spaces: [green, purple, yellow], bend: 30}
    - {from: Tahoe Park, to: Oak Park, spaces: [red, blue, yellow], bend: 15}
    - {from: West Sacramento, to: Old Town, spaces: [purple, wild, green]}
    - {from: West Sacramento, to: Southport, spaces: [blue, yellow, red], bend: -25}
    - {from: Woodlake, to: Cal Expo, spaces: [green, red, purple], bend: 15}
    - {from: Woodlake, to: Discovery Park, spaces: [blue, red, yellow], bend: -20}
    - {from: Woodlake, to: McKinley Park, spaces: [green, wild, yellow]}
tickets:
  - {from: Arden-Arcade, to: Cal Expo, points: 1}
  - {from: Arden-Arcade, to: Haggin Oaks, points: 1}
  - {from: Del Paso Heights, to: Discovery Park, points: 1}
  - {from: Del Paso Heights, to: Haggin Oaks, points: 1}
  - {from: Discovery Park, to: Old Town, points: 1}
  - {from: Executive Airport, to: Pocket, points: 1}
  - {from: Land Park, to: Pocket, points: 1}
  - {from: McKinley Park, to: Woodlake, points: 1}
  - {from: Oak Park, to: State Capitol, points: 1}
  - {from: Rosemont, to: Tahoe Park, points: 1}
  - {from: Southport, to: West Sacramento, points: 1}
  - {from: West Sacramento, to: Old Town, points: 1}
  - {from: Bryte, to: Natomas, points: 2}
  - {from: Bryte, to: Woodlake, points: 2}
  - {from: Cal Expo, to: Fruitridge, points: 2}
  - {from: Executive Airport, to: Oak Park, points: 2}
  - {from: Executive Airport, to: Sac State, points: 2}
  - {from: Executive Airport, to: Southport, points: 2}
  - {from: Fruitridge, to: Land Park, points: 2}
  - {from: Haggin Oaks, to: Natomas, points: 2}
  - {from: Haggin Oaks, to: Sac State, points: 2}
  - {from: Land Park, to: Tahoe Park, points: 2}
  - {from: Old Town, to: Southport, points: 2}
  - {from: Sac State, to: State Capitol, points: 2}
  - {from: Southport, to: State Capitol, points: 2}
  - {from: Arden-Arcade, to: Natomas, points: 3}
  - {from: Arden-Arcade, to: Oak Park, points: 3}
  - {from: Bryte, to: McKinley Park, points: 3}
  - {from: Cal Expo, to: West Sacramento, points: 3}
  - {from: Del Paso Heights, to: Oak Park, points: 3}
  - {from: Discovery Park, to: Tahoe Park, points: 3}
  - {from: Fruitridge, to: Woodlake, points: 3}
  - {from: Land Park, to: Natomas, points: 3}
  - {from: McKinley Park, to: Pocket, points: 3}
  - {from: McKinley Park, to: Rosemont, points: 3}
  - {from: Rosemont, to: Woodlake, points: 3}

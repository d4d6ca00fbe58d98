# Our own map. A route's spaces are listed starting at `from`.
board: {width: 500, height: 360}
scenery: sacramento

places:
  - {name: Arden-Arcade, lat: 38.6025, lon: -121.3785, x: 420, y: 112, landmark: shop, aliases: [Arden]}
  - {name: Bryte, lat: 38.5950, lon: -121.5410, x: 76, y: 120, landmark: house}
  - {name: Cal Expo, lat: 38.5920, lon: -121.4370, x: 330, y: 120, landmark: fair}
  - {name: Del Paso Heights, lat: 38.6350, lon: -121.4400, x: 269, y: 38, landmark: house, aliases: [Del Paso]}
  - {name: Discovery Park, lat: 38.6010, lon: -121.5020, x: 168, y: 96, landmark: bicycle}
  - {name: Executive Airport, lat: 38.5125, lon: -121.4935, x: 193, y: 322, landmark: plane, aliases: [Airport]}
  - {name: Fruitridge, lat: 38.5220, lon: -121.4430, x: 288, y: 316, landmark: fruit, aliases: [Fruitridge Manor]}
  - {name: Haggin Oaks, lat: 38.6330, lon: -121.4050, x: 354, y: 48, landmark: flag}
  - {name: Land Park, lat: 38.5410, lon: -121.4990, x: 174, y: 260, landmark: paw, aliases: [William Land Park]}
  - {name: McKinley Park, lat: 38.5780, lon: -121.4610, x: 265, y: 170, landmark: flower}
  - {name: Natomas, lat: 38.6500, lon: -121.5100, x: 174, y: 34, landmark: bird, aliases: [North Natomas]}
  - {name: Oak Park, lat: 38.5480, lon: -121.4630, x: 262, y: 240, landmark: music}
  - {name: Old Town, lat: 38.5832, lon: -121.5050, x: 151, y: 164, landmark: steam, aliases: [Old Sacramento, Old Sac]}
  - {name: Pocket, lat: 38.4930, lon: -121.5400, x: 105, y: 322, landmark: bird, aliases: [The Pocket]}
  - {name: Rosemont, lat: 38.5519, lon: -121.3647, x: 436, y: 206, landmark: flower}
  - {name: Sac State, lat: 38.5610, lon: -121.4240, x: 349, y: 196, landmark: college, aliases: [Sacramento State, CSUS]}
  - {name: Southport, lat: 38.5400, lon: -121.5500, x: 69, y: 254, landmark: boat}
  - {name: State Capitol, lat: 38.5766, lon: -121.4934, x: 197, y: 198, landmark: dome, aliases: [Capitol]}
  - {name: Tahoe Park, lat: 38.5430, lon: -121.4350, x: 346, y: 260, landmark: tree}
  - {name: West Sacramento, lat: 38.5805, lon: -121.5302, x: 80, y: 184, landmark: bridge, aliases: [West Sac]}
  - {name: Woodlake, lat: 38.6020, lon: -121.4560, x: 252, y: 96, landmark: tree}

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

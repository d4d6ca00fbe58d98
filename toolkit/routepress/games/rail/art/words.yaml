# What is printed on the cards, the tokens and the score pad. The rulebook's words are in rulebook.yaml.
words:
  piece: "{name}"
  pieces: "{name}s"
  place: city
  places: cities
  deck_cards: train cards
  wild_card: locomotive
  wild_cards: locomotives
  wild_count: "{count} {wild_card}"
  wilds_count: "{count} {wild_cards}"
  then: ", then "
  then_to: ", then to "
  bus_station: bus station
  train_station: train station
  bus_stations: bus stations
  train_stations: train stations

  deck_title: Train cards
  purple_vehicle: Box car
  blue_vehicle: Tanker
  orange_vehicle: Freight
  white_vehicle: Reefer
  green_vehicle: Passenger
  yellow_vehicle: Hopper
  black_vehicle: Coal car
  red_vehicle: Caboose
  wild_vehicle: Locomotive

  back_motto: All aboard
  card_back: "Train\ncards"
  ticket_back: "Travel\nticket"
  long_ticket_back: "Long\nticket"
  reference_back: Bonus

  reference_title: Reference and bonus cards
  summary_title: Scoring
  summary_length: Route
  summary_points: Points
  summary_completed: Ticket joined
  summary_completed_value: + value
  summary_failed: Ticket not joined
  summary_failed_value: − value
  summary_by_car: "Ticket joined by {piece}"
  summary_by_car_value: + value
  summary_by_transit: Ticket joined by transit
  summary_by_transit_value: + value
  summary_neither: Joined by neither
  summary_neither_value: − lower
  summary_unbuilt: Each unbuilt station

  turn_title: Take one action
  turn_draw: "Draw {draw} {draw|card|cards}"
  turn_draw_text: From the face-up row or the deck.
  turn_draw_blind_text: From the top of the deck.
  turn_draw_wild_text: "Face up or blind. A face-up {wild_card} is the whole draw."
  turn_claim: Claim a route
  turn_claim_text: "Pay a card of its colour for each space. Any one colour for grey."
  turn_tickets: "Draw {ticket_draw} {ticket_draw|ticket|tickets}"
  turn_tickets_text: "Keep at least {ticket_keep}."
  turn_station: Build a station
  turn_station_text: "Pay {station_costs} of one colour."
  turn_transit: Build transit
  turn_transit_text: Pay for a station, and score it at once.
  turn_end: Last round
  turn_end_text: "When anyone has {last_round_at} {pieces} or fewer, all take one more turn."
  turn_end_transit_text: "When anyone has {last_round_at} {pieces} or fewer, or the last token is built."

  transit_title: Stations
  transit_cards: Cards paid
  transit_first: First
  transit_second: Second
  transit_price_title: Any station
  transit_price: "One card to match each route into the {place}."
  transit_price_one: "One card to match any route into the {place}."
  transit_surcharge: "Those cards, and {wilds} more, for no extra points."
  bus_station_title: Bus station
  train_station_title: Train station

  longest_path: Longest path
  longest_path_text: "For the longest unbroken line of one player’s {pieces}.\nAll who tie score it."
  most_tickets: Most tickets
  most_tickets_text: "For completing the most tickets.\nAll who tie score it."
  most_bus_tickets: Most bus tickets
  most_bus_tickets_text: "For the most tickets whose bus value scored.\nAll who tie score it."
  most_train_tickets: Most train tickets
  most_train_tickets_text: "For the most tickets whose train value scored.\nAll who tie score it."

  tokens_pieces: "Players’ {pieces}"
  tokens_markers: Score markers
  tokens_stations: Score markers and stations
  tokens_transit: Transit tokens

  pad_title: Score pad
  pad_player: Player
  pad_length: "Routes of {length}"
  pad_routes: Route points
  pad_transit: Stations built
  pad_by_car: "Tickets by {piece}"
  pad_by_transit: Tickets by transit
  pad_completed: Tickets completed
  pad_failed: Tickets failed
  pad_unbuilt: Unbuilt stations
  pad_total: Total

  sheet_map_title: The board at the end
  sheet_path: "{name}, {length}: {path}"
  sheet_path_lit: (outlined on the map)
  sheet_borrowed: "The station in {name} borrows {route} from {owner} (dashed)."
  sheet_not_named: No routes were named.

# A cycling map. A look chooses the skyline on the board, cards and rulebook.
looks:
  parkland: {}
  sacramento:
    words: {card_back_subtitle: Sacramento}

colors:
  ink: "#17324d"
  muted: "#587084"
  rule: "#bcd0cd"
  paper: "#f7f8ec"
  panel: "#fffdf6"
  primary: "#17705c"
  accent: "#ef5b45"
  gold: "#f4b62e"
  sky: "#d9f0ec"
  leaf: "#6fb96f"
  pine: "#2f8060"
  river: "#7ccbd9"
  skin: "#d99a6c"
  reference: "#ffd84a"
  trail: "#ffffff"
  verge: "#8fa9a0"
  land: "#dfeec6"
  water: "#8fd4e4"
  shore: "#6dbfd0"
  water_ink: "#23728a"
  park: "#b9de9d"
  town: "#f5edd8"
  woods: "#5fae6b"
  map_line: "#9db1a8"
  place: "#17324d"
  journey: "#e8452e"
  ripple: "#c3e9ef"
  road: "#ffffff"
  red: "#e23d3d"
  yellow: "#f5bd1f"
  green: "#35a04f"
  blue: "#2279d0"
  purple: "#8e4fb5"
  white: "#d9d6cc"
  wild: "#5b6b7a"

low_ink:
  sky: "#ffffff"
  river: "#e4f4f7"
  leaf: "#d5ebd2"
  pine: "#b2d6c3"
  park: "#fafdf7"
  town: "#ffffff"
  water: "#eaf7f9"
  woods: "#9ccb9a"
  road: "#f1efe8"
  verge: "#a9bdb6"

fonts:
  display: fira-heavy-italic

pictures:
  skyline: the view above the title, on the board, route cards, market and rulebook
  emblem: the cyclist beside the title
  card_back: the back of the route cards
  reference_back: the back of the reference cards

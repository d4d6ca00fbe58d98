# A cycling map. A look chooses the skyline on the board, cards and rulebook.
looks:
  parkland: {}
  sacramento: {}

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
  land: "#eff2da"
  water: "#9bd8e3"
  shore: "#6dbfd0"
  water_ink: "#23728a"
  park: "#c6e3ac"
  town: "#f3e6cc"
  woods: "#8cc688"
  map_line: "#9db1a8"
  place: "#17324d"
  journey: "#e8452e"
  ripple: "#c3e9ef"
  road: "#fbf8ea"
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
  park: "#f7fbf3"
  town: "#ffffff"
  water: "#eaf7f9"
  woods: "#dcefd9"

fonts:
  display: fira-heavy-italic

pictures:
  skyline: the view above the title, on the board, route cards, market and rulebook
  emblem: the cyclist beside the title
  card_back: the back of the route cards
  reference_back: the back of the reference cards

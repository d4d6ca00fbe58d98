format: 1
name: sacramento-cut-throat
extends: sacramento
summary: Bike Route Sacramento, where scoring a card lets you take pawns off the board.

rules:
  cut_throat: {pawns: 4, when: card_scored, pawns_go_to: bag}

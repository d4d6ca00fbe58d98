format: 1
name: sacramento-market
extends: sacramento
summary: Bike Route Sacramento, where route cards are bought with pawns from a market.

rules:
  actions_per_turn: 2
  cards: {deal: 0}
  market: {prices: [1, 2, 3, 4], hand_limit_binds: true}

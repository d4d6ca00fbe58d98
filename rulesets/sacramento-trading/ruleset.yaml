format: 1
name: sacramento-trading
extends: sacramento
summary: Build the city's bike routes, and trade pawns on any terms.

rules:
  trading: true

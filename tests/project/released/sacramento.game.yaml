# Ada has just scored her third card. Ben had a card ready for his next turn.
format: 1
ruleset: sacramento-market.ruleset.yaml
complete:
  - West Sacramento - Old Town
  - West Sacramento - Southport
  - Old Town - Discovery Park
  - Discovery Park - Woodlake
  - Woodlake - Cal Expo
  - Cal Expo - Sac State
  - Sac State - Tahoe Park
  - Tahoe Park - Fruitridge
players:
  - name: Ada
    scored: [Cal Expo - Fruitridge, Old Town - Southport, Fruitridge - Woodlake]
    hand: [Haggin Oaks - Natomas]
    claimed: 7
  - name: Ben
    scored: [West Sacramento - Old Town, Cal Expo - West Sacramento]
    hand: [Discovery Park - Tahoe Park, Land Park - Pocket]
    claimed: 4
  - name: Cy
    scored: [Discovery Park - Old Town, Southport - West Sacramento]
    hand: [Bryte - Woodlake, McKinley Park - Pocket]
    claimed: 2

format: 1
name: north-america-1910
extends: north-america
title: North America 1910
summary: North America with 69 tickets, and a bonus for completing the most.

rules:
  tickets: {deal: 5, keep: 3, draw: 4, draw_keep: 1}

scoring:
  bonuses: {most_tickets: 15}

tickets: tickets.csv

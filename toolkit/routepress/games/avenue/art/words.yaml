words:
  # Sheets
  sheets_title: Player sheets
  name: Name
  farm: Farm
  score: Score
  subtotal: Subtotal
  penalty: "Penalty 0\_=\_−{penalty}"
  total: Total
  hint_draw: Draw each road {how}, {where}.
  hint_fixed: as shown
  hint_rotating: any way round
  hint_anywhere: in any empty cell
  hint_touching: beside an earlier one
  hint_must_beat: A farm must beat the box above it.

  # Cards
  road_cards_title: Road cards
  farm_cards_title: Farm cards
  back_title: Avenue
  road_back: Road
  farm_back: Farm
  farm_named: Farm {letter}
  this_way_up: this way up
  top: top
  right: right
  bottom: bottom
  left: left

  # The reference card
  reference_title: Reference cards
  reference_turn_title: Each round
  reference_start: Turn a farm card, then road cards one at a time.
  reference_peek: "Or skip it and peek at the next farm ({peeks} a round)."
  reference_round: "Stop after {yellow} yellow {yellow|card|cards}. Play {rounds} {rounds|round|rounds}."
  reference_score_title: Scoring
  reference_farm: "After its round, a farm scores all the grapes joined to it."
  reference_must_beat: "It must beat the box above, or it scores 0."
  reference_castles: "At the end, a castle scores the joined grapes of its colour."
  reference_penalty: "Lose {penalty} for each farm that scored 0."

  # A scored sheet
  scored_title: Scored sheets
  scored_key: Ringed grapes scored, for the farms and castles shown beside them.
  scored_within_reach: Dashed rings and white letters are within reach, but may have been joined after that round.

  # The rulebook
  rules_title: Rules
  rules_goal_title: The idea
  rules_goal: |
    Everyone has the same valley on a sheet of paper, and everyone is dealt the same roads. What differs is
    where you draw them. Join each farm to as many grapes as you can while it is that farm's turn. The
    highest total after {rounds} {rounds|round|rounds} wins.
  rules_goal_must_beat: |
    But do not be greedy too soon: **each farm must do better than the one before.**
  rules_parts_title: What you need
  rules_parts: |
    - A **sheet** for each player
    - {cards} **road cards**: {yellow} yellow, marked with a sun, and {gray} grey, marked with a cloud
    - {farms} **farm {farms|card|cards}**
    - A **pen** for each player, from your own drawer
  rules_setup_title: Setting up
  rules_setup: |
    1. Everyone takes a sheet and a pen.
    2. Shuffle the road cards and the farm cards into two piles, face down.
    3. {caller} is the **caller**, who turns the cards and plays as well.
  rules_any_caller: One player
  rules_round_title: Playing a round
  rules_round: |
    The caller turns the top **farm card**. This is the farm that you will score when the round ends: write
    its letter in your next yellow box.

    The caller then turns **road cards**, one at a time, shows each one the right way up and reads out its
    number. Everyone draws that road at the same time, each on their own sheet.
  rules_draw_fixed: "Draw it exactly as the card shows it. **You may not turn it.**"
  rules_draw_rotating: "**You may turn it** any way that matches a road in the key."
  rules_draw_anywhere: "Choose **any empty cell**. It need not touch your other roads."
  rules_draw_touching: "After your first road, choose an empty cell **beside one that has a road**."
  rules_draw_once: A cell with grapes, a farm or a castle is empty until it has a road. No cell takes two.
  rules_draw_dead_ends: Dead ends are allowed, and so are roads that run off the sheet. If your sheet is full, sit the card out.
  rules_peek_title: Peeking
  rules_peek: |
    If you do not want a road, you may draw nothing and secretly look at the **next farm card** instead. You have
    {peeks} {peeks|peek|peeks} in each round: cross off an eye on your sheet when you use one.
  rules_round_end_title: Ending the round
  rules_round_end: |
    Keep the yellow cards in a row where all can count them. When the row reaches **{yellow}**, everyone
    plays that last card as usual and the round is over. Score the farm, and put the round's cards away for
    the rest of the game.
  rules_unused_farms: "That leaves {unused} {unused|farm|farms} unscored."
  rules_roads_caption: The roads, and how many yellow and grey cards show each
  rules_joined_title: What counts as joined
  rules_joined: |
    Two cells are joined when their roads **meet across the edge** between them. To reach a grape, a farm or a
    castle, a road must run **through its cell**, not just up to it.
  rules_joined_yes: The roads meet, so the farm has {grapes} grapes.
  rules_joined_gap: The roads do not meet, so it has none.
  rules_joined_edge: Its own cell has no road, so it has none.
  rules_farm_title: Scoring a farm
  rules_farm: |
    Count the grapes of **both colours** that are joined to the round's farm, and write the number in the box
    beside its letter. Roads drawn later do not change it, but the same grapes may count again for another farm.
  rules_must_beat: |
    The number must be **higher than the box above**. If it is the same or lower, write **0** instead. The
    farm after a 0 needs only one grape, and so does the first.
  rules_grapes_counted: Grapes counted
  rules_box_written: Score box
  rules_end_title: The end of the game
  rules_end: The game ends after round {rounds}.
  rules_end_castles: "Each **castle** scores the grapes of **its own colour** that are joined to it."
  rules_end_subtotal: "Add up all of your boxes for the subtotal."
  rules_end_penalty: "Take off **{penalty} for each farm that scored 0**."
  rules_end_winner: The highest total wins.
  rules_tie_highest_box: If players are level, the highest single score box wins.
  rules_tie_fewest_zeros: If players are level, the one with the fewest farms that scored 0 wins.
  rules_tie_shared: Players who are still level share the win.
  rules_example_title: A whole game
  rules_example: |
    Here is one player's sheet at the end of each round. The dark road is the one through that round's farm, and the
    ringed grapes are those that it counts.
  rules_example_scores: "Round {round}: farm {letter} has {grapes} {grapes|grape|grapes}, with nothing to beat, so it scores {grapes}."
  rules_example_beats: "Round {round}: farm {letter} has {grapes} {grapes|grape|grapes}. That beats {above}, so it scores {grapes}."
  rules_example_fails: "Round {round}: farm {letter} has {grapes} {grapes|grape|grapes}. That does not beat {above}, so it scores 0."
  rules_example_bare: "Round {round}: farm {letter} has no grapes, so it scores 0."
  rules_example_castle: "The {color} castle has {grapes} {color} {grapes|grape|grapes}."
  rules_example_total: "Farms **{farms}**, plus castles **{castles}**, less a penalty of **{penalty}**, make **{total}**."
  rules_readings_title: Our readings
  rules_readings: "Where the published rules leave room for doubt, this kit plays as follows."
  rules_reading_castles_count: "A castle's box is a score box when you break a tie."
  rules_reading_farms_only: "Only the farms' boxes are score boxes when you break a tie."
  rules_reading_apart: Roads need not touch.
  rules_reading_touching: Roads must touch.
  rules_reading_unturned: They are never turned.
  rules_reading_turned: They may be turned.
  rules_reading_last_peek: "You may peek in the last round too, at a farm that will not be scored."

rulings:
  usual_difficulty: 4   # C2
  untrained_rating: 3   # C1: a skill that a creature does not list
  draw_cost: 2          # C11
  stand_cost: 3
  item_cost: 3
  interact_cost: 2      # E4
  bare_hands: hands     # C11
  thrown_reach: 7       # D9
  scope_rating: 15
  quiet_rounds: 10      # V1
  hold_rounds: 3        # V2
  warband: [knight, soldier, archer, mage, scout]   # each side of a map that has no units

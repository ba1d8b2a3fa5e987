"""What a battle is made from: definitions, the scenario, and the techniques that they combine into."""

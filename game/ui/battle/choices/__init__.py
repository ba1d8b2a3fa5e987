"""What a person is choosing: an action, a move or a reaction."""

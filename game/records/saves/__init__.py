"""The player's folders of saves, autosaves and replays."""

"""The screens around a battle: title, set-up, menus and dialogs."""

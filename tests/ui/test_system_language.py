"""Each system is imitated by its name, its variables and what SDL would say there."""

import sys

import pygame
import pytest

from game.content.words import system_language


@pytest.mark.parametrize(
    ("system", "desktop", "variables", "language"),
    [
        ("linux", [], {}, "en"),
        ("linux", [], {"LANG": "ja_JP.UTF-8"}, "ja"),
        ("linux", [], {"LANG": "jam_JM"}, "en"),
        ("linux", [], {"LANG": "ja_JP.UTF-8", "LC_MESSAGES": "en_GB.UTF-8"}, "en"),
        ("linux", [], {"LANG": "en_US.UTF-8", "LC_ALL": "ja_JP.eucJP", "LANGUAGE": ""}, "ja"),
        ("linux", [], {"LANG": "fr_FR.UTF-8", "LANGUAGE": "fr:ja:en"}, "ja"),
        ("linux", [], {"LANG": "ja_JP.UTF-8", "LANGUAGE": "en:ja"}, "en"),
        ("linux", [], {"LC_ALL": "C", "LANGUAGE": "ja"}, "en"),
        ("win32", ["ja", "en"], {}, "ja"),
        ("win32", ["ja"], {"LANG": "en_US.UTF-8"}, "ja"),
        ("win32", ["de"], {}, "en"),
        ("darwin", ["ko", "ja", "en"], {}, "ja"),
        ("darwin", ["en", "ja"], {"LANG": "ja_JP.UTF-8"}, "en"),
        ("darwin", [], {"LANG": "ja_JP.UTF-8"}, "ja"),
    ],
)
def test_the_language_follows_the_system(monkeypatch, system, desktop, variables, language):
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.delenv(name, raising=False)
    for name, value in variables.items():
        monkeypatch.setenv(name, value)
    monkeypatch.setattr(pygame.system, "get_pref_locales", lambda: [{"language": each} for each in desktop])
    monkeypatch.setattr(sys, "platform", system)
    assert system_language() == language

"""Settings, and the keys that can be rebound."""

from functools import partial

from game.ui.kit import theme, widgets
from game.ui.kit.keys import DEFAULT_KEYS
from game.ui.kit.pen import Pen
from game.ui.scene import Host, Popup

_SCALES = (0.7, 0.85, 1.0, 1.15)


class SettingsScene(Popup):
    size = 1180, 720

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._rebinding = ""

    def _set(self, name: str, value: object) -> None:
        self.host.change_settings(**{name: value})

    def _added_language(self) -> dict[object, str]:
        """The packs' languages share one button, which shows the one in use or else the first."""
        added, now = self.host.languages, self.host.settings.language
        return {code: added[code] for code in ([now] if now in added else list(added)[:1])}

    def _set_language(self, code: object) -> None:
        added = list(self.host.languages)
        if code == self.host.settings.language and code in added:
            code = added[(added.index(str(code)) + 1) % len(added)]
        self._set("language", code)

    def _rebind(self, action: str) -> None:
        """A second click on the same action cancels the rebinding."""
        self._rebinding = "" if action == self._rebinding else action
        self.key_catcher = self._bind if self._rebinding else None

    def _bind(self, name: str | None) -> None:
        if name:
            self.host.keys.bind(self._rebinding, name)
            self._set("keys", self.host.keys.changed)
        self._rebind(self._rebinding)

    def paint(self, pen: Pen) -> None:
        words, settings = pen.words, self.host.settings
        widgets.menu_frame(pen, words("title.settings"), self.host.pop)
        switch: dict[object, str] = {False: words("off"), True: words("on")}
        options: dict[str, dict[object, str]] = {
            "language": {
                "system": words("settings.system"),
                "en": "English",
                "ja": "日本語",
                **self._added_language(),
            },
            "full_screen": switch,
            "ui_scale": {scale: f"{scale:.0%}" for scale in _SCALES},
            "volume": {volume: str(volume) for volume in (2, 4, 6, 8, 10)},
            "music_volume": {0: words("off")} | {volume: str(volume) for volume in (2, 4, 6, 8, 10)},
            "mute": switch,
            "speed": {speed: words(f"speed.{speed}") for speed in ("slow", "normal", "fast", "instant")},
            "reduced_motion": switch,
            "rewind": switch,
            "confirm_moves": switch,
        }
        several = self.host.languages if len(self.host.languages) > 1 else ()
        explained = ("rewind", "reduced_motion", "confirm_moves")
        y, pitch = 84.0, (pen.height - 92 - 16 * len(explained)) / len(options)
        for name, labels in options.items():
            pen.text(words(f"settings.{name}"), (32, y + 20), 17, face="bold", room=200)
            pick = self._set_language if name == "language" else partial(self._set, name)
            tips: dict[object, str] = dict.fromkeys(several, words("tip.more_languages"))
            widgets.choice(pen, name, (244, y, 400, 40), labels, getattr(settings, name), pick, tips=tips)
            if name in explained:
                pen.text(words(f"tip.{name}"), (32, y + 53), 13, theme.MUTED, room=612)
            y += pitch + 16 * (name in explained)

        widgets.heading(pen, words("settings.keys"), (690, 98), 460)
        actions = list(DEFAULT_KEYS)
        for index, row in widgets.rows(
            pen, "keys", (690, 116, 460, pen.height - 196), len(actions), 37, self.scroll
        ):
            action, waiting = actions[index], actions[index] == self._rebinding
            pen.text(key_purpose(pen, action), (row.left, row.centery), 15, room=row.width - 160)
            label = words("settings.press") if waiting else pen.keys.key_label(action)
            box = row.right - 150, row.top + 2, 150, 33
            widgets.button(
                pen,
                f"key.{action}",
                box,
                label,
                partial(self._rebind, action),
                "chosen" if waiting else "plain",
                size=14,
            )
        widgets.button(
            pen,
            "reset",
            (690, pen.height - 66, 460, 42),
            words("settings.reset"),
            partial(self._set, "keys", {}),
            size=15,
        )


def key_purpose(pen: Pen, action: str) -> str:
    return (
        pen.words("key.slot", count=action[4:]) if action.startswith("slot") else pen.words(f"key.{action}")
    )

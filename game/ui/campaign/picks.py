"""A hero's new rank: three picks, with what each combines with and does to the odds."""

from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.ai.advice.sparring import Bout
from game.records.campaign.suggestions import bout, usual_foe, with_picks
from game.rules.camp.growth import Pick, skill_of
from game.rules.data.definitions import Creature
from game.rules.data.scenario import Scenario
from game.rules.data.techniques import Technique
from game.rules.rolls.checks import Check, mastery
from game.rules.rolls.odds import levels
from game.ui.campaign.fireside import figure_of
from game.ui.campaign.odds import change_span, odds_rows
from game.ui.campaign.session import CampaignSession
from game.ui.common import wording
from game.ui.kit import theme, widgets
from game.ui.kit.pen import Pen
from game.ui.scene import Popup

_SKILL_ICONS = {"melee": "sword", "unarmed": "fist", "shooting": "bow", "magic": "spell", "spirit": "resist"}
_SKILL_ICONS |= {"guard": "guard", "evade": "evade", "perception": "eye", "body": "heal"}
_MOST_COMBINATIONS = 4


class _Offer(NamedTuple):
    pick: Pick
    creature: Creature
    bout: Bout


def _paint_pips(pen: Pen, box: FRect, old: int, new: int) -> None:
    """One for each point, and the new ones in gold. Of very many, the last."""
    shown = range(max(0, new - 40), new)
    for number, cell in zip(shown, widgets.columns(box, max(20, len(shown)), 3), strict=False):
        pen.box(cell, theme.LINE if number < old else theme.GOLD, radius=3)


class PickScene(Popup):
    """It goes through every pick that is due, and closes after the last."""

    size = 1260, 730

    def __init__(self, session: CampaignSession, scenario: Scenario) -> None:
        super().__init__(session.host)
        self._session, self._foe = session, usual_foe(session.journey, scenario)
        self._show_next()

    def _show_next(self) -> None:
        journey = self._session.journey
        due = [hero for hero in journey.company if journey.picks_due(hero.name)]
        if not due:
            self.host.pop()
            return
        self._hero, name = due[0], due[0].name
        self._now, self._rank = bout(journey, name, self._foe), len(journey.picks(name)) + 1
        after = {pick: journey.picked(name, pick) for pick in journey.offers(name)}
        self.offers = [
            _Offer(pick, then.hero(name).creature, bout(then, name, self._foe))
            for pick, then in after.items()
        ]

    def _choose(self, pick: Pick) -> None:
        self._session.change(lambda journey: journey.picked(self._hero.name, pick))
        self.host.sounds.play("gift")
        self._show_next()

    def _suggest(self) -> None:
        self._session.change(lambda journey: with_picks(journey, self._foe))
        self.host.sounds.play("gift")
        self._show_next()

    def paint(self, pen: Pen) -> None:
        words, journey, hero = pen.words, self._session.journey, self._hero
        pen.frame()
        widgets.close_button(pen, self.host.pop)
        pen.portrait(figure_of(self.host, hero), (30, 22), 84, theme.GOLD)
        title = words("campaign.new_rank", name=self._session.name(hero.name), count=self._rank)
        pen.text(title, (132, 46), 30, theme.GOLD, "title", room=pen.width - 200)
        pen.paragraph(
            self._session.about(hero.name), (132, 68), pen.width - 200, 16, theme.MUTED, most_lines=2
        )
        best = max(self.offers, key=lambda offer: offer.bout.worth)
        cards = widgets.columns((30, 122, pen.width - 60, pen.height - 202), len(self.offers), 14)
        for number, (card, offer) in enumerate(zip(cards, self.offers, strict=True)):
            self._paint_offer(pen, card, number, offer, offer is best)
        due = sum(journey.picks_due(each.name) for each in journey.company)
        y, foe = pen.height - 66, words.name(journey.library.creatures[self._foe])
        pen.text(words("campaign.odds.against", foe=foe), (32, y + 23), 15, theme.MUTED, room=pen.width - 560)
        label, tip = words("campaign.suggest_picks", count=due), words("tip.campaign.suggest_picks")
        widgets.button(
            pen, "suggest", (pen.width - 500, y, 290, 46), label, self._suggest, icon="hint", tip=tip
        )
        widgets.button(
            pen, "later", (pen.width - 200, y, 170, 46), words("campaign.later"), self.host.pop, key="back"
        )

    def _paint_offer(self, pen: Pen, card: FRect, number: int, offer: _Offer, best: bool) -> None:
        words, x, width = pen.words, card.left + 18, card.width - 36
        icon, title, text = self._described(offer)
        pen.box(card, theme.PANEL_FOOT, edge=theme.LINE)
        aside = words("campaign.suggested") if best else ""
        widgets.heading(pen, words(f"campaign.pick.{offer.pick.kind}"), (x, card.top + 22), width, aside)
        pen.icon(icon, (x + 26, card.top + 68), 52)
        pen.text(title, (x + 64, card.top + 68), 24, theme.TEXT, "bold", room=width - 64)
        top = card.top + 104
        if numbers := self._numbers(offer):
            _paint_pips(pen, FRect(x, top + 2, width, 20), *numbers)
            top += 38
        pen.paragraph(text, (x, top), width, 16, most_lines=5 if numbers else 6)
        self._paint_combinations(pen, FRect(x, card.top + 252, width, 0), offer)
        rows = odds_rows(words, self._now, offer.bout)
        if offer.pick.kind == "rating":
            library, skill = self.host.library, skill_of(offer.pick)
            checks = (
                Check(library.rating(c, skill), library.difficulty(c, skill))
                for c in (self._hero.creature, offer.creature)
            )
            old, new = (levels(check).mean for check in checks)
            rows = [(words("campaign.odds.successes"), change_span(old, new)), *rows[:1], *rows[1:][-1:]]
        y = card.bottom - 78 - 24 * len(rows)
        widgets.heading(pen, words("campaign.odds"), (x, y), width)
        for label, value in rows:
            y += 24
            pen.text(label, (x, y), 15, theme.MUTED, room=width - 110)
            pen.text(value.text, (x + width, y), 16, value.colour, value.face, "right")
        box, choose = (x, card.bottom - 60, width, 46), partial(self._choose, offer.pick)
        widgets.button(
            pen, f"pick.{number}", box, words("campaign.choose"), choose, key=f"slot{number + 1}", size=18
        )

    def _numbers(self, offer: _Offer) -> tuple[int, int] | None:
        """What it raises, before and after."""
        old, new, kind = self._hero.creature, offer.creature, offer.pick.kind
        if kind == "rating":
            rating, skill = self.host.library.rating, skill_of(offer.pick)
            return rating(old, skill), rating(new, skill)
        return None if kind in ("art", "trait") else (getattr(old, kind), getattr(new, kind))

    def _described(self, offer: _Offer) -> tuple[str, str, str]:
        """Its icon, title and text."""
        words, library, (kind, id) = self.host.words, self.host.library, offer.pick
        old, new = self._hero.creature, offer.creature
        if kind == "art":
            art = library.arts[id]
            mp = words("campaign.brings_mp", count=art.mp) if art.mp else ""
            return art.icon, words.name(art), f"{wording.art_tip(words, art)}\n{mp}".strip()
        if kind == "trait":
            return "move", words(f"trait.{id}"), words(f"tip.{id}")
        before, after = self._numbers(offer) or (0, 0)
        if kind != "rating":
            title = f"{words(f'stat.{kind}')} {before} → {after}"
            return {"hp": "heal", "ip": "fast", "mp": "spell"}[kind], title, words(f"campaign.gain.{kind}")
        skill = skill_of(offer.pick)
        lines = [words("campaign.gain.dice", count=after)]
        if mastery(after) > mastery(before):
            lines.append(words("campaign.gain.mastery", count=mastery(after)))
        if (face := library.difficulty(new, skill)) < library.difficulty(old, skill):
            lines.append(words("campaign.gain.difficulty", count=face))
        return _SKILL_ICONS.get(id, "dash"), f"{words(f'skill.{id}')} {before} → {after}", "\n".join(lines)

    def _paint_combinations(self, pen: Pen, box: FRect, offer: _Offer) -> None:
        """A new art alone and with each other that it joins (A2), or the arts that roll on a rating."""
        words, library, (kind, id) = pen.words, self.host.library, offer.pick

        def gains(each: Technique) -> bool:
            if kind == "art":
                return id in each.arts and len(each.arts) <= 2
            return kind == "rating" and each.skill == id and len(each.arts) == 1

        found = list(filter(gains, offer.bout.chances))
        found.sort(key=lambda each: (len(each.arts), -offer.bout.blows.get(each, 0)))
        # An art may go with several weapons; the best stands for them.
        found = [
            next(same for same in found if same.arts == arts) for arts in dict.fromkeys(t.arts for t in found)
        ]
        if found:
            more = len(found) - _MOST_COMBINATIONS
            aside = words("campaign.more", count=more) if more > 0 else ""
            widgets.heading(pen, words(f"campaign.combines.{kind}"), box.topleft, box.width, aside)
        for number, each in enumerate(found[:_MOST_COMBINATIONS], 1):
            y, chance = box.top + 23 * number, wording.percent(offer.bout.chances[each])
            damage = offer.bout.blows.get(each)
            odds = words("campaign.odds.blow", chance=chance, damage=f"{damage:.1f}") if damage else chance
            used = pen.text(odds, (box.right, y), 14, theme.MUTED, align="right")
            name = wording.technique_name(words, library, None, each.arts)
            pen.text(name, (box.left, y), 15, theme.BRASS, "bold", room=box.width - used - 10)
            tip = f"{wording.effects_of(words, library, each)}\n{words('tip.campaign.combination')}"
            pen.spot(
                f"combination.{id}.{number}", (box.left, y - 11, box.width, 22), tip=tip
            ).skips_focus = True

"""A run's chronicle, in words."""

from collections import Counter
from collections.abc import Iterator

from game.records.expedition.chronicle import Cause, Chapter, Deeds
from game.ui.expedition.session import RunSession


class ChronicleText:
    def __init__(self, session: RunSession) -> None:
        self._session, self._words, self._run = session, session.host.words, session.progress

    def place(self, chapter: Chapter) -> str:
        return self._words.pick(chapter.texts, "title")

    def life(self, name: str) -> str:
        """Where it joined, and how it ended."""
        words, run = self._words, self._run
        met = next(
            (each for each in run.chapters if each.won and name in run.road.road[each.stop].recruits), None
        )
        parts = [words("run.joined", place=self.place(met)) if met else words("run.set_out")]
        if name in run.camp.dead:
            parts += [
                words("run.fell", place=self.place(chapter), cause=self._called(deeds.fell_to))
                for chapter, deeds in self._record(name)
                if deeds.fell_to
            ][-1:]
        elif run.end != "won":
            parts.append(words("run.turned_back"))
        return words("run.sentence").join(parts)

    def last_line(self, name: str) -> str:
        hero, run = self._run.road.heroes[name], self._run
        line = hero.epitaph if name in run.camp.dead else hero.home if run.end == "won" else None
        return line.text_in("text", self._words.language) if line else ""

    def deeds(self, name: str) -> str:
        words, record = self._words, self._record(name)
        parts = [words("run.battles", count=len(record))]
        if felled := sum(len(deeds.felled) for _, deeds in record):
            parts.append(words("run.felled", count=felled))
        best = max((deeds for _, deeds in record), key=lambda deeds: deeds.blow, default=Deeds())
        if best.struck:
            parts.append(words("run.best_blow", count=best.blow, foe=self._called(best.struck)))
        return " · ".join(parts)

    def honours(self, name: str) -> list[str]:
        """A line for each thing that nobody in the company did more of."""
        sums: dict[str, Counter[str]] = {"dealt": Counter(), "borne": Counter(), "slayer": Counter()}
        for chapter in self._run.chapters:
            boss = Cause("named", self._run.road.road[chapter.stop].encounter.boss)
            for hero, deeds in chapter.deeds.items():
                for key, count in (
                    ("dealt", deeds.dealt),
                    ("borne", deeds.borne),
                    ("slayer", boss in deeds.felled),
                ):
                    sums[key][hero] += count
        return [
            self._words(f"run.honour.{key}", count=counts[name], foe=self._called(boss))
            for key, counts in reversed(sums.items())
            if counts[name] and counts[name] == max(counts.values())
        ]

    def events(self, chapter: Chapter) -> str:
        return self._words("run.sentence").join(self._events(chapter))

    def _events(self, chapter: Chapter) -> Iterator[str]:
        words, name = self._words, self._session.name
        yield words(f"run.chapter.{'won' if chapter.won else self._run.end}", round=chapter.round)
        hero, best = max(chapter.deeds.items(), key=lambda each: (len(each[1].felled), each[1].dealt))
        if len(best.felled) == 1:
            yield words("run.chapter.felled_one", name=name(hero), foe=self._called(best.felled[0]))
        elif best.felled:
            yield words("run.chapter.felled", name=name(hero), count=len(best.felled))
        for hero, deeds in chapter.deeds.items():
            if deeds.fell_to:
                yield words("run.chapter.fell", name=name(hero), cause=self._called(deeds.fell_to))
        for hero in self._run.road.road[chapter.stop].recruits if chapter.won else ():
            yield words("run.chapter.joined", name=name(hero))

    def _record(self, name: str) -> list[tuple[Chapter, Deeds]]:
        return [(chapter, chapter.deeds[name]) for chapter in self._run.chapters if name in chapter.deeds]

    def _called(self, cause: Cause) -> str:
        if cause.kind == "named":
            return self._session.name(cause.name)
        name = self._words.own("name", cause.name).lower()
        vowel = cause.kind == "creature" and name.startswith(tuple("aeiou"))
        return self._words(f"run.cause.{'vowel' if vowel else cause.kind}", name=name)

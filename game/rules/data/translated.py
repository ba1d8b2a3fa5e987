"""Models whose texts may be given in any language, as `name_ja` or `name_pt_br` beside `name`."""

import re
from functools import cache
from typing import Any, ClassVar, Self

from pydantic import BaseModel, ConfigDict, TypeAdapter, ValidationError, model_validator

# "jp" is the usual slip for "ja", and no language's code.
LANGUAGE = r"(?!jp)[a-z]{2,3}(?:_[a-z0-9]{2,4})?"

_adapter = cache(TypeAdapter)


def translates(key: str, name: str) -> bool:
    """Whether the key is `NAME_LANGUAGE`."""
    return bool(re.fullmatch(f"{name}_{LANGUAGE}", key))


def _describe(schema: dict[str, Any], model: Any) -> None:
    schema["additionalProperties"] = False
    schema["patternProperties"] = {
        f"^{name}_{LANGUAGE}$": _adapter(kind).json_schema() for name, kind in model.translatable.items()
    }


class Translated(BaseModel):
    """`translatable` has the type of each text that takes translations."""

    model_config = ConfigDict(frozen=True, extra="allow", json_schema_extra=_describe)
    translatable: ClassVar[dict[str, Any]] = {}

    def text_in(self, name: str, language: str) -> str:
        return self.translation(name, language) or str(getattr(self, name)).strip()

    def translation(self, name: str, language: str) -> str:
        """Empty if there is none."""
        return str(getattr(self, f"{name}_{language}", "")).strip()

    def translations(self, name: str) -> dict[str, Any]:
        """By their keys."""
        return {key: value for key, value in self if value and translates(key, name)}

    @model_validator(mode="after")
    def _has_only_translations_besides(self) -> Self:
        for key, value in (self.model_extra or {}).items():
            kind = next((kind for name, kind in self.translatable.items() if translates(key, name)), None)
            if kind is None:
                raise ValueError(f"{key[:60]!r} is not a key here")
            try:
                _adapter(kind).validate_python(value)
            except ValidationError as error:
                raise ValueError(f"{key}: {error.errors()[0]['msg'].lower()}") from None
        return self

"""Text for people, always written in both languages at once so that neither can be forgotten."""

from typing import Literal, NamedTuple

Language = Literal["en", "ja"]


class Text(NamedTuple):
    en: str
    ja: str

    def into(self, language: Language) -> str:
        return self.ja if language == "ja" else self.en

    def fill(self, **values: object) -> "Text":
        """Fill in `{placeholders}`. A value that is itself a Text is inserted in each language."""

        def side(language: Language) -> str:
            plain = {k: v.into(language) if isinstance(v, Text) else v for k, v in values.items()}
            return self.into(language).format(**plain)

        return Text(side("en"), side("ja"))

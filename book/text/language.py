"""The one loader of a language, and of the templates that print it. Each folder lies over those before it."""

import re
from collections.abc import Collection, Iterator
from functools import cache, cached_property
from pathlib import Path

from hitoribook.book.spec.languages import CATALOGUE, SHIPPED, base_of, is_shipped, language_folders, translate_hint
from hitoribook.book.text.catalogue import CHILDREN, ENGLISH, STRING, Message, MessageKey, Plurals, read_catalogue
from hitoribook.book.text.claims import FIXED, blanks_in, on_one_line, parse_wording
from hitoribook.book.text.conventions import load_conventions
from hitoribook.book.text.extraction import calls_under
from hitoribook.book.text.rewording import REWORDINGS, Rewording, read_rewordings
from hitoribook.generator.errors import HitoriError, Problem, refusal
from hitoribook.generator.messages import counted, did_you_mean, one_of

_MOST_MISSING = 10  # messages that are named one by one
# To pass over these in silence would print our words in place of the user's. Each comes with where its words belong.
_NOT_READ = {
    "strings.yaml": REWORDINGS,
    "reading.yaml": "language.yaml",
    "_moves.md.j2": REWORDINGS,
    "_walk.md.j2": REWORDINGS,
}


class Language:
    def __init__(self, code: str, own: Path | None = None, children: bool = False, draft: bool = False) -> None:
        """A `draft` has English wherever a translation is missing or stale."""
        self.code, self.children = code, children
        folders = language_folders(code, own)
        self._folders = [one for folder in folders for one in (folder, folder / CHILDREN)] if children else folders
        self._refuse_unread_files()
        self.templates = {path.name: path for folder in self._folders for path in sorted(folder.glob("*.j2"))}
        self._own_folders = [folder for folder in folders if not is_shipped(folder)]
        self._english = read_catalogue(ENGLISH).messages
        self._strings = {key.context: key.english for key in self._english if STRING in key.context.split()}
        self._translations: dict[MessageKey, Message] = {}
        self._before_region: dict[MessageKey, str] = {}
        catalogues = [folder / CATALOGUE for folder in folders if (folder / CATALOGUE).is_file()]
        # The language's first catalogue has the rule for plurals. A later one needs only the messages that differ.
        if not (first := next((path for path in catalogues if path.parent.name == base_of(code)), None)):
            raise refusal(f"has no {CATALOGUE}", str(folders[-1]), translate_hint(code))
        self.plurals = read_catalogue(first).plurals
        self.conventions = load_conventions(code, own)
        self._unfinished: list[Problem] = []
        faults = [fault for path in catalogues for fault in self._read_catalogue(path, path != first)]
        self._unfinished += self._missing(first) if base_of(code) != "en" else ()
        if problems := faults if draft else faults + self._unfinished:
            raise HitoriError(*problems)
        self.word_lists = self._files("words.txt")
        self.rewordings = [one for path in self._files(REWORDINGS) for one in read_rewordings(path)]
        self.message = cache(self._message)

    def _message(self, meaning: str, wording: str, children: str | bool = False) -> Message:
        """The words to print for a template's. Those that no catalogue has are the user's own, and stay as they are."""
        english = children if self.children and isinstance(children, str) else wording
        key = MessageKey(meaning, on_one_line(english))
        for_children = key.for_children()
        if self.children and (for_children in self._translations or for_children in self._english):
            key = for_children
        return self._reworded(key)[0]

    def string(self, name: str) -> Message:
        context = f"{STRING} {name}"
        if context not in self._strings:
            names = [context.split()[-1] for context in self._strings]
            raise LookupError(f'"{name}" is not a string; {did_you_mean(name, names) or f"{ENGLISH} lists them"}')
        return self.message(context, self._strings[context], self._strings.get(f"{CHILDREN} {context}", False))

    def is_reworded(self, message: Message) -> bool:
        return any(message.place == one.place for one in self.rewordings)

    @cached_property
    def own_words(self) -> list[Message]:
        """All that the user has written in catalogues and in sentences.yaml."""
        translated = [one for one in self._translations.values() if not is_shipped(one.place)]
        return [*(Message(one.new, one.place) for one in self.rewordings), *translated]

    def notices(self) -> list[str]:
        """Of files and entries that have no effect. A template whose name starts with an underscore holds macros."""
        ours = {path.name for path in SHIPPED.rglob("*.j2")}
        unused = (path for name, path in self.templates.items() if name[0] != "_" and name not in ours)
        notices = [f"{path} replaces none of our templates, and is not used." for path in unused]
        notices += [f"`build` would stop: {problem}" for problem in self._unfinished[-_MOST_MISSING - 1 :]]
        if self.rewordings:  # one folder may serve several books, so the messages of every kind of book count
            keys = [*self._english, *self._own_keys]
            used = {place for key in keys for place in self._reworded(key)[1]}
            wordings = [self._translation(key).words for key in keys]
            notices += [one.lost(wordings) for one in self.rewordings if one.place not in used and one.old != one.new]
        return notices

    def _translation(self, key: MessageKey) -> Message:
        return self._translations.get(key) or Message(key.english)

    def _reworded(self, key: MessageKey) -> tuple[Message, list[str]]:
        """With the places of the entries that changed it."""
        message, places = self._translation(key), []
        for rewording in self._rewordings_for(key, message.words):
            if (words := rewording.applied(message.words)) != message.words:
                message = Message(on_one_line(words), rewording.place)
                places.append(rewording.place)
        return message, places

    def _rewordings_for(self, key: MessageKey, words: str) -> list[Rewording]:
        if key not in self._before_region or not is_shipped(self._translations[key].place):
            return self.rewordings
        return [one.in_region(self._before_region[key], words) for one in self.rewordings]

    @cached_property
    def _own_keys(self) -> list[MessageKey]:
        return [key for folder in self._own_folders for call in calls_under(folder) for key in call.keys]

    def _files(self, name: str) -> list[Path]:
        return [folder / name for folder in self._folders if (folder / name).is_file()]

    def _refuse_unread_files(self) -> None:
        problems = [
            Problem("is no longer read", str(path), f"move your changes to {instead}, and delete this file")
            for name, instead in _NOT_READ.items()
            for path in self._files(name)
        ]
        if problems:
            raise HitoriError(*problems)

    def _read_catalogue(self, path: Path, is_a_layer: bool) -> Iterator[Problem]:
        """Gives the faults that even a draft cannot have."""
        catalogue, messages = read_catalogue(path), {}
        for key, (words, place) in ((key, one) for key, one in catalogue.messages.items() if one.words):
            if self._english.keys().isdisjoint([key, key.for_adults()]) and key not in self._own_keys:
                hint = translate_hint(self.code)
                self._unfinished.append(Problem(f"the message {key} is stale: no template has it", place, hint))
            elif key in catalogue.fuzzy:
                hint = 'check it against the English, and then clear its mark "fuzzy" ("Needs work" in Poedit)'
                self._unfinished.append(Problem(f"the translation of {key} is stale", place, hint))
            else:
                messages[key] = Message(words, place)
                for fault in _translation_faults(key, words, self.plurals, self.conventions.forms):
                    yield Problem(f"the translation of {key} {fault}", place)
        if is_shipped(path) and is_a_layer:
            self._before_region = {key: self._translation(key).words for key in messages}
        self._translations |= messages

    def _missing(self, path: Path) -> Iterator[Problem]:
        listed = read_catalogue(path).messages
        lacking = (key for key in self._english if key not in self._translations)
        missing = [key for key in lacking if key not in listed or not listed[key].words]
        for key in missing[:_MOST_MISSING]:
            if key in listed:
                yield Problem(f"the message {key} is not translated", listed[key].place)
            else:
                yield Problem(f"the message {key} is missing", str(path), translate_hint(self.code))
        if more := missing[_MOST_MISSING:]:
            yield Problem(f"there is no translation of {counted(len(more), 'further message')}", str(path))


def _translation_faults(key: MessageKey, words: str, plurals: Plurals, forms: Collection[str]) -> Iterator[str]:
    """A translation may move blanks, and add or drop those that only agree. It must tell all that the English tells."""
    try:
        theirs = blanks_in(words)
    except ValueError as error:
        yield f"cannot be read: {error}"
        return
    ours = blanks_in(key.english)
    told = {blank.name for blank in theirs if not blank.only_agrees}
    for name in sorted({blank.name for blank in ours if not blank.only_agrees} - told):
        yield f"has lost the blank {{{name}}}"
    for blank in theirs:
        keys = [key for key, _ in blank.options]
        alike = [one for one in ours if one.name == blank.name]
        if blank.form and blank.form not in forms:
            yield f'has the form "{blank.form}", which is not among the `forms` of language.yaml'
        elif blank.form and (blank.name in ("page", "step") or blank.kind == "choice"):
            yield f"has a form for {{{blank.name}}}, which can take none here"
        elif not alike:
            yield f"has a blank {{{blank.name}}} that the English lacks"
        elif blank.is_plural:
            for form in (form for form in keys if form not in plurals.forms and not form.isdecimal()):
                yield f'has the plural form "{form}", where the catalogue’s rule has {one_of(plurals.forms)}'
        elif blank.options:
            for choice in (choice for choice, _ in alike[0].options if choice not in keys):
                yield f'has no words for "{choice}" in {{{blank.name}}}'
    if key.context.endswith(FIXED) and _figures(words) != _figures(key.english):
        yield f"must have the same figures: {', '.join(_figures(key.english)) or 'none'}"


def _figures(wording: str) -> list[str]:
    words = " ".join(part for part in parse_wording(wording) if isinstance(part, str))
    return sorted(set(re.findall(r"\d+", words)))

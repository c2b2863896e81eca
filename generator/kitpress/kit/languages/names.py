"""What languages are called by their own speakers."""

_NAMES = {
    "am": "አማርኛ", "ar": "العربية", "bn": "বাংলা", "de": "Deutsch", "en": "English",
    "es": "Español", "fa": "فارسی", "fil": "Filipino", "fr": "Français", "he": "עברית",
    "hi": "हिन्दी", "id": "Bahasa Indonesia", "km": "ខ្មែរ", "lo": "ລາວ", "ms": "Bahasa Melayu",
    "my": "မြန်မာ", "ne": "नेपाली", "pt": "Português", "ru": "Русский", "si": "සිංහල",
    "sw": "Kiswahili", "ta": "தமிழ்", "th": "ไทย", "tr": "Türkçe", "uk": "Українська",
    "ur": "اردو", "vi": "Tiếng Việt",
}  # fmt: skip


def language_name(tag: str) -> str:
    """Returns `Kiswahili` for `sw`. Any other language, script or region is named by its tag."""
    return _NAMES.get(tag, tag)

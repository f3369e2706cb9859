"""What a name looks like, whatever characters it is made of."""

import re
import unicodedata

import regex

# Cyrillic, Greek and small capitals that are drawn as Latin letters are.
_LATIN = str.maketrans(
    "АВЕКМНОРСТУХІЈЅаеорсухіјѕԁһӏΑΒΕΖΗΙΚΜΝΟΡΤΥΧαικνορυıɡᴀʙᴄᴅᴇɢʜɪᴊᴋʟᴍɴᴏᴘʀꜱᴛᴜᴠᴡʏᴢ",
    "ABEKMHOPCTYXIJSaeopcyxijsdhlABEZHIKMNOPTYXaikvopuigabcdeghijklmnoprstuvwyz",
)


def as_seen(name: str) -> str:
    """The name in plain Latin letters, where it can be mistaken for them."""
    plain = unicodedata.normalize("NFKC", name).translate(_LATIN)
    return " ".join(regex.sub(r"\p{Default_Ignorable_Code_Point}", "", plain).split())


def unaccented(name: str) -> str:
    return re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", as_seen(name)))

"""The moderation lists take the commonest oaths, and their patterns spare innocent words."""

import pytest

from core.languages.trie import tier_of
from core.tiers import Tier
from data.bundled import languages

RUDE = {
    "es": "caca mierda jodiendo putas chingada pendejadas cabrón follaremos",
    "fr": "caca merde emmerder putain connasse enculé chieront branlais",
    "de": "Kacke Scheiße Arschloch verarscht gefickt Wichser vögelst",
    "pt": "xixi merda porra fodido caralho cagando fuderam",
    "nl": "poep kut klootzak godverdomme geneukt hoeren gezeken",
    "pl": "gówno kurwa wkurwia chujowy zajebisty spierdalaj dupie ciotami",
    "ru": "какашка хуй пиздец заебал блядь жопу охуевший",
    "sv": "bajs jävla skitsnack fitta kuken knullade kärringjävel",
}
SLURS = {
    "es": "sudacas maricón",
    "fr": "bougnoule pédés",
    "de": "Kanaken Schwuchtel",
    "pt": "viado traveco",
    "nl": "nikkers spleetoog",
    "pl": "czarnuchy pedryl",
    "ru": "жиды пидорас",
    "sv": "svartskallar bögjävel",
}
# Each has a rude sense far behind its everyday one, or looks like a listed word.
INNOCENT = {
    "es": "negro coger concha maqueta retrasado año computadora follaje",
    "fr": "déconnecter pissenlit pédestre queue fous",
    "de": "Marsch Barsch haarscharf Sparschwein Sandwichs Vögeln",
    "pt": "caça coco pinto veado computador",
    "nl": "hoera piste kneuzing strontium eikel",
    "pl": "cechuje podsłuchuje pedał ruchy gwałtowny",
    "ru": "трахея пенистый посрамить хлеба рубля жидкость",
    "sv": "sex skitig moskit runsten",
}


def tiers(code, text):
    language = languages.load(code)
    return {word: tier_of(language.lexicon.words, word) for word in language.words_in(text)}


@pytest.mark.parametrize("code", RUDE)
def test_oaths_and_their_forms_are_rude(code):
    found = tiers(code, RUDE[code])
    assert found == dict.fromkeys(found, Tier.RUDE)
    assert found.keys() <= languages.load(code).lexicon.rude


@pytest.mark.parametrize("code", SLURS)
def test_slurs_are_listed_and_never_count(code):
    found = tiers(code, SLURS[code])
    assert found == dict.fromkeys(found)
    assert found.keys() <= languages.load(code).lexicon.slurs


@pytest.mark.parametrize("code", INNOCENT)
def test_innocent_words_count_as_any_other(code):
    found = tiers(code, INNOCENT[code])
    assert [word for word, tier in found.items() if tier in (None, Tier.RUDE)] == []

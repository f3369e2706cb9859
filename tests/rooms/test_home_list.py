"""The badges of rooms on the home page."""

import re

from tests.rooms.support import AT_PAR, Person, joined, refusal


def badges(person):
    [rooms] = re.findall(r'id="your-games".*?</section>', person.get("/").text, re.DOTALL)
    return re.findall(r'class="badge[^>]*>([^<]*)', rooms)


def test_a_round_is_flagged_only_for_those_who_have_it_to_finish(host, ada, bo):
    host.start()
    ada.begin().play("cot")
    assert [badges(each) for each in (host, ada, bo)] == [["Host"], *[["Round under way"]] * 2]

    ada.play("dot", "dog")
    assert (badges(ada), badges(bo)) == ([], ["Round under way"])

    host.start()
    assert badges(ada) == ["Round under way"]
    host.do("end")
    assert badges(ada) == badges(bo) == []


def test_a_challenges_results_are_new_until_a_page_says_that_it_showed_them(db):
    ada = Person("Ada").practise().play(*AT_PAR).challenge()
    bo, cy, di = joined(ada, "Bo", "Cy", "Di")
    assert (badges(ada), badges(bo)) == ([], ["Your turn"])
    bo.begin().play(*AT_PAR)
    cy.begin().give_up()
    di.begin().play("cot")

    ada.get(f"/rooms/{ada.code}")
    assert refusal(bo.ask("seen", members=[bo.id])) == (403, "forbidden")
    Person("Other").make().do("seen", members=[bo.id])
    assert (badges(ada), badges(bo)) == (["2 new results"], [])

    ada.do("seen", members=[bo.id, di.id])
    assert badges(ada) == ["1 new result"]
    ada.do("seen", members=[cy.id])
    assert badges(ada) == []
    di.play("dot", "dog")
    assert badges(ada) == ["1 new result"]

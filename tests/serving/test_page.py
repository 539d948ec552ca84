import pytest
from chromium import chromium_page, needs_chromium
from playwright.sync_api import expect
from support import write
from toy import ID, NAME

import wngraph
from wngraph.review import words
from wngraph.store import runs
from wngraph.store.account import read_account

pytestmark = needs_chromium
expect.set_options(timeout=30_000)


@pytest.fixture(scope="module")
def browser():
    with chromium_page() as page:
        yield page


@pytest.fixture
def page(browser, served):
    faults = []
    browser.on("pageerror", lambda error: faults.append(error))
    browser.on("dialog", lambda dialog: faults.append(dialog.message))
    browser.goto(served.address)
    shows(browser, "tepa")
    yield browser
    browser.goto("about:blank")
    assert faults == []


def shows(page, heading):
    expect(page.locator("main[aria-busy=false] h1")).to_have_text(heading)


def card(page, name):
    return page.get_by_role("article", name=name, exact=True)


def open_queue(page, name, heading):
    page.get_by_role("link", name=name).click()
    shows(page, heading)


def write_in(page, key, text):
    page.keyboard.press(key)
    page.keyboard.type(f"{text}\n")
    expect(page.get_by_role("dialog")).to_have_count(0)


def exported(db, word):
    rows = [row for row in wngraph.wordnet_rows(db, "kgv") if row["word"] == word]
    return {NAME.get(row["synset"], row["gloss"]): row for row in rows}


def test_a_doubtful_link_is_corrected_by_keyboard_and_undone(page, built):
    expect(page.locator(".entry")).to_contain_text("bank (of a river)")
    expect(card(page, "bank")).to_contain_text("confidence 55%")
    expect(card(page, "bank")).to_contain_text("It is the usual sense.")
    expect(card(page, "bank")).to_be_focused()
    expect(card(page, "bank, shore")).to_contain_text("we fished from the bank")
    page.keyboard.type("2o")
    expect(page.get_by_text("All 2 are done.")).to_be_visible()
    expect(page.get_by_role("link", name="Doubtful links")).to_contain_text("2 of 2 done")
    assert set(exported(built, "tepa")) == {"shore"}
    page.keyboard.press("u")
    shows(page, "tepa")
    assert set(exported(built, "tepa")) == {"lender"}
    page.keyboard.press("2")
    write_in(page, "d", "<b>wara kit</b>")
    expect(card(page, "bank, shore")).to_contain_text("accepted by A")
    write_in(page, "e", "Tepa me.")
    expect(card(page, "bank, shore")).to_contain_text(
        "Definition: <b>wara kit</b>Example: Tepa me."
    )
    row = exported(built, "tepa")["shore"]
    assert (row["definition"], row["example"]) == ("<b>wara kit</b>", "Tepa me.")


def test_a_sense_becomes_a_new_concept_and_a_core_synset_gets_a_word(page, built):
    open_queue(page, "Senses left out", "wara")
    expect(page.locator(".entry")).to_contain_text("<img src=x onerror=alert(1)> juice")
    page.keyboard.press("c")
    page.get_by_label("What it means").fill("sap")
    page.get_by_label("It is a kind of").fill("water")
    expect(page.get_by_role("radio")).to_be_checked()
    page.get_by_role("button", name="Save").click()
    expect(card(page, "new concept: sap")).to_be_focused()
    expect(page.get_by_role("link", name="Senses left out")).to_contain_text("1 of 3 done")
    assert exported(built, "wara")["sap"]["hypernym"] == ID["water"]
    account = read_account(built, runs.latest_mapping(built, "kgv"))
    assert account.senses[2].outcome == "new concept"
    page.keyboard.press("m")
    page.keyboard.type("thing")
    expect(page.get_by_role("radio")).to_be_checked()
    page.keyboard.press("Enter")
    expect(card(page, "new concept: sap")).to_contain_text("a kind of thing: anything that exists")
    assert exported(built, "wara")["sap"]["hypernym"] == ID["thing"]
    page.keyboard.press("u")
    expect(card(page, "new concept: sap")).to_contain_text("a kind of water")
    open_queue(page, "Core gaps", "winter")
    write_in(page, "s", "dingin")
    expect(card(page, "dingin")).to_contain_text("accepted by A")
    assert set(exported(built, "dingin")) == {"winter"}


def test_looking_up_and_walking_the_hierarchy_in_a_narrow_window(page):
    page.set_viewport_size({"width": 340, "height": 700})
    page.keyboard.type("/river\n")
    shows(page, "river")
    page.get_by_role("link", name="river", exact=True).click()
    page.get_by_label("Its hypernyms").get_by_role("link", name="water").click()
    shows(page, "water")
    expect(page.get_by_role("link", name="spring, source")).to_be_visible()
    expect(card(page, "מים").locator("h3 bdi")).to_have_css("direction", "rtl")
    expect(card(page, "wara")).to_contain_text("words, line 3")
    assert page.evaluate("document.documentElement.scrollWidth") <= 340
    page.keyboard.type("/Tepa\n")
    shows(page, "tepa")
    page.keyboard.press("s")
    page.keyboard.type("slope")
    expect(page.get_by_role("radio")).to_be_checked()
    page.keyboard.press("Enter")
    expect(card(page, "slope")).to_contain_text("accepted by A")
    page.set_viewport_size({"width": 1280, "height": 720})


def test_a_search_offers_the_entrys_part_of_speech_first(page):
    page.keyboard.type("/sewa\n")
    shows(page, "sewa")
    page.keyboard.type("sloan")
    expect(page.get_by_role("radio", name="give money for a time")).to_be_checked()


def test_a_decision_moves_no_candidate_and_brings_in_none(page, monkeypatch):
    page.keyboard.type("/pinjam\n")
    shows(page, "pinjam")
    headings = page.locator(".candidate h3")
    before = headings.all_text_contents()
    page.keyboard.type("2r")
    expect(page.locator(".selected")).to_contain_text("rejected by A")
    assert (headings.all_text_contents(), len(before)) == (before, 2)
    page.keyboard.press("w")
    expect(page.locator(".selected")).not_to_contain_text("rejected by A")
    monkeypatch.setattr(words, "_RIVALS", 1)
    page.keyboard.type("1r")
    expect(page.locator(".selected")).to_contain_text("rejected by A")
    expect(headings).to_have_text(before[:1])


def test_the_sample_measures_and_the_audit_replaces(page, built):
    page.get_by_role("link", name="Random sample").click()
    for done, key in enumerate("ara", 1):
        if done == 1:
            expect(page.locator("main[aria-busy=false] #question")).to_be_visible()
            page.keyboard.press("n")
        if done == 3:
            page.get_by_role("link", name="How good is it?").click()
            page.get_by_role("link", name="Judge those that wait").click()
        expect(page.locator("main[aria-busy=false] #question")).to_be_visible()
        expect(page.locator("main")).not_to_contain_text("confidence")
        page.keyboard.press(key)
        expect(page.get_by_role("link", name="Random sample")).to_contain_text(f"{done} of 3")
    page.get_by_role("link", name="How good is it?").click()
    expect(page.locator("main")).to_contain_text("Precision 67% (95% interval 21% to 94%)")
    open_queue(page, "Audit", "duit")
    page.keyboard.press("b")
    shows(page, "Audit")
    assert set(exported(built, "duit")) == {"money"}


def test_another_reviewers_sheet_shows_and_the_disagreement_is_settled(page, built, tmp_path):
    page.keyboard.press("r")
    expect(card(page, "bank")).to_contain_text("rejected by A")
    sheet = write(tmp_path / "b.csv", "word,synset,decision,reviewer\ntepa,bank.n.02,accept,B\n")
    wngraph.import_review(built, sheet, "kgv")
    expect(card(page, "bank")).to_contain_text("Reviewers disagree")
    open_queue(page, "Disagreements", "tepa")
    page.get_by_role("button", name="Settle as rejected").click()
    expect(card(page, "bank")).not_to_contain_text("Reviewers disagree")
    expect(page.get_by_role("link", name="Disagreements")).to_contain_text("1 of 1 done")
    assert exported(built, "tepa") == {}

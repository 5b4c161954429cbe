"""The lobby, used in a real Chromium."""

import attrs
import pytest
from playwright.sync_api import expect

import handfoot as hf
from examples.custom_rules import MostOpenMelds
from tests.examples.table.person import BY_NAME, DESKTOP, phone
from tests.examples.table.rig import NEVER, serving

OPTIONS = {option.name: option for option in hf.OPTIONS}


def control(host, name):
    return host[f"#field-{name} :is(input, select)"]


def open_house_rules(host):
    expect(host["#seats small"].last).to_contain_text("2")  # Seat 4 has been told its partner.
    host["#house-rules, #fields > details"].evaluate_all("all => all.map(it => it.open = true)")


def load(host, text):
    with host.page.expect_file_chooser() as chooser:
        host.press(host["#load"])
    chooser.value.set_files({"name": "ours.toml", "mimeType": "text/plain", "buffer": text})


def token_for(host, name):
    return host.page.get_by_label(f"Link for {name}").first.input_value().partition("#")[2]


def rules_of_a_new_table(host, server):
    host["#seats input"].first.fill("North")
    host.press("Set the table")
    return server.saved(token_for(host, "North")).start.rules


def test_a_host_sets_house_rules_and_is_told_what_is_wrong_beside_it(server, visit):
    host = visit(server.url, phone(320, 568))
    open_house_rules(host)
    expect(host["#field-pickup_with"]).to_be_hidden()
    control(host, "pickup_size").last.fill("7")
    expect(host["#field-pickup_with"]).to_be_visible()

    control(host, "hand_size").fill("99")
    host.reads("#field-hand_size .problem", "Use a whole number from 2 to 30.")
    games = server.games()
    host.page.get_by_label("Seat 1 with").fill("North")
    host.press("Set the table")
    host.steady()
    host.reads("#problem", "Mend the rules")
    assert server.games() == games
    control(host, "hand_size").fill("13")
    control(host, "teams").select_option(label="A number")
    control(host, "teams").last.fill("3")
    host.reads("#field-teams .problem", "3 teams")
    control(host, "teams").first.select_option("null")
    expect(host["#fields .problem"]).to_have_count(0)

    control(host, "target_score").select_option(label="A number")
    control(host, "target_score").last.fill("10000")
    wanted = hf.Rules(pickup_size=7, hand_size=13, target_score=10_000)
    host.reads("#field-target_score .advice", hf.advise(wanted)[0].message)
    assert host.overflow("html", "Width") == 0
    assert rules_of_a_new_table(host, server) == wanted


def test_every_kind_of_option_can_be_set(server, visit):
    host = visit(server.url, DESKTOP)
    open_house_rules(host)
    assert host["#fields .field"].count() == len(hf.OPTIONS) - 1  # The players have their own.

    def add(name, key):
        host[f"#field-{name} > div > select"].select_option(key)

    control(host, "wild_melds").check()
    control(host, "teams").first.select_option("solo")
    control(host, "add_to_book").select_option("any")
    control(host, "pickup_size").first.select_option("all")
    host["#field-pickup_with"].get_by_role("checkbox").nth(1).check()
    control(host, "smaller_pickups").select_option("any")
    host["#field-extra_packets"].get_by_text("Add…").click()
    control(host, "extra_packets").fill("13")
    host["#field-packet_pickup"].get_by_text("Add…").click()
    control(host, "packet_pickup").first.select_option("team_book")
    host["#field-opening_minimums .entry > button"].first.click()
    add("rank_bonuses", "7")
    control(host, "rank_bonuses").first.fill("5000")
    add("rank_wilds", "5")
    add("discard_bans", "wild")
    host["#field-decks select"].select_option(label="A number")
    expect(control(host, "decks").last).to_have_value("8")
    control(host, "meld_threes").select_option("books")
    control(host, "pickup_threes").check()
    control(host, "packet_ends_turn").check()
    control(host, "final_discard").select_option("forbidden")
    add("by_round", "3")
    control(host, "by_round").first.select_option("hand_size")
    control(host, "by_round").first.fill("15")
    assert rules_of_a_new_table(host, server) == hf.Rules(
        wild_melds=True,
        teams="solo",
        decks=8,
        add_to_book="any",
        pickup_size="all",
        pickup_with=["natural_pair", "natural_and_wild"],
        smaller_pickups="any",
        extra_packets=[13],
        packet_pickup=["team_book", "empty_hand"],
        opening_minimums=[90, 120, 150],
        rank_bonuses={"7": 5000},
        rank_wilds={"5": "never"},
        discard_bans={"wild": ["always"]},
        meld_threes="books",
        pickup_threes=True,
        packet_ends_turn=True,
        final_discard="forbidden",
        by_round={"3": {"hand_size": 15}},
    )


def test_a_rule_file_is_loaded_changed_and_saved(server, visit):
    host = visit(server.url, DESKTOP)
    open_house_rules(host)

    load(host, b"hand_sise = 9")
    host.reads("#file-problem", "Did you mean 'hand_size'?")
    host["#players"].select_option("6")
    host["#seats input"].nth(5).fill("Sixth")
    load(host, b"players = 2")
    expect(host["#seats input"]).to_have_count(2)
    host["#players"].select_option("6")
    load(host, b'preset = "pagat"\nhand_size = 9')
    expect(control(host, "hand_size")).to_have_value("9")
    expect(host["#seats input"].nth(5)).to_have_value("Sixth")
    control(host, "foot_size").fill("12")
    with host.page.expect_download() as download:
        host.press("Save these rules")
    wanted = attrs.evolve(hf.preset("pagat", players=6), hand_size=9, foot_size=12)
    assert hf.load_rules(download.value.path()) == wanted
    assert rules_of_a_new_table(host, server) == wanted


def test_a_files_custom_rule_is_played_if_the_server_knows_it(tmp_path, visit):
    program = "import examples.custom_rules, examples.table.__main__ as table; table.main()"
    with serving(tmp_path, "--pause", NEVER, program=("-c", program)) as server:
        host = visit(server.url, DESKTOP)
        open_house_rules(host)
        load(host, b"custom = { no_whistling = {} }")
        host.reads("#file-problem", "no_whistling")
        load(host, b"custom = { most_open_melds = { limit = 2 } }")
        wanted = hf.Rules(foot_size=9, custom=[rule := MostOpenMelds(limit=2)])
        host.reads("#sheet", rule.line())
        control(host, "foot_size").fill("9")
        host.page.reload()
        host.reads("#preset :checked", "From ours.toml, changed")
        assert rules_of_a_new_table(host, server) == wanted
        host.page.goto(f"{server.url}table.html#{token_for(host, 'North')}")
        host.press("Stock")
        host.reads("#log", "North draws")
        host.reads("#rules-sheet", rule.line())


def test_a_portuguese_host_reads_clashes_and_faulty_files_in_portuguese(server, visit):
    host = visit(f"{server.url}?lang=pt-BR", DESKTOP)
    open_house_rules(host)
    control(host, "teams").select_option(index=0)
    control(host, "teams").last.fill("3")
    host.reads("#field-teams .problem", "3 equipes")
    for text in (b"hand_sise = 9", b"hand_size = "):
        with pytest.raises(hf.HandFootError) as fault:
            hf.parse_rules(text)
        load(host, text)
        host.reads("#file-problem", hf.explain(fault.value, "pt"))
        expect(host["#file-problem"]).not_to_contain_text(str(fault.value))


def test_house_rules_outlast_a_change_of_preset_and_a_reload(server, visit):
    host = visit(server.url, DESKTOP)
    open_house_rules(host)
    control(host, "foot_size").fill("9")
    host.reads("#preset :checked", "Basic, changed")
    host["#preset"].select_option("pagat")
    expect(control(host, "hand_size")).to_have_value("13")
    host["#skill"].select_option("club")
    host.page.reload()
    host.reads("#preset :checked", "Pagat, changed")
    expect(host["#skill"]).to_have_value("club")
    host.reads("#changed", OPTIONS["foot_size"].label())
    assert rules_of_a_new_table(host, server) == attrs.evolve(hf.preset("pagat"), foot_size=9)
    host.press(host["#new > summary"])
    host.press("Undo the changes")
    expect(host["#preset :checked"]).to_have_text("Pagat")
    expect(control(host, "foot_size")).to_have_value("13")


@pytest.mark.parametrize("how", ["enter", "tap"])
def test_a_second_press_makes_no_second_game(server, slow_line, visit, how):
    host = visit(slow_line.url, clock=True)
    box = host.page.get_by_label("Seat 1 with seat 3")
    box.fill("North")
    host["#create"].scroll_into_view_if_needed()
    spot, games = host.centre(host["#create"]), server.games()

    def press():
        host.page.keyboard.press("Enter") if how == "enter" else host.page.touchscreen.tap(*spot)

    with slow_line.held():
        press()
        host.wait(2000)
        press()
    token = token_for(host, "North")
    host.wait(300)
    press()
    host.catch_up()
    assert sum("/tables" in url for url in host.fetched) == 1
    assert (server.games(), token_for(host, "North")) == (games + 1, token)


def test_the_table_is_what_the_form_shows_though_a_request_failed(server, visit):
    host = visit(server.url)
    host.page.get_by_label("Seat 4 with seat 2").wait_for()
    host.page.context.set_offline(True)
    host["#preset"].select_option("family")
    host.reads("#problem", "The server does not answer")
    expect(host["#preset"]).to_have_value("basic")
    with host.page.expect_event("requestfailed"):
        host["#players"].select_option("6")
    expect(host["#seats input"]).to_have_count(6)
    host.page.context.set_offline(False)
    assert rules_of_a_new_table(host, server) == hf.Rules(players=6)


def test_names_must_differ_and_may_be_in_any_script(server, visit):
    host = visit(server.url)
    host["#seats input"].first.wait_for()
    host.press("Set the table")
    host.reads("#problem", "Give at least one seat a name.")
    boxes = host["#seats input"].all()
    for box, name in zip(boxes, ["Vovó 👩‍🦳", "علی\u200cمحمد", "Ana\xa0B", "ana b"], strict=True):
        box.fill(name)
    host.press("Set the table")
    host.reads("#problem", "Two seats are called ana b.")
    boxes[3].fill("👩‍🦳")
    host.press("Set the table")
    guest = visit(f"{server.url}table.html#{token_for(host, 'Ana B')}")
    expect(guest[".name"]).to_have_text(["علی\u200cمحمد", "👩‍🦳", "Vovó 👩‍🦳", "Ana B"])
    assert guest[".avatar"].all_text_contents()[1] == "👩‍🦳"


def test_a_host_finds_a_table_again_and_changes_its_seats(server, visit):
    host = visit(server.url, DESKTOP)
    host.page.get_by_label("Seat 2 with").fill("East")
    rules_of_a_new_table(host, server)
    links = {name: f"{server.url}table.html#{token_for(host, name)}" for name in ("North", "East")}
    north, east = visit(links["North"]), visit(links["East"])
    east.reads("#prompt", "North is playing")

    # The tab is closed. The way back is by the table's own link to the lobby.
    closed, host.page = host.page, host.page.context.new_page()
    closed.close()
    host.page.on("dialog", lambda dialog: dialog.accept("Late"))
    host.page.goto(links["East"])
    host.page.get_by_role("link", name="Tables").click()
    host.reads("#local", "only on this machine")
    expect(host["#local"]).to_be_visible()
    host.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    host.press(host.button("Copy").first)
    host.button("Copied").wait_for()
    assert host.page.evaluate("navigator.clipboard.readText()") == links["North"]

    host.press(host.button("Hand to a bot").first)
    north.reads("#no-seat:visible", "handed your seat to a bot")
    north.page.reload()
    north.reads("#no-seat:visible", "handed your seat to a bot")
    east.reads("#others", "North (bot)")
    host.reads("#tables", "A bot is playing this seat.")
    host.press(host.button("New link").first)
    north.page.goto(f"{server.url}table.html#{token_for(host, 'North')}")
    north.reads("#prompt", "Your turn!")

    host.press(host.button("Give to a latecomer").last)
    assert server.saved(token_for(host, "Late")).names == {0: "North", 1: "East", 3: "Late"}
    east.reads("#ours", "Late")
    north.page.goto(f"{server.url}table.html#{token_for(host, 'Late')}")
    north.reads("#prompt", "Waiting for North")

    host.press("Forget this table")
    expect(host["#hosting"]).to_be_hidden()


def test_links_are_copied_on_a_page_that_is_not_a_secure_context(server, visit):
    host = visit(server.url.replace("127.0.0.1", BY_NAME), DESKTOP)
    rules_of_a_new_table(host, server)
    expect(host["#local"]).to_be_hidden()
    assert host.page.evaluate("[isSecureContext, navigator.clipboard]") == [False, None]
    host.press("Copy")
    host.button("Copied").wait_for()
    host.press(host["#new > summary"])
    host["#seats input"].last.press("ControlOrMeta+v")
    expect(host["#seats input"].last).to_have_value(host["#tables input"].input_value())


def test_the_lobby_follows_the_browsers_language_and_keeps_the_form_on_a_switch(server, visit):
    host = visit(server.url, locale="pt-BR")
    host["#players"].select_option("3")
    host["#preset"].select_option(label="Mão, Joelho e Pé")
    expect(control(host, "hand_size")).to_have_value("15")
    host.page.get_by_label("Lugar 1 sem parceiro").fill("North")
    host.reads("#field-hand_size b", OPTIONS["hand_size"].label("pt"))
    host["#language"].select_option("en")
    host.reads("#field-hand_size b", OPTIONS["hand_size"].label("en"))
    host.press("Set the table")
    wanted = hf.preset("hand_knee_foot", players=3)
    assert server.saved(token_for(host, "North")).start.rules == wanted
    host.page.reload()
    host.reads("#hosting h2", "Your tables")

"""A bot from `--bot`, on the set-up screen and at the table."""

from playwright.sync_api import expect

from tests.serving import Server

NAME = "<b>Zoë</b> 2"
BOTS = """
import tidebox

Broken = tidebox.policy_bot(lambda observation, mask: 1 / 0, tidebox.load("penguin-plunge"))
"""


def test_it_is_offered_and_seated_and_a_notice_tells_when_it_gives_way(screens, tmp_path):
    (tmp_path / "bots.py").write_text(BOTS)
    flags = [f"--bot={name}=bots.py:Broken" for name in (NAME, "Second", "Third")]
    with Server(tmp_path, cwd=tmp_path, flags=flags) as server:
        screen = screens("phone", on=server)
        page = screen.page
        page.add_init_script("localStorage.setItem('tidebox.speed', 'instant')")
        screen.go("new/penguin-plunge")
        screen.set_player("Yellow", NAME)
        screen.set_player("Green", "Normal")
        page.locator("[data-start]").click()
        expect(page.get_by_role("alert")).to_contain_text(f"“{NAME}” got stuck, so the Normal")
        screen.go("new/penguin-plunge")
        screen.button(f"Who plays Yellow? {NAME}").click()
        page.set_viewport_size({"width": 667, "height": 331})
        assert screen.misfits() == []
        screen.button("Close").click()
        screen.go("new/piratjakten")
        page.get_by_role("button", name="Who plays").first.click()
        screen.button("Strong").wait_for()
        expect(screen.button(NAME)).to_have_count(0)
        page.close()
    assert f"division by zero ({tmp_path.resolve() / 'bots.py'}, line 4)" in server.output

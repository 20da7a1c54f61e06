import pytest

from benchmarks.frames import MOST_KILOBYTES, kilobytes_to_first_screen
from tidebox.games import GAMES


@pytest.mark.needs_server
def test_the_first_screen_is_light_and_a_game_is_loaded_only_when_chosen(screen):
    def games_loaded():
        return [address for address in asked if "/ui-" in address and address.endswith(".js")]

    asked = []
    screen.page.on("request", lambda request: asked.append(request.url))
    assert 20 < kilobytes_to_first_screen(screen.page, screen.address) < MOST_KILOBYTES
    assert games_loaded() == []
    for count, game in enumerate(GAMES, 1):
        with screen.page.expect_response("**/ui-*.js"):
            screen.page.locator(f'[data-game="{game}"]').click()
        assert len(games_loaded()) == count
        screen.button("All games").click()
    assert [address for address in asked if "workshop" in address.lower()] == []


def test_the_manifest_names_icons_of_the_sizes_that_it_states(screen):
    screen.go()
    stated, measured = screen.page.evaluate("""async () => {
        const { icons } = await (await fetch(document.querySelector("[rel=manifest]").href)).json();
        const apple = document.querySelector("[rel=apple-touch-icon]").href;
        icons.push({ src: apple, sizes: "180x180" });
        const measure = async ({ src }) => {
            const { width, height } = await createImageBitmap(await (await fetch(src)).blob());
            return `${width}x${height}`;
        };
        return [icons.map(({ sizes }) => sizes), await Promise.all(icons.map(measure))];
    }""")
    assert stated == measured
    assert {"192x192", "512x512"} <= set(measured)

import pytest

from newsies_solo.playtest.bots import Bot
from newsies_solo.playtest.playthrough import play_through
from newsies_solo.scenario.loading.loader import load_folder
from tests.docs.test_docs import blocks
from tests.samples import cli, write

HEAD = 'format = 1\ntitle = "T"\nstart = { scene = "start", at = 1900-05-01 08:00:00 }\n'


@pytest.mark.parametrize("name", ["cover", "wages"])
def test_the_example_is_clean_and_can_be_played(tmp_path, name):
    folder = write(tmp_path / name, HEAD + "\n".join(blocks(f"house-rules/{name}", "toml")))
    assert cli("check", folder, "--strict").status == 0
    bot = Bot(load_folder(folder))
    assert all(play_through(bot, "mary", seed).won for seed in range(10))

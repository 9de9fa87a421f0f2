import json

import pytest
import tomli
from jsonschema import Draft202012Validator

from newsies_solo.scenario.loading.library import SHIPPED
from tests.samples import ERRAND, cli, edited


@pytest.fixture(scope="module")
def validator():
    schema = json.loads(cli("schema").out)
    Draft202012Validator.check_schema(schema)
    return Draft202012Validator(schema)


def as_json(text):
    return json.loads(json.dumps(tomli.loads(text), default=str))


def test_every_shipped_file_fits_the_schema(validator):
    files = [file for folder in SHIPPED.folders.values() for file in folder.glob("*.toml")]
    assert [
        file.name for file in files if not validator.is_valid(as_json(file.read_text("utf-8")))
    ] == []


def test_the_schema_catches_a_misspelled_key(validator):
    assert validator.is_valid(as_json(ERRAND))
    assert not validator.is_valid(as_json(edited("minutes", "minuets")))

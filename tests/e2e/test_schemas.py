"""The schemas of docs/schemas say what the program takes, and nothing else."""

import copy
import json
import re
import shutil

import jsonschema
from harness import ROOT, CursusTest, cursus

ENGINES = {file.parent.name: json.loads(file.read_text())["rules"] for file in ROOT.glob("rules/*/pack.json")}
RULE_SETS = set(ENGINES.values())


def schema_of(rules, name):
    schema = json.loads((ROOT / "docs/schemas" / ("" if name == "drawing.json" else rules) / name).read_text())
    jsonschema.Draft202012Validator.check_schema(schema)
    return schema


def validate(value, schema):
    jsonschema.Draft202012Validator(schema).validate(value)


def closed_objects(value, schema, root, path=()):
    """The path and the schema of each object in `value` that allows only the keys which it lists."""
    if "$ref" in schema:
        schema = root["$defs"][schema["$ref"].rsplit("/", 1)[1]]
    if isinstance(value, list):
        for index, item in enumerate(value):
            yield from closed_objects(item, schema.get("items", {}), root, (*path, index))
    elif isinstance(value, dict):
        others = schema.get("additionalProperties", {})
        if others is False:
            yield path, schema
        for key, member in value.items():
            yield from closed_objects(member, schema.get("properties", {}).get(key, others), root, (*path, key))


class Schemas(CursusTest):
    def assertKeysAgree(self, value, schema, file, *command):
        """An unknown key makes the program list the ones that it knows, if they are not too many."""
        kinds = {id(kind): (path, kind) for path, kind in closed_objects(value, schema, schema)}
        for path, kind in kinds.values():
            changed = target = copy.deepcopy(value)
            for step in path:
                target = target[step]
            target["zzzzzzzz"] = "yes"
            file.write_text(json.dumps(changed))
            said = cursus("rules", "check", *command)
            with self.subTest(file=file.name, path=path):
                self.assertEqual(said.returncode, 1)
                self.assertIn('"zzzzzzzz"', said.stderr)
                keys = set(kind["properties"]) - {"$schema"}
                if len(keys) <= 24:
                    known = re.search(r"It can be (.*?)\.", said.stderr)[1]
                    self.assertEqual(set(re.split(", | or ", known)), keys)

    def test_every_pack(self):
        for rules in RULE_SETS:
            pack = shutil.copytree(ROOT / "rules" / rules, self.folder / rules)
            for file in pack.glob("*.json"):
                text, schema = file.read_text(), schema_of(rules, file.name)
                validate(json.loads(text), schema)
                self.assertKeysAgree(json.loads(text), schema, file, pack)
                file.write_text(text)

    def test_the_packs_that_have_no_engine_of_their_own(self):
        for rules in ENGINES.keys() - RULE_SETS:
            for file in (ROOT / "rules" / rules).glob("*.json"):
                validate(json.loads(file.read_text()), schema_of(ENGINES[rules], file.name))

    def test_the_small_map(self):
        for file in (ROOT / "docs/examples/sicily").glob("*.json"):
            validate(json.loads(file.read_text()), schema_of("250bc", file.name))

    def test_positions_as_views_have_them(self):
        for rules in RULE_SETS:
            state = (game := self.new(rules=rules)).get(next(iter(game.founded["seats"])))["state"]
            validate(state, schema := schema_of(rules, "position.json"))
            file = self.folder / "position.json"
            self.assertKeysAgree(state, schema, file, rules, "--position", file)

    def test_positions_with_battles(self):
        schema = schema_of("250bc", "position.json")
        for file in (ROOT / "tests/games/map_campaign/reader").glob("*/*.json"):
            validate(position := json.loads(file.read_text()), schema)
            validate(self.new(position=position).get("rome")["state"], schema)

    def test_a_file_may_name_its_schema(self):
        pack = shutil.copytree(ROOT / "rules/250bc", self.folder / "pack")
        for file in pack.glob("*.json"):
            named = {"$schema": "schema.json", **json.loads(file.read_text())}
            validate(named, schema_of("250bc", file.name))
            file.write_text(json.dumps(named))
        said = cursus("rules", "check", pack, "--position", self.write("p.json", '{"$schema": "schema.json"}'))
        self.assertEqual(said.returncode, 0, said.stderr)

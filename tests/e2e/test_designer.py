"""The designer's calls as its scripts make them, and its drafts on the founding form."""

import io
import json
import signal
import zipfile
from urllib.parse import urlencode

from harness import CursusTest, cursus
from PIL import Image
from visitor import Visitor

PIECE = 256 * 1024
PLACES = {
    "headings": ["Place", "Borders", "X", "Y"],
    "rows": [["York", "Hull, Derby", "10", "10"], ["Hull", "Derby", "90", "10"], ["Derby", "", "50", "80"]],
}


def factions(*rows):
    return {"headings": ["Faction", "Homes"], "rows": rows}


class Designer(CursusTest):
    def setUp(self):
        super().setUp()
        self.admin = Visitor(self.server)
        link = "/admin/" + cursus("link", "--db", self.database).stdout.strip().rsplit("/", 1)[1]
        self.admin.get(link)
        self.admin.post(link)
        self.admin.get("/designer")
        self.admin.post("/designer")
        self.draft = self.admin.location
        self.rules = "draft-" + self.draft.rsplit("/", 1)[1]

    def call(self, path, body, **fields):
        form = urlencode({"csrf": self.admin.stamp, **fields})
        return json.loads(self.admin.send("POST", path, body, **{"Cursus-Form": form}))

    def save(self, revision, **tables):
        files = {f"{name}.csv": table for name, table in tables.items()}
        self.assertEqual(self.call(f"{self.draft}/files", json.dumps(files), revision=revision), {"revision": revision + 1})

    def test_a_draft_is_founded_only_as_the_form_showed_it(self):
        self.assertIn(f'new?rules={self.rules}">Change to A new campaign (your own)', self.admin.get("/new"))
        self.admin.get(f"/new?rules={self.rules}")
        self.assertEqual(self.admin.location, f"{self.draft}#play")

        self.save(1, places=PLACES, factions=factions(["Neville", "York"], ["Percy", "Hull"]))
        self.assertIn('name="revision" value="2"', self.admin.get(f"/new?rules={self.rules}"))
        self.save(2, factions=factions(["Neville", "York"], ["Percy", "Hull"], ["Stanley", "Derby"]))
        form = urlencode({"csrf": self.admin.stamp, "name": "Roses", "rules": self.rules}) + "&plays=neville&plays=percy"
        page = self.admin.send("POST", "/new", f"{form}&revision=2")
        self.assertIn("has been changed since this form was opened", page)
        self.assertIn('name="plays" value="stanley" checked', page)
        self.assertEqual(self.sql("SELECT count(*) FROM campaigns"), [(0,)])

        self.admin.send("POST", "/new", f"{form}&plays=stanley&revision=3")
        desk = self.admin.location
        self.save(3, places=None, factions=None)
        self.admin.post(f"{self.draft}/bin")
        self.assertNotIn(self.rules, self.admin.get("/new"))
        self.assertIn("Stanley", self.admin.get(desk))

    def test_a_saved_draft_outlasts_a_crash(self):
        self.save(1, places=PLACES)
        self.server.restart(signal.SIGKILL)
        self.assertEqual(json.loads(self.admin.get(f"{self.draft}/files"))["files"]["places.csv"], PLACES)

    def test_an_upload_past_a_limit_is_refused_with_the_limit(self):
        answers = [self.call("/designer/uploads/piece", bytes(PIECE), upload="a", offset=at * PIECE) for at in range(129)]
        self.assertEqual(answers[:-1], [{}] * 128)
        self.assertIn("32 MB at most", answers[-1]["detail"])
        self.assertIn("did not arrive", self.call(f"{self.draft}/picture", b"x", upload="b", offset=PIECE)["detail"])

        vast, packed = io.BytesIO(), io.BytesIO()
        Image.new("1", (8000, 8000)).save(vast, "PNG")
        with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
            archive.writestr("places.csv", bytes(50 << 20))
        for path, body, words in [
            (f"{self.draft}/picture", vast.getvalue(), "limit is 55 million"),
            (f"{self.draft}/sheet", "Place\n" + "York\n" * 5001, "limit is 5000"),
            ("/designer/uploads/zip", packed.getvalue(), "48 MB"),
        ]:
            self.assertRegex(self.call(path, body, table="places")["detail"], words)
        self.assertEqual(self.sql("SELECT revision FROM pack_drafts"), [(1,)])

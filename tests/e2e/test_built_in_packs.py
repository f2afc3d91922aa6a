"""The packs that come with the program and have no engine of their own."""

from harness import CursusTest


class BuiltInPacks(CursusTest):
    def test_iberia_is_played_in_its_own_months_and_words(self):
        game = self.new("--preset", "club", "--players", 4, rules="iberia", seed=1)
        self.assertEqual(set(game.founded["seats"]), {"leon", "castile", "zaragoza", "barcelona"})
        self.assertEqual(game.send("leon", "Build 2 banners for Army-1.")["problems"], [])
        game.resolve()
        receipt = game.send("castile", "army 1 attack alava")
        self.assertEqual(receipt["turn"], "1035-april")
        self.assertEqual([order["sentence"] for order in receipt["orders"]], ["Army-1 attacks Álava."])

    def test_ardmere_is_played_in_its_own_turns_and_words(self):
        game = self.new("--preset", "club", rules="ardmere", seed=1)
        self.assertEqual(game.send("emberkin", "Buy a giant for Army-1.")["problems"], [])
        game.resolve()
        receipt = game.send("emberkin", "Army-1 attacks Dawnstone with 6 warbands.")
        self.assertEqual((receipt["turn"], receipt["orders"][0]["order"]["cu"]), ("301-thaw", 6))

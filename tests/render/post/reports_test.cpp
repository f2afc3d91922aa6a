// A turn's report: its headlines, whose news each line is, and what the lines explain.

#include <fmt/core.h>

#include "cursus/render/chronicle.hpp"
#include "cursus/render/headlines.hpp"
#include "cursus/tabletop/roster.hpp"
#include "render/map_club.hpp"

namespace cursus::testing {
namespace {

using ::testing::Contains;
using ::testing::ContainsRegex;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::Not;

class Reports : public MapClub {
 protected:
  /// Rome lands on Carthage's doorstep with a card that needs no roll.
  void invade() {
    campaign = found(R"({"turn": "250bc-spring", "garrisons": [], "fleets": [],
      "factions": {"rome": {"hand": ["forced-march"]}},
      "armies": [{"faction": "rome", "name": "Army-1", "at": "syracuse", "cu": 10},
                 {"faction": "gaul", "name": "Army-1", "at": "thrace", "cu": 10}],
      "territories": {"thrace": {"owner": null, "rp": 20, "stronghold": 0, "subjugation": {"gaul": 1}}}})");
    send({campaign, "rome"}, "Play Forced March on Army-1. Army-1 attacks West Sicily.");
    send({campaign, "gaul"}, "Army-1 subjugates Thrace.");
    resolve(campaign);
  }

  host::Scene scene_for(const Seat& reader) { return archive.after({campaign, reader}, "250bc-spring"); }

  static std::vector<std::string> lines_under(std::string_view heading, const host::Scene& scene) {
    std::vector<std::string> lines;
    for (const Json& part : render::chronicle_json(render::report_lines(scene, scene.events), scene.reader)) {
      for (const Json& phase : part.at("heading") == heading ? part.at("phases") : Json::array()) {
        for (const Json& event : phase.at("events")) lines.push_back(event.at("text"));
      }
    }
    return lines;
  }

  static std::vector<std::string> headlines_for(std::string_view reader, const host::Scene& scene) {
    std::vector<std::string> texts;
    for (const Headline& headline : render::headlines(scene, reader)) texts.push_back(headline.text);
    return texts;
  }

  std::string campaign;
};

TEST_F(Reports, AnInvasionIsTheOwnersNewsAndAHeadline) {
  invade();
  const host::Scene scene = scene_for("carthage");
  EXPECT_THAT(std::ranges::find(scene.events, "moved", &Event::kind)->about, ElementsAre("rome", "carthage"));
  EXPECT_THAT(
      lines_under("Your news", scene),
      Contains("Rome's Army-1 attacked West Sicily from Syracuse with 10 CU. It marched without a roll."));
  EXPECT_THAT(lines_under("Elsewhere", scene), Not(Contains(HasSubstr("West Sicily"))));
  EXPECT_EQ(headlines_for("carthage", scene).at(0), "Rome invaded West Sicily, a home of Carthage.");
}

TEST_F(Reports, AnInvasionThatAnOlderVersionStoredIsTheOwnersNewsToo) {
  invade();
  host::Scene scene = scene_for("carthage");
  Event& move = *std::ranges::find(scene.events, "moved", &Event::kind);
  move.about = {"rome"};
  move.facts.erase("invaded");
  scene.events.push_back({.kind = "card_drawn",
                          .text = "You drew Good Harvest. You gain 3 RP.",
                          .audience = {"carthage"},
                          .facts = {{"card", "good-harvest"}}});
  scene.events.push_back(
      {.kind = "option", .text = R"(The option "fleet_roll" is now at_or_under (it was under).)"});
  EXPECT_THAT(lines_under("Your news", scene), Contains(HasSubstr("attacked West Sicily")));
  EXPECT_THAT(lines_under("Your news", scene), Contains(HasSubstr("Good Harvest, to play when you choose")));
  EXPECT_THAT(lines_under("Elsewhere", scene), Contains(HasSubstr("is now “At or under its command value”")));
  EXPECT_THAT(headlines_for("spectator", scene), Contains(HasSubstr("Rome invaded West Sicily")));
}

TEST_F(Reports, AllWhoSentNothingAreInOneSentence) {
  invade();
  EXPECT_THAT(
      lines_under("Elsewhere", scene_for("rome")),
      Contains(ContainsRegex("^No orders came from Carthage, Hispania, .* or Seleucus: .* Their forces")));
}

TEST_F(Reports, ASubjugationSaysHowFarItHasCome) {
  invade();
  EXPECT_THAT(
      lines_under("Your news", scene_for("gaul")),
      Contains(ContainsRegex("Gaul has [0-9]+ of the 20 points needed to take it, with [0-9]+ to go")));
}

TEST_F(Reports, HeadlinesHoldNoSecretAndPutTheEndFirst) {
  invade();
  host::Scene scene = scene_for("rome");
  EXPECT_EQ(headlines_for("spectator", scene), headlines_for("spectator", scene_for("spectator")));
  scene.events.push_back({.kind = "defeat", .text = "A secret.", .about = {"rome"}, .audience = {"rome"}});
  scene.events.push_back({.kind = "victory", .text = "Gaul won.", .about = {"gaul"}});
  EXPECT_THAT(headlines_for("rome", scene), Not(Contains("A secret.")));
  EXPECT_EQ(headlines_for("rome", scene).at(0), "Gaul won the campaign.");
  EXPECT_THAT(lines_under("Your news", scene), Contains("Gaul won."));
}

TEST_F(Reports, ARollSharesALineWithItsMoveOrItsFailure) {
  invade();
  host::Scene scene = scene_for("rome");
  const auto roll = [](const std::string& force, const std::string& words) {
    return Event{.phase = "activation",
                 .kind = "activation",
                 .text = fmt::format("Rome's {} {}", force, words),
                 .about = {"rome"},
                 .rolls = {{"key", {3, 4}}},
                 .facts = {{"force", "rome/" + force}}};
  };
  const auto move = [](const std::string& force, const std::string& words) {
    return Event{.kind = "moved", .text = words, .about = {"rome"}, .facts = {{"force", "rome/" + force}}};
  };
  scene.events = {roll("Fleet-1", "needed 7 or less (CV 8) and rolled 3+4 = 7: it sailed."),
                  roll("Army-1", "needed 9 or less and rolled 3+4 = 7: it marched."),
                  roll("Army-2", "(command 6) rolled 3+4 = 7 for activation: it stayed in Italia."),
                  {.phase = "activation",
                   .kind = "failed",
                   .text = "Army-2 did not attack Umbria. It needed 6 or less, and rolled 7.",
                   .audience = {"rome"}},
                  move("Army-3", "Army-3 landed, carried by Rome's Fleet-1."),
                  move("Army-1", "Army-1 moved.")};
  EXPECT_THAT(
      lines_under("Your news", scene),
      ElementsAre(
          "Army-2 did not attack Umbria. It needed 6 or less, and rolled 7. It stayed in Italia.",
          "Army-3 landed, carried by Rome's Fleet-1. The fleet needed 7 or less (CV 8) and rolled 3+4 = 7.",
          "Army-1 moved. It needed 9 or less and rolled 3+4 = 7."));
  for (const Event& line : render::report_lines(scene, scene.events)) EXPECT_EQ(line.rolls.size(), 1U);
}

TEST_F(Reports, StandingsGiveTheLimitOfYears) {
  campaign = found(spring);
  EXPECT_THAT(archive.present({campaign, "rome"}).board->goal,
              ContainsRegex("the leader wins after [0-9]+ years, at"));
}

TEST(UnitNames, OneOfAPluralIsAUnit) {
  EXPECT_EQ(tabletop::summary_of({"Skirmishers", "Legion", "Archers", "Archers", "Men-at-Arms"}),
            "1 unit of Skirmishers, 1 Legion, 2 Archers and 1 unit of Men-at-Arms");
}

}  // namespace
}  // namespace cursus::testing

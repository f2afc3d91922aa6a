#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "cursus/designer/document.hpp"
#include "cursus/designer/tryouts.hpp"
#include "cursus/games/map_campaign.hpp"
#include "cursus/packs/built_in.hpp"
#include "cursus/packs/check.hpp"
#include "support/club.hpp"
#include "support/refusals.hpp"

namespace cursus::testing {
namespace {

using ::testing::Contains;
using ::testing::HasSubstr;

class Drafts : public Club, public ::testing::Test {
 protected:
  Drafts() : Club({map_campaign::rule_set()}) {}

  host::PackDrafts drafts{host};
  std::string id = drafts.create("Roses", {{"pack.json", "{}"}});
};

TEST_F(Drafts, ASaveFromAnOldRevisionOverwritesNothing) {
  EXPECT_EQ(drafts.save(id, {.revision = 1, .id = "a", .files = {{"house-rules.md", "first tab"}}}), 2);
  EXPECT_THAT([&] { drafts.save(id, {.revision = 1, .id = "b", .files = {{"house-rules.md", "second"}}}); },
              is_refused(Cause::conflict, "another tab"));
  EXPECT_EQ(drafts.open(id).files.at("house-rules.md"), "first tab");
}

TEST_F(Drafts, ASaveWhoseAnswerWasLostCanBeSentAgain) {
  const host::DraftSave save{.revision = 1, .id = "a", .files = {{"pack.json", std::nullopt}}};
  EXPECT_EQ(drafts.save(id, save), 2);
  EXPECT_EQ(drafts.save(id, save), 2);
  EXPECT_TRUE(drafts.open(id).files.empty());
}

TEST_F(Drafts, OnlyADraftInTheBinGivesWayToANewOne) {
  while (drafts.all().size() < host::most_pack_drafts) drafts.create("Another", {});
  EXPECT_THAT([&] { drafts.create("One more", {}); }, is_refused(Cause::too_large, "room for 50"));
  drafts.set_binned(id, true);
  EXPECT_EQ(drafts.open(id).files.size(), 1);
  drafts.create("One more", {});
  EXPECT_THAT([&] { static_cast<void>(drafts.open(id)); }, is_refused(Cause::not_found, "no such draft"));
  EXPECT_EQ(count_rows("pack_draft_files"), 0);
}

TEST_F(Drafts, ThePictureInUseOutlastsLaterUploads) {
  const std::string in_use = drafts.keep_picture(id, "in use");
  drafts.save(id, {.revision = 1, .files = {{"map.png", "in use"}}});
  const std::string early = drafts.keep_picture(id, "early");
  for (const char* later : {"1", "2", "3", "4", "5"}) drafts.keep_picture(id, later);
  EXPECT_EQ(drafts.picture(id, in_use), "in use");
  EXPECT_THAT([&] { static_cast<void>(drafts.picture(id, early)); }, is_refused(Cause::not_found, "again"));
}

Files saved_from(const Json& document) {
  Files files;
  for (const auto& [name, bytes] : designer::changes_in(Input(document, "The draft"), {}))
    files[name] = bytes.value();
  return files;
}

TEST(Document, KeepsEveryCellAsItWasTyped) {
  const Json document = Json::parse(R"({"places.csv": {"headings": ["Place", "X", "Notes"],
      "rows": [["=1+1", "-5", "a \"b\", c"], ["#1 Depot", "", "<b>"]]}})");
  EXPECT_EQ(designer::document_of(saved_from(document)), document);
  EXPECT_THAT([] { saved_from({{"../pack.json", {{"text", ""}}}}); },
              is_refused(Cause::malformed, "cannot have"));
}

TEST(Document, EachBuiltInPackAsTablesPlaysTheSameGames) {
  const std::vector<RuleSet> known{map_campaign::rule_set()};
  for (const packs::BuiltIn& pack : packs::built_in_packs(known)) {
    SCOPED_TRACE(pack.id);
    const Files& original = *pack.files;
    const Files draft = saved_from(designer::document_of(designer::as_draft(original, known)));
    EXPECT_FALSE(draft.contains("map.json") || draft.contains("factions.json") ||
                 draft.contains("lists.json"));
    const packs::Report report = packs::read_and_check({.files = draft}, known);
    ASSERT_NE(report.rules, nullptr) << FaultyPack(report.faults).what();
    const auto played = [](const std::shared_ptr<const Rules>& rules) {
      const Study study = run_study({.rules = rules, .setup = {.preset = "club"}},
                                    {.games = 2, .seed = 1, .most_turns = 12}, [](int) { return true; });
      return std::pair(study.total(&GameRecord::battles), study.games.back().first_battle);
    };
    EXPECT_EQ(played(report.rules), played(known.front().read_pack(original)));
  }
}

TEST(Document, ASheetMayCallItsPlacesRegions) {
  const auto headings = [](const char* sheet) {
    return designer::read_sheet("places", sheet, "It")["headings"];
  };
  EXPECT_EQ(headings("Region,Value\nYork,3\n"), Json::array({"Place", "Worth"}));
  EXPECT_EQ(headings("Region,Name\nNorth,York\n"), Json::array({"Region", "Place"}));
}

TEST(Document, EveryFaultOfTheListsAndTheFormsIsFoundWithItsPlace) {
  const Files draft{
      {"places.csv", "Place,Borders\nYork,Hull\nHull,\n"},
      {"factions.csv", "Faction,Homes\nNeville,York\nPercy,Hull\n"},
      {"lists.csv", "List,Unit,Points,Min\nNorth,Bills,dear,\nNorth,Bows,40,\nNorth,Horse,90,some\n"},
      {"pack.json", R"({"calendar": {"winter": ["Yule"]}, "options": {"march": 20}})"},
      {"costs.json", R"({"all": {"temple": "lots"}})"}};
  std::vector<std::string> found;
  for (const Fault& fault : packs::read_and_check({.files = draft}, {map_campaign::rule_set()}).faults) {
    if (!fault.warning) found.push_back(fault.file + " " + std::to_string(fault.row) + " " + fault.column);
  }
  EXPECT_THAT(found, ::testing::UnorderedElementsAre("lists.csv 2 points", "lists.csv 4 min",
                                                     HasSubstr("calendar.winter"), HasSubstr("options.march"),
                                                     HasSubstr("all.temple")));
}

/// A hundred games, in which York, Neville and Percy win so many.
designer::Verdict verdict_after(const std::vector<int>& wins, const std::vector<int>& first_battles) {
  Study study{.factions = {{"york", "York"}, {"neville", "Neville"}, {"percy", "Percy"}}};
  for (std::size_t winner = 0; winner < wins.size(); ++winner) {
    study.games.insert(study.games.end(), static_cast<std::size_t>(wins[winner]),
                       {.finished = true, .turns = 20, .winner = winner, .first_battle = first_battles});
  }
  study.games.resize(100, {.turns = 20, .first_battle = first_battles});
  return designer::verdict_on(study);
}

TEST(Verdict, SaysWhoIsTooStrongAndWhenBattlesStart) {
  EXPECT_THAT(verdict_after({30, 62, 8}, {3, 3, 7}).sentences,
              ::testing::ElementsAre(
                  HasSubstr("Neville is too strong: it won 62% of the games"), HasSubstr("Percy is too weak"),
                  "Battles start in about turn 3, and every faction has fought one by turn 7.",
                  HasSubstr("lasts about 20 turns")));
  const auto even = verdict_after({38, 33, 29}, {4, 4, 0}).sentences;
  EXPECT_THAT(even, Contains(HasSubstr("Nobody is too strong")));
  EXPECT_THAT(even, Contains(HasSubstr("Percy fought no other player")));
  const auto idle = verdict_after({0, 0, 0}, {0, 0, 0}).sentences;
  EXPECT_THAT(idle, Contains(HasSubstr("Battles never start")));
  EXPECT_THAT(idle, Contains(HasSubstr("100% of the games had no winner")));
}

TEST(Tryouts, RunOneAtATimeAndCanBeStopped) {
  const RuleSet engine = map_campaign::rule_set();
  const auto rules = engine.read_pack(engine.built_in_pack());
  designer::Tryouts tryouts({.games = 1'000'000, .turns = 2, .time = std::chrono::hours(1)});
  tryouts.start("a", 1, rules);
  EXPECT_THAT([&] { tryouts.start("b", 1, rules); }, is_refused(Cause::conflict, "still playing"));
  EXPECT_FALSE(tryouts.of("b"));
  tryouts.stop("a");
  while (tryouts.of("a").value().running) std::this_thread::sleep_for(std::chrono::milliseconds(5));
  EXPECT_EQ(tryouts.of("a").value().verdict.value().factions.size(), 8);
}

}  // namespace
}  // namespace cursus::testing

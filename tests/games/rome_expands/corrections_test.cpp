// The desk's forms, from their entries to what the players are told.

#include "cursus/core/corrections.hpp"

#include <gmock/gmock.h>

#include "games/rome_expands/table.hpp"
#include "support/refusals.hpp"

namespace cursus::rome_expands::trials {
namespace {

using ::testing::HasSubstr;

class RomeExpandsCorrections : public ::testing::Test {
 protected:
  /// As the desk does: it asks a game with no secrets, and sends every field. Returns the news.
  std::string fill_in(const std::string& id, Entries entries) {
    const auto corrections = table.game().as_known_to(coordinator_seat)->pages().corrections();
    const std::vector<Corrections::Form> forms = corrections->forms();
    const auto form = std::ranges::find(forms, id, &Corrections::Form::id);
    ensure(form != forms.end(), "the desk has that form");
    for (const Field& field : form->fields) {
      const std::string& value = entries.try_emplace(field.key, field.value).first->second;
      EXPECT_TRUE(field.choices.empty() ||
                  std::ranges::count(field.choices, value, &Field::Choice::value) == 1)
          << value;
    }
    EXPECT_EQ(entries.size(), form->fields.size());
    std::string news;
    for (const Event& event : table.amend(corrections->position(id, entries))) news += event.text + '\n';
    return news;
  }

  [[nodiscard]] Json seen(const std::string& pointer) const {
    return table.game().view(coordinator_seat).at(Json::json_pointer(pointer));
  }

  ThreeNations table;
};

TEST_F(RomeExpandsCorrections, AnArmyKeepsWhatIsLeftBlank) {
  EXPECT_THAT(fill_in("army", {{"nation", "syria"}, {"elements", "10"}}),
              HasSubstr("is now 10 elements (3 mounted) in Syria"));
  EXPECT_THAT(fill_in("army", {{"nation", "syria"}, {"at", "armenia"}, {"mounted", "2"}}),
              HasSubstr("is now 10 elements (2 mounted) in Armenia"));
}

TEST_F(RomeExpandsCorrections, PointsCanBeSetBelowNothing) {
  EXPECT_EQ(fill_in("points", {{"nation", "egypt"}, {"points", "-2"}}),
            "Egypt's points: was 0, and is now -2.\n");
}

TEST_F(RomeExpandsCorrections, OneCardChangesHandsAndACapitalMakesAVassal) {
  fill_in("card", {{"nation", "egypt"}, {"card", "1"}, {"other", "syria"}});
  EXPECT_EQ(seen("/territories/egypt"), Json::parse(R"({"owner": "egypt", "cards": ["egypt", "syria"]})"));
  fill_in("card", {{"nation", "egypt"}, {"other", "pontus"}});
  EXPECT_EQ(seen("/territories/egypt"), Json::parse(R"({"owner": "pontus", "cards": ["egypt", "syria"]})"));
  EXPECT_EQ(seen("/factions/egypt/vassal_of"), "pontus");
}

TEST_F(RomeExpandsCorrections, ARelationReplacesTheOneBeforeOnBothSides) {
  fill_in("relation", {{"nation", "syria"}, {"other", "pontus"}, {"how", "pacts"}});
  fill_in("relation", {{"nation", "syria"}, {"other", "egypt"}, {"how", "wars"}});
  EXPECT_EQ(seen("/factions/egypt/wars"), Json::array({"syria"}));
  fill_in("relation", {{"nation", "egypt"}, {"other", "syria"}, {"how", "allies"}});
  EXPECT_EQ(seen("/factions/syria/wars"), Json::array());
  EXPECT_EQ(seen("/factions/syria/allies"), Json::array({"egypt"}));
  fill_in("relation", {{"nation", "syria"}, {"other", "egypt"}});
  EXPECT_EQ(seen("/factions/egypt/allies"), Json::array());
  EXPECT_EQ(seen("/factions/syria/pacts"), Json::array({"pontus"}));
}

TEST_F(RomeExpandsCorrections, WrongEntriesAreRefusedAndChangeNothing) {
  const Json before = table.game().save();
  const auto expect_refused = [&](const std::string& form, const Entries& entries, const std::string& words) {
    EXPECT_THAT([&] { fill_in(form, entries); }, testing::is_refused(Cause::impossible, words));
  };
  expect_refused("army", {{"elements", "5"}}, "Choose a nation");
  expect_refused("army", {{"nation", "syria"}, {"elements", "13"}}, "elements");
  expect_refused("army", {{"nation", "syria"}, {"mounted", "9"}}, "cannot field 9");
  expect_refused("points", {{"nation", "syria"}}, "Give the nation's points");
  expect_refused("relation", {{"nation", "syria"}, {"other", "syria"}, {"how", "wars"}}, "another nation");
  EXPECT_EQ(table.game().save(), before);
}

}  // namespace
}  // namespace cursus::rome_expands::trials

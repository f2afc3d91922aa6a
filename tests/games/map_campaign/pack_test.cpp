#include <functional>

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "games/map_campaign/files/pack_file.hpp"
#include "games/map_campaign/fixture.hpp"

namespace cursus::map_campaign {
namespace {

std::string pack_refusal(const Files& files) {
  try {
    read_pack(files);
  } catch (const Refusal& refusal) {
    return refusal.what();
  }
  return "accepted";
}

/// The refusal of the standard pack with one value changed, or with null removed.
std::string refusal_with(const std::string& file, const std::string& pointer, const Json& value) {
  Files files = embedded::pack_250bc();
  Json json = Json::parse(files.at(file));
  const Json::json_pointer path(pointer);
  json[path] = value;
  if (value.is_null()) json[path.parent_pointer()].erase(path.back());
  files[file] = json.dump();
  return pack_refusal(files);
}

TEST(Pack, TheStandardOneHasWhatTheRulesCount) {
  const Pack& pack = standard_pack();
  EXPECT_EQ(std::ranges::count(pack.places, false, &Place::is_sea), 60);
  EXPECT_EQ(pack.factions.size(), 8);
  int cards = 0;
  for (const Card& card : pack.cards) cards += card.copies;
  EXPECT_EQ(cards, 40);
}

TEST(Pack, ABrokenOneIsRefusedWithFileKeyAndCause) {
  using testing::HasSubstr;
  EXPECT_EQ(
      refusal_with("map.json", "/territories/italia/land/0", "brutium"),
      "map.json: territories.italia.land[0]: there is no place \"brutium\". Did you mean \"bruttium\"?");
  EXPECT_EQ(refusal_with("map.json", "/territories/italia/land/3", "venetia"),
            "map.json: territories.italia.land: lists venetia, but venetia does not list italia.");
  EXPECT_EQ(refusal_with("map.json", "/territories/italia/rp", "five"),
            "map.json: territories.italia.rp: must be a whole number, not \"five\".");
  EXPECT_THAT(refusal_with("factions.json", "/rome/homes/1", "carthage"),
              HasSubstr("rome.homes[1]: this is a home of"));
  EXPECT_THAT(refusal_with("factions.json", "/rome/fleet", "atlantic-ocean"), HasSubstr("deep water"));
  EXPECT_THAT(refusal_with("factions.json", "/rome/list", "galic"), HasSubstr("Did you mean \"gallic\"?"));
  EXPECT_THAT(refusal_with("costs.json", "/all/temple", nullptr),
              HasSubstr("costs.json: all: \"temple\" is missing"));
  EXPECT_THAT(refusal_with("costs.json", "/types/roman/tempel", 1), HasSubstr("Did you mean \"temple\"?"));
  EXPECT_THAT(refusal_with("cards.json", "/plague/effect", "pox"),
              HasSubstr("cards.json: plague.effect: there is no"));
  EXPECT_THAT(refusal_with("lists.json", "/lists/gallic/units/0/recruit/0", "north"),
              HasSubstr("lists.json: lists.gallic"));
  EXPECT_THAT(refusal_with("tables.json", "/figures/starting_army_cu", 11),
              HasSubstr("more than army_most_cu"));
  EXPECT_THAT(refusal_with("tables.json", "/honours", Json::array()), HasSubstr("needs six entries"));
  EXPECT_THAT(refusal_with("pack.json", "/presets/club/sieges", "quick"),
              HasSubstr("pack.json: presets.club.sieges"));
  EXPECT_THAT(refusal_with("pack.json", "/format", 2), HasSubstr("newer Cursus"));
}

TEST(Pack, ACutOffFileIsNamedAndAMissingOneHasADefault) {
  Files files = embedded::pack_250bc();
  files["cards.json"].resize(100);
  EXPECT_THAT(pack_refusal(files), testing::StartsWith("cards.json is not valid JSON: parse error at line"));
  files.erase("cards.json");
  EXPECT_EQ(pack_refusal(files), "accepted");
}

}  // namespace
}  // namespace cursus::map_campaign

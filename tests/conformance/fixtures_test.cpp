// What earlier versions wrote must open, play on and verify. tests/fixtures/make_fixtures.cpp writes it.

#include <filesystem>

#include "app/system.hpp"
#include "conformance/suite.hpp"
#include "cursus/store/backup.hpp"

namespace cursus::conformance {
namespace {

namespace fs = std::filesystem;

constexpr const char* fixtures_folder = CURSUS_SOURCE_DIR "/tests/fixtures";

std::vector<fs::path> fixtures_ending(std::string_view extension) {
  std::vector<fs::path> files;
  for (const auto& entry : fs::recursive_directory_iterator(fixtures_folder)) {
    if (entry.path().extension() == extension) files.push_back(entry.path());
  }
  EXPECT_FALSE(files.empty());
  return files;
}

void expect_plays_on(PlayingClub& club, const std::string& id) {
  const host::Campaign before = club.open(id);
  club.now += std::chrono::days(30);
  club.play(id, 1);
  EXPECT_TRUE(before.game->over() || club.open(id).head.state_hash != before.head.state_hash);
  EXPECT_EQ(host::verify(host::export_whole(club.host, id), app::rule_sets()).flaw.value_or("none"), "none");
}

TEST(Fixtures, EachDatabaseOpensPlaysOnAndVerifies) {
  for (const fs::path& fixture : fixtures_ending(".sqlite")) {
    SCOPED_TRACE(fixture);
    const testing::Scratch scratch;
    store::restore(fixture, scratch.path("club.db"), scratch.path("aside"));
    PlayingClub club(scratch.path("club.db"));
    const std::vector<std::string> ids = store::examine(scratch.path("club.db")).campaigns;
    EXPECT_FALSE(ids.empty());
    for (const std::string& id : ids) expect_plays_on(club, id);
  }
}

TEST(Fixtures, EachExportOpensPlaysOnAndVerifies) {
  for (const fs::path& fixture : fixtures_ending(".json")) {
    SCOPED_TRACE(fixture);
    PlayingClub club;
    const host::Arrival arrival = host::read_arrival(Json::parse(app::read_file(fixture)), app::rule_sets());
    expect_plays_on(club, host::import_campaign(club.host, arrival).campaign);
  }
}

TEST(Fixtures, TheVersionChangesWhenTheResultsDo) {
  for (const RuleSet& rule_set : app::rule_sets()) {
    const fs::path fixture = fs::path(fixtures_folder) / host::engine_version() / (rule_set.id + ".json");
    ASSERT_TRUE(fs::exists(fixture)) << "Run make_fixtures to write " << fixture;
    EXPECT_EQ(host::verify(Json::parse(app::read_file(fixture)), app::rule_sets()).flaw.value_or("none"),
              "none")
        << "The results of " << rule_set.id
        << " have changed. Raise the version in CMakeLists.txt, and run make_fixtures.";
  }
}

}  // namespace
}  // namespace cursus::conformance
